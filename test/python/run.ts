// Checks the Python examples against the real packages, and times them. Only pip uses the network.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { availableParallelism, loadavg } from 'node:os';
import { delimiter, join } from 'node:path';
import { parse } from 'yaml';
import { medians, node, ratio } from '../bench/measure.js';
import { cli, ROOT, repository, write } from '../support/repository.js';

const RUNS = 7;
const LANGCHAIN = 'python-langchain';
const PYDANTIC_AI = 'python-pydantic-ai';

const EXAMPLES = [
  {
    folder: LANGCHAIN,
    file: 'example.yaml',
    reason: /round 2 drops the summary that was made of the rule/,
    fixed: 'summarized',
    warnings: ['discards-history'],
  },
  {
    folder: LANGCHAIN,
    file: 'trim.yaml',
    reason: /drops the rule\./,
    fixed: 'preserved',
    warnings: [],
  },
  {
    folder: PYDANTIC_AI,
    file: 'example.yaml',
    reason: /drops the rule\./,
    fixed: 'preserved',
    warnings: ['over-budget'],
  },
];

const examples = repository();
cpSync(join(ROOT, 'docs/examples'), examples, { recursive: true });

function install() {
  const venv = join(ROOT, '.build/python');
  execFileSync('python3', ['-m', 'venv', venv], { stdio: 'inherit' });
  process.env.PATH = join(venv, 'bin') + delimiter + process.env.PATH;
  const lists = [LANGCHAIN, PYDANTIC_AI].flatMap((folder) => ['-r', `${folder}/requirements.txt`]);
  execFileSync('pip', ['install', '--quiet', '--disable-pip-version-check', ...lists], {
    cwd: examples,
    stdio: 'inherit',
  });
}

function check({ folder, file, reason, fixed, warnings }) {
  const { status, stdout, stderr } = cli(join(examples, folder), ['report', '--file', file]);
  assert.equal(status, 0, stderr);
  const { results, suites } = JSON.parse(stdout);
  assert.deepEqual(
    results.map(({ outcome }) => outcome),
    ['lost', fixed],
  );
  assert.match(results[0].reason, reason);
  assert.deepEqual(
    suites[0].strategies[1].diagnostics.map(({ code }) => code),
    warnings,
  );
  assert.doesNotMatch(stdout, /withPinnedRules/);
}

/** The example calls the processors by itself, so a real agent must be seen to agree. */
function checkRealAgent() {
  const outcomeOf = (processor) =>
    execFileSync('python3', [join(import.meta.dirname, 'agent.py'), processor], {
      env: { PATH: process.env.PATH, PYTHONPATH: join(examples, PYDANTIC_AI) },
      encoding: 'utf8',
    }).trim();
  assert.deepEqual(['keep_recent', 'keep_system_and_recent'].map(outcomeOf), ['lost', 'preserved']);
}

/** One start is the command with no request at all: it imports its packages and ends. */
function time({ folder, file }) {
  const cwd = join(examples, folder);
  const suite = parse(readFileSync(join(cwd, file), 'utf8'));
  const fixed = suite.strategies.at(-1);
  write(cwd, { 'timed.yaml': { ...suite, strategies: [fixed] } });
  const matrix = node(cwd, join(ROOT, 'dist/cli/index.js'), 'test', '--file', 'timed.yaml');
  const [ms, startMs] = medians(RUNS, matrix, [cwd, 'sh', '-c', fixed.run]);
  return ratio(ms, startMs);
}

install();
for (const example of EXAMPLES) check(example);
checkRealAgent();
console.log(`The examples give their results. The matrix against one start, medians of ${RUNS}:`);
for (const example of EXAMPLES) console.log(`${example.folder}/${example.file}: ${time(example)}`);
console.log(
  `The target is 3×. Load: ${loadavg()[0].toFixed(1)} on ${availableParallelism()} cores.`,
);
