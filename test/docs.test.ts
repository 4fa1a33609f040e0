import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { GENERATED_DOCS } from '../scripts/generated-docs.js';
import { loadSuite } from '../src/config/suite.js';
import { validate } from '../src/config/validate.js';
import { STRATEGIES, strategyOf } from '../src/engine/compact/strategies.js';
import { workingTree } from '../src/repository/working-tree.js';
import { MANIFEST, pullRequest, runAction, startGitHub } from './support/action.js';
import { cli, git, ROOT, repository, scratch, write } from './support/repository.js';
import { GREEN } from './support/samples.js';

const PAGES = [
  'README.md',
  '.github/CONTRIBUTING.md',
  '.github/ARCHITECTURE.md',
  '.github/MATCHER.md',
  ...readdirSync(join(ROOT, 'docs'))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const blocks = (page, language) =>
  Array.from(
    read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms')),
    ([, body]) => body,
  );
const rowsUnder = (page, heading) =>
  Array.from(
    read(page)
      .split(`## ${heading}\n`)[1]
      .split('\n## ')[0]
      .matchAll(/^\| `(.+?)` \|(.*?)\|/gm),
    ([, name, next]) => [name, next.trim().replaceAll('`', '')],
  );

test.each(
  PAGES.flatMap((page) =>
    blocks(page, 'yaml')
      .filter((text) => /^(?:invariants|scan):/m.test(text))
      .map((text) => [page, text]),
  ),
)('the example in %s is valid', (_, text) => {
  const suite = loadSuite(
    workingTree(write(scratch(), { 'invariants.yaml': text })),
    'invariants.yaml',
  );
  for (const entry of suite.strategies)
    expect(validate(strategyOf(entry).options, entry.options)).toBeTypeOf('object');
});

/** As GitHub makes them. */
const anchorsOf = (page) =>
  Array.from(read(page).matchAll(/^#+ (.+)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('the links of %s lead somewhere', (page) => {
  const isBroken = (link) => {
    const [path, anchor] = link.split('#');
    const target = path ? join(dirname(page), path) : page;
    return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
  };
  const links = Array.from(read(page).matchAll(/\]\((?!https?:)([^)]+)\)/g), ([, link]) => link);
  expect(links.filter(isBroken)).toEqual([]);
});

test('the README links to every page', () => {
  const unlisted = PAGES.slice(1).filter((page) => !read('README.md').includes(`](${page})`));
  expect(unlisted).toEqual([]);
});

test('the tables of inputs and outputs are those of action.yml', () => {
  expect(rowsUnder('docs/action.md', 'Inputs')).toEqual(
    Object.entries(MANIFEST.inputs).map(([name, input]) => [name, input.default ?? '']),
  );
  expect(rowsUnder('docs/action.md', 'Outputs').map(([name]) => name)).toEqual(
    Object.keys(MANIFEST.outputs),
  );
  expect(parse(blocks('README.md', 'yaml')[0]).permissions).toEqual(
    parse(read('.github/workflows/invariants.yml')).permissions,
  );
});

test('every strategy and command is documented', () => {
  const manual = PAGES.map(read).join();
  const commands = Array.from(
    cli(ROOT, ['--help']).stdout.matchAll(/^ {2}(?!help)([a-z]+) /gm),
    ([, name]) => name,
  );
  expect(
    [...STRATEGIES.keys(), ...commands].filter((name) => !manual.includes(`\`${name}`)),
  ).toEqual([]);
});

test.each(Object.entries(GENERATED_DOCS))('%s has what the source declares', (page, generate) => {
  expect(read(page)).toContain(generate());
});

test('the library example runs', () => {
  const cwd = repository({
    ...GREEN,
    'a.mjs': blocks('docs/reference.md', 'js')[0],
    'node_modules/compaction-guard': { link: ROOT },
  });
  expect(execFileSync(process.execPath, ['a.mjs'], { cwd, encoding: 'utf8' })).toMatch(
    /PASSED.*true verbatim/s,
  );
});

/** A block of commands, a command with its output, or a quoted comment of the Action. */
const STEP =
  /^```sh\n(?<script>.*?)^```|^```console\n\$ (?<command>[^\n]+)\n.*?^```|(?:^>[^\n]*\n)+/gms;

/** Runs commands as a reader would, who has installed the CLI and told git their name. */
function shellIn(cwd) {
  const home = write(scratch(), {
    '.gitconfig': '[user]\nname = Reader\nemail = reader@example.com\n',
    'bin/compaction-guard': { link: join(ROOT, 'dist/cli/index.js') },
  });
  // With fixed dates, a commit has the same hash in every run.
  const date = '2026-01-01T00:00:00Z';
  const env = {
    HOME: home,
    PATH: [join(home, 'bin'), dirname(process.execPath), process.env.PATH].join(delimiter),
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_AUTHOR_DATE: date,
    GIT_COMMITTER_DATE: date,
  };
  return (script) =>
    spawnSync('sh', ['-ec', `exec 2>&1\n${script}`], { cwd, env, encoding: 'utf8' });
}

/** The comment as a page quotes it: without its marker, its links and what is folded away. */
const quoted = ({ body }) =>
  `${body
    .replace(/^<!--.*\n/, '')
    .split('\n\n<details>')[0]
    .replace(/\[([^\]]+)\]\(https:[^)]+\)/g, '$1')
    .replace(/^/gm, '> ')
    .replaceAll('> \n', '>\n')}\n`;

test('the walkthrough and the README show what the product prints', async (context) => {
  const cwd = scratch();
  const shell = shellIn(cwd);
  const github = await startGitHub(context);
  const { with: inputs } = parse(blocks('README.md', 'yaml')[0]).jobs.invariants.steps.at(-1);
  const shown = [];
  const exitCodes = [];

  for (const { 0: written, groups } of read('docs/walkthrough.md').matchAll(STEP)) {
    if (groups.script) {
      expect(shell(groups.script)).toMatchObject({ status: 0 });
      continue;
    }
    if (groups.command) {
      const { stdout, status } = shell(groups.command);
      shown.push(`\`\`\`console\n$ ${groups.command}\n${stdout}\`\`\``);
      exitCodes.push(status);
    } else {
      const payload = pullRequest({ base: { sha: git(cwd, 'rev-parse', 'main') } });
      exitCodes.push((await runAction(github, cwd, { inputs, payload })).status);
      shown.push(github.comments.map(quoted).join(''));
    }
    expect.soft(written).toBe(shown.at(-1));
  }

  expect(exitCodes).toEqual([0, 1, 1, 0, 0, 0, 0]);
  const inReadme = Array.from(read('README.md').matchAll(STEP))
    .filter(({ groups }) => !groups.script)
    .map(([written]) => written);
  expect(inReadme).toEqual(shown.filter((one) => /\$ compaction-guard (check|protect)/.test(one)));
});

test('this repository keeps its own rules', () => {
  expect(cli(ROOT, ['ci']).status).toBe(0);
});
