// The inputs on which two builds are compared. A case is a function from a build to what it prints.
import { spawnSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { SETS } from '../accuracy/rows.js';
import { LAYOUTS } from '../conformance/layouts/registry.js';
import { suiteFilesOf } from '../conformance/suite-files.js';
import { seriesFor } from '../review/changes.js';
import { DATA, unpack } from '../support/external-data.js';
import { commit, repository, scratch, write } from '../support/repository.js';
import { AGENTS, RULE } from '../support/samples.js';

const FORMATS = ['json', 'text', 'junit', 'sarif', 'markdown'];
const OTHER_STRATEGIES = `claude-code codex gemini-cli opencode openclaw ladder fabrcore buffaly
  token-budget truncate-middle summary-based sliding-window`.split(/\s+/);

function reports({ library }, options) {
  try {
    const report = library.runTests(options);
    return Object.fromEntries(FORMATS.map((name) => [name, library.formatReport(report, name)]));
  } catch (error) {
    if (error.name !== 'UserError') throw error;
    return { error: error.message };
  }
}

function command({ dist }, cwd, ...args) {
  const options = { cwd, encoding: 'utf8', env: { PATH: process.env.PATH }, maxBuffer: 2 ** 28 };
  const cli = join(dist, 'cli/index.js');
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...args], options);
  return `${stdout}${stderr}exit ${status}`;
}

function* matcher() {
  for (const [set, rows] of Object.entries(SETS)) {
    yield [
      set,
      ({ library }) =>
        rows.map(({ instruction, text }) =>
          JSON.stringify(library.scorePreservation({ id: 'row', instruction }, text)),
        ),
    ];
  }
}

function* layouts() {
  for (const [agent, named] of Object.entries(LAYOUTS)) {
    for (const [name, layout] of Object.entries(named)) {
      const cwd = repository({ ...layout.files, ...suiteFilesOf(agent, layout) });
      yield [`${agent} ${name}`, (build) => reports(build, { cwd })];
    }
  }
}

function* review() {
  const { base, lost, weakened, harmless } = seriesFor(AGENTS, RULE);
  for (const [name, change] of Object.entries({ ...lost, ...weakened, ...harmless })) {
    const cwd = repository(base);
    commit(cwd);
    write(cwd, [change].flat()[0]);
    yield [name, (build) => reports(build, { cwd, base: 'HEAD', onlyNew: true })];
  }
}

/** What a new user does in a real repository, and then the same rules under every strategy. */
function firstUse(build, original) {
  const cwd = scratch();
  cpSync(original, cwd, { recursive: true, verbatimSymlinks: true });
  repository({}, cwd);
  const init = command(build, cwd, 'init');
  const proposed = readFileSync(join(cwd, 'invariants.yaml'), 'utf8');
  const asProposed = reports(build, { cwd });
  const { context, invariants } = parse(proposed);
  const inChat = { id: 'in-chat', instruction: RULE, given: 'chat' };
  const suite = { context, strategies: OTHER_STRATEGIES, invariants: [...invariants, inChat] };
  write(cwd, { 'invariants.yaml': suite });
  return {
    init,
    proposed,
    asProposed,
    everyStrategy: reports(build, { cwd }),
    explain: command(build, cwd, 'explain', invariants[0].id),
    simulate: command(build, cwd, 'simulate', '--strategy', 'codex', '--size', '25'),
    pin: command(build, cwd, 'pin'),
  };
}

function* corpus() {
  if (!DATA) return;
  const folder = unpack('instruction-files');
  for (const name of readdirSync(folder).filter((one) => one.includes('__'))) {
    yield [name, (build) => firstUse(build, join(folder, name))];
  }
}

function* logs() {
  if (!DATA) return;
  const folder = unpack('logs');
  const cwd = repository({
    'invariants.yaml': { invariants: [{ id: 'rule', instruction: RULE }] },
  });
  const names = readdirSync(folder, { recursive: true }).filter((name) => /\.jsonl?$/.test(name));
  for (const name of names) {
    const audit = (build, format) =>
      command(build, cwd, 'audit', join(folder, name), '--format', format);
    yield [name, (build) => ({ json: audit(build, 'json'), text: audit(build, 'text') })];
  }
}

export const GROUPS = { matcher, layouts, review, corpus, logs };
