// The scenarios that run the released build beside this one.
import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { distOf, RELEASE } from '../release/build.js';
import { DATA, unpack } from '../support/external-data.js';
import { cli, commit, git, ROOT, repository, scratch, write } from '../support/repository.js';
import { globRules, project, ruleFiles, similarRule, withLineAdded } from './inputs.js';
import { medians, megabytes, node, ratio, uncachedMedians } from './measure.js';

const WITH_BASE = ['ci', '--base', 'HEAD'];

let releasedDist = '';

export function releasedCli() {
  releasedDist ||= distOf(RELEASE);
  return join(releasedDist, 'cli/index.js');
}

/** This build's command, then the release's. */
const both = (folder, args) =>
  [join(ROOT, 'dist/cli/index.js'), releasedCli()].map((cli) => node(folder, cli, ...args));

export function initialised(folder) {
  execFileSync(process.execPath, [releasedCli(), 'init'], { cwd: folder, stdio: 'pipe' });
  return folder;
}

function startUp(label, folder) {
  const commands = both(folder, ['ci']);
  console.log(`${label}: ${ratio(...medians(21, ...commands))} the release`);
  console.log(`  the first run, with no code cache: ${ratio(...uncachedMedians(7, ...commands))}`);
}

function sample() {
  startUp('The `init` sample', initialised(repository()));
}

function realRules() {
  if (!DATA) return console.log('dd-trace-js: skipped, because TEST_DATA is not set');
  const folder = join(unpack('instruction-files'), 'DataDog__dd-trace-js');
  initialised(repository({}, folder));
  const suite = parse(readFileSync(join(folder, 'invariants.yaml'), 'utf8'));
  write(folder, { 'invariants.yaml': { ...suite, strategies: ['claude-code', 'codex'] } });
  startUp(`dd-trace-js, ${suite.invariants.length} rules, 2 agents`, folder);
}

function scans() {
  if (!DATA) return console.log('Scans: skipped, because TEST_DATA is not set');
  const corpus = unpack('instruction-files');
  for (const name of readdirSync(corpus).filter((one) => one.includes('__'))) {
    const folder = initialised(repository({}, join(corpus, name)));
    const scan = node(folder, join(ROOT, 'dist/cli/index.js'), 'scan');
    // Some have only the files of tools that are not modelled.
    if (cli(folder, ['scan']).status === 2) continue;
    const time = ratio(...medians(11, scan, node(folder, releasedCli(), 'ci')));
    console.log(`A scan of ${name}: ${time} the release's \`ci\``);
  }
}

/** The last change of each real history, and its last eight together. */
function checks() {
  if (!DATA) return console.log('Checks: skipped, because TEST_DATA is not set');
  const histories = unpack('histories');
  for (const bundle of readdirSync(histories).filter((name) => name.endsWith('.bundle'))) {
    const folder = scratch();
    git(folder, 'clone', '-q', '-b', 'main', join(histories, bundle), '.');
    initialised(folder);
    for (const base of ['HEAD~1', 'HEAD~8']) {
      const [ours, ...released] = medians(
        5,
        node(folder, join(ROOT, 'dist/cli/index.js'), 'check', '--base', base),
        ...['scan', 'ci'].map((command) => node(folder, releasedCli(), command, '--base', base)),
      );
      const time = ratio(ours, released[0] + released[1]);
      console.log(
        `\`check\` of ${bundle.slice(0, -7)} since ${base}: ${time} the release's \`scan\` and \`ci\``,
      );
    }
  }
}

function manyFiles() {
  const { folder, paths } = ruleFiles(2000);
  commit(folder);
  const time = (label, args) =>
    console.log(`${label}: ${ratio(...medians(1, ...both(folder, args)))} the release`);
  time('2,000 rule files', ['ci']);
  withLineAdded(folder, paths.slice(0, 1));
  time('  with a base, one changed', WITH_BASE);
  withLineAdded(folder, paths.slice(1));
  time('  with a base, all changed', WITH_BASE);
}

function globs() {
  const time = ratio(...medians(3, ...both(globRules(500, 30_000), ['scan'])));
  console.log(`500 glob rules over 30,000 files: ${time} the release`);
}

function similar() {
  const time = ratio(
    ...medians(3, ...both(project(3000, 300_000, { ruleOf: similarRule }), ['test'])),
  );
  console.log(`3,000 near-identical rules: ${time} the release`);
}

function memory() {
  const folder = project(100, 10_000_000);
  commit(folder);
  const [ours, released] = both(withLineAdded(folder, ['AGENTS.md']), WITH_BASE).map(megabytes);
  console.log(`10 MB, changed, with a base: ${ours} MB against ${released} MB`);
}

export const AGAINST_RELEASE = {
  sample,
  'dd-trace': realRules,
  scans,
  checks,
  files: manyFiles,
  globs,
  similar,
  memory,
};
