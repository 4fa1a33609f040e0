// What users of a build can rely on. The recorder and the test look at a build in the same way.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { commit, repository, scratch, write } from '../support/repository.js';

const ENTRIES = ['compaction-guard', 'compaction-guard/matchers'];

function node(cwd, args) {
  const env = { PATH: process.env.PATH };
  return spawnSync(process.execPath, args, { cwd, env, encoding: 'utf8' });
}

/** `root` is the folder of a build's package.json. */
export const runCli = (root, cwd, args) => node(cwd, [join(root, 'dist/cli/index.js'), ...args]);

export function checkOut({ base, files }) {
  const cwd = repository(base);
  if (base) commit(cwd);
  return write(cwd, files);
}

/** The exit code, the JSON report, and what identifies each alert in Code Scanning. */
export function outputOf(root, project) {
  const cwd = checkOut(project);
  const { status, stdout, stderr } = runCli(root, cwd, project.args);
  if (!stdout) throw new Error(stderr);
  const sarif = runCli(root, cwd, [...project.args, '--format', 'sarif']).stdout;
  return { status, alerts: alertsIn(sarif), report: JSON.parse(stdout) };
}

export function alertsIn(sarif) {
  const [{ results, automationDetails }] = JSON.parse(sarif).runs;
  return results.map(({ ruleId, level, partialFingerprints }) => ({
    category: automationDetails.id,
    ruleId,
    level,
    partialFingerprints,
  }));
}

export function exitCodeOf(root, projects, run) {
  const [name, ...args] = run.split(' ');
  return runCli(root, repository(projects[name]), args).status;
}

/** Every field of a JSON value, with its type unless it is null: "results[].id: string". */
export function fieldsOf(value, path = '') {
  if (value === null) return [path];
  if (Array.isArray(value)) return [path, ...value.flatMap((item) => fieldsOf(item, `${path}[]`))];
  if (typeof value !== 'object') return [path, `${path}: ${typeof value}`];
  const inner = Object.entries(value).flatMap(([key, item]) => fieldsOf(item, `${path}.${key}`));
  return [path, ...inner];
}

const captures = (text, pattern) => Array.from(text.matchAll(pattern), ([, first]) => first);
const read = (root, path) => readFileSync(join(root, path), 'utf8');

function* exportsOf(root) {
  const cwd = write(scratch(), { 'node_modules/compaction-guard': { link: root } });
  const { exports, bin } = JSON.parse(read(root, 'package.json'));
  yield* Object.keys(bin).map((name) => `bin ${name}`);
  yield* Object.keys(exports).map((path) => `path ${path}`);
  for (const entry of ENTRIES) {
    for (const loader of ['import', 'require']) {
      const script = `Promise.resolve(${loader}('${entry}')).then((module) => {
        for (const [name, value] of Object.entries(module)) console.log(name, typeof value);
      })`;
      const values = captures(node(cwd, ['-e', script]).stdout, /^(.+)$/gm);
      const declarations = read(root, exports[entry.replace(ENTRIES[0], '.')][loader].types);
      const types = captures(declarations, /^export (?:type|interface) (\w+)/gm);
      yield* values.map((value) => `${loader} ${entry}: ${value}`);
      yield* types.map((name) => `${loader} ${entry}: type ${name}`);
    }
  }
}

function* commandLineOf(root) {
  const helpOf = (...command) => runCli(root, root, [...command, '--help']).stdout;
  const flagsIn = (help) => captures(help, /^ {2}(-\S.*?)(?: {2}|$)/gm).flatMap(spellingsOf);
  const help = helpOf();
  yield* flagsIn(help);
  for (const command of captures(help, /^ {2}(?!help)([a-z]+) /gm)) {
    const own = helpOf(command);
    const choices = captures(own, /\(choices:([^)]+)\)/g).join();
    yield command;
    yield* flagsIn(own).map((flag) => `${command} ${flag}`);
    yield* captures(choices, /"(.+?)"/g).map((choice) => `${command} choice ${choice}`);
  }
}

/** The name of a flag's value is prose. */
const spellingsOf = (flags) => flags.replace(/<.+>/, '<value>').split(', ');

function* actionOf(root) {
  const { inputs, outputs } = parse(read(root, 'action.yml'));
  for (const [name, input] of Object.entries(inputs)) {
    yield `input ${name}, default ${input.default ?? 'none'}`;
  }
  yield* Object.keys(outputs).map((name) => `output ${name}`);
}

/** The keys and keywords that a JSON Schema allows, with the options of each strategy. */
function* keysIn(schema, path = '') {
  for (const [key, inner] of Object.entries(schema.properties ?? {})) {
    yield `${path}.${key}`;
    yield* keysIn(inner, `${path}.${key}`);
  }
  for (const word of schema.enum ?? []) yield `${path} = ${word}`;
  if (schema.items) yield* keysIn(schema.items, `${path}[]`);
  if (schema.then) yield* keysIn(schema.then, `${path}(${schema.if.properties.use.const})`);
  const branches = [schema.anyOf, schema.oneOf, schema.allOf].flatMap((some) => some ?? []);
  for (const branch of branches) yield* keysIn(branch, path);
}

const configurationOf = (root) => keysIn(JSON.parse(read(root, 'dist/invariants.schema.json')));

/** Each gives a list of names, to which a later release may only add. */
export const SURFACES = {
  exports: exportsOf,
  commandLine: commandLineOf,
  action: actionOf,
  configuration: configurationOf,
};
