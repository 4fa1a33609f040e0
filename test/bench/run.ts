// Times whole processes, and reports ratios within this run. Name scenarios to run only those.
import { spawnSync } from 'node:child_process';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { ROOT, scratch, write } from '../support/repository.js';
import { baselineMs } from './baseline.js';
import { project, similarRule, withManyFiles, writeLog } from './inputs.js';

const CLI = join(ROOT, 'dist/cli/index.js');
const AGENTS = ['codex', 'claude-code', 'opencode', 'openclaw', 'gemini-cli'];
const helpers = write(scratch(), {
  'empty.js': '',
  'memory.cjs': "process.on('exit', () => console.error('peak', process.resourceUsage().maxRSS));",
  'parse.mjs': `import { createReadStream } from 'node:fs'; import { createInterface } from 'node:readline';
    for await (const line of createInterface({ input: createReadStream(process.argv[2]) })) JSON.parse(line);`,
});

function once(cwd, [command, ...args]) {
  const started = performance.now();
  const { status, stderr } = spawnSync(command, args, {
    cwd,
    stdio: ['ignore', 'ignore', 'pipe'],
    encoding: 'utf8',
    env: { PATH: process.env.PATH },
  });
  if (status !== 0 && status !== 1) throw new Error(`${args.join(' ')}: ${stderr}`);
  return { ms: performance.now() - started, stderr };
}

/** The median of each command, with their runs interleaved so that a busy moment hits them alike. */
function medians(runs, ...commands) {
  const times = Array.from({ length: runs }, () =>
    commands.map(([cwd, ...command]) => once(cwd, command).ms),
  );
  return commands.map(
    (_, index) => times.map((round) => round[index]).sort((a, b) => a - b)[Math.floor(runs / 2)],
  );
}

const node = (cwd, ...args) => [cwd, process.execPath, ...args];
const bare = node(helpers, 'empty.js');
const test = (folder) => node(folder, CLI, 'test');
const megabytes = ([cwd, command, ...args]) =>
  Math.round(
    /peak (\d+)/.exec(once(cwd, [command, '-r', join(helpers, 'memory.cjs'), ...args]).stderr)[1] /
      1024,
  );
const ratio = (a, b) => `${(a / b).toFixed(1)}× (${Math.round(a)} ms against ${Math.round(b)} ms)`;

function againstBare(label, folder, runs) {
  const [ours, start] = medians(runs, test(folder), bare);
  console.log(`${label}: ${ratio(ours, start)} a bare start, ${megabytes(test(folder))} MB`);
  return ours;
}

const SCENARIOS = {
  small: () => againstBare('5 rules, 6 strategies, 5 sizes', project(5, 4000), 11),
  agents: () =>
    againstBare('20 rules, 5 agents, 5 sizes', project(20, 16_000, { strategies: AGENTS }), 11),
  large() {
    const [large, tenth] = [project(1000, 1_000_000), project(100, 100_000)];
    const ours = againstBare('1,000 rules over 1 MB', large, 3);
    console.log(`  the plain baseline, sampled: ${ratio(baselineMs(large), ours)} slower`);
    console.log(
      `  against a tenth of the rules and text: ${ratio(ours, medians(3, test(tenth))[0])}, ${(megabytes(test(large)) / megabytes(test(tenth))).toFixed(1)}× the memory`,
    );
  },
  shapes() {
    againstBare('100 rules in one line of 1 MB', project(100, 1_000_000, { joiner: ' ' }), 3);
    againstBare('3,000 near-identical rules', project(3000, 300_000, { ruleOf: similarRule }), 3);
  },
  discovery() {
    const folder = withManyFiles(project(5, 4000), 100_000);
    const named = node(folder, CLI, 'test', '--file', 'invariants.yaml');
    const [found, given, tracked, all] = medians(
      11,
      test(folder),
      named,
      [folder, 'git', 'ls-files'],
      [folder, 'git', 'ls-files', '-co', '--exclude-standard'],
    );
    console.log(
      `Discovery in 100,000 files: ${ratio(found - given, all)} git ls-files with untracked files, ${ratio(found - given, tracked)} without`,
    );
  },
  audit() {
    const folder = project(5, 4000);
    const log = writeLog(folder, 500e6);
    const audit = node(folder, CLI, 'audit', log);
    console.log(
      `Audit of a 500 MB log: ${ratio(...medians(3, audit, node(helpers, 'parse.mjs', log)))} parsing its lines, ${megabytes(audit)} MB`,
    );
  },
};

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCENARIOS))
  SCENARIOS[name]();
