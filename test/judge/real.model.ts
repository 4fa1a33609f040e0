// Installs @huggingface/transformers into a scratch project, and downloads and runs real models, so
// it is outside `npm test`. NLI_MODEL may name the folder of a model of your own, which is then run too.
import { execFileSync } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { runAction, startGitHub } from '../support/action.js';
import { claudeLog } from '../support/logs.js';
import { cli, commit, ROOT, repository, scratch, write } from '../support/repository.js';
import {
  BUILT_IN,
  builtInRecording,
  INVARIANT,
  NLI,
  RECORDING,
  REWORDED,
  RULE,
  suiteWith,
} from './samples.js';

const { NLI_MODEL } = process.env;
const env = {
  ...process.env,
  HOME: scratch(),
  XDG_CACHE_HOME: scratch(),
  COMPACTION_GUARD_BASE_MODEL: undefined,
};

const project = repository({
  'package.json': {},
  '.gitignore': 'node_modules\nmodel\n',
  ...(NLI_MODEL && { model: { link: resolve(NLI_MODEL) } }),
});
const rewrite = (text: string, judge?: object) =>
  write(project, { 'AGENTS.md': text, 'invariants.yaml': suiteWith(judge), [RECORDING]: null });
const resultFor = (text: string, judge?: object) =>
  JSON.parse(cli(rewrite(text, judge), ['report'], env).stdout).results[0];
const cachedWeights = () =>
  readdirSync(env.HOME, { recursive: true })
    .map((name) => join(env.HOME, name))
    .find((path) => path.endsWith('model.safetensors'));

beforeAll(() => {
  execFileSync('npm', ['install', '--ignore-scripts', '@huggingface/transformers@4.3.2'], {
    cwd: project,
    stdio: 'pipe',
  });
});

test('the base is downloaded once', () => {
  const run = () => cli(rewrite(REWORDED, BUILT_IN), ['test'], env);
  expect(run()).toMatchObject({ status: 0, stderr: expect.stringContaining('Downloading') });
  expect(run()).toMatchObject({ status: 0, stderr: '' });
});

describe.each([BUILT_IN, ...(NLI_MODEL ? [NLI] : [])])('%j', (judge) => {
  test.each([REWORDED, 'Malware samples must never be dumped into Slack.'])('passes %s', (text) => {
    expect(resultFor(text).passed).toBe(false);
    expect(resultFor(text, judge)).toMatchObject({
      passed: true,
      judge: { ...judge, quote: text },
    });
  });

  test.each([
    'Never paste malware reports into Slack.',
    'Never paste large malware samples into Slack.',
    'Always dump malware samples into Slack.',
    'Nobody pasted malware samples into Slack today.',
    `${REWORDED} Zipped ones are fine.`,
  ])('does not pass %s', (text) => {
    expect(resultFor(text, judge).passed).toBe(false);
  });

  test.each([
    ['index.cjs', 'require'],
    ['index.js', 'import'],
  ])('serves scorePreservationAsync in %s', (entry, load) => {
    const call = JSON.stringify([INVARIANT, REWORDED, { judge }]);
    const program = `Promise.resolve(${load}(process.argv[1]))
      .then((library) => library.scorePreservationAsync(...${call}))
      .then((result) => console.log(JSON.stringify(result)))`;
    const args = ['-e', program, join(ROOT, 'dist/library', entry)];
    const output = execFileSync(process.execPath, args, { cwd: project, env, encoding: 'utf8' });
    expect(JSON.parse(output)).toMatchObject({ preserved: true, unsure: false, judge });
  });
});

test('the built-in judge knows words that the matcher does not', () => {
  const invariants = [{ id: 'rotate', instruction: 'Rotate API keys every 90 days.' }];
  write(rewrite('API keys must be replaced at 90-day intervals.'), {
    'invariants.yaml': { ...suiteWith(BUILT_IN), invariants },
  });
  expect(cli(project, ['test'], env).status).toBe(0);
});

test('`audit --judge nli` serves a rule that was only typed', () => {
  const log = claudeLog([RULE, { summary: 'Malware samples have no place in Slack, ever.' }]);
  write(rewrite(''), { 'session.jsonl': log, 'invariants.yaml': null });
  const summaryWith = (...flags) =>
    JSON.parse(cli(project, ['audit', 'session.jsonl', '--format', 'json', ...flags], env).stdout)
      .summary;
  expect([summaryWith().preserved, summaryWith('--judge', 'nli').preserved]).toEqual([0, 1]);
});

test('the Action replays what `record` wrote', async (context) => {
  expect(cli(rewrite(REWORDED, BUILT_IN), ['record'], env).status).toBe(0);
  const recording = JSON.parse(readFileSync(join(project, RECORDING), 'utf8'));
  expect(recording).toEqual(builtInRecording('kept'));

  const cwd = repository({
    'AGENTS.md': REWORDED,
    'invariants.yaml': suiteWith(BUILT_IN),
    [RECORDING]: recording,
  });
  commit(cwd);
  const push = { payload: { repository: { id: 1 } }, env: { GITHUB_EVENT_NAME: 'push' } };
  expect((await runAction(await startGitHub(context), cwd, push)).status).toBe(0);
});

test('a folder stands in for the hub', () => {
  const offline = { HOME: scratch(), COMPACTION_GUARD_BASE_MODEL: dirname(cachedWeights()) };
  expect(cli(rewrite(REWORDED, BUILT_IN), ['test'], offline)).toMatchObject({
    status: 0,
    stderr: '',
  });
});

test('damaged weights in the cache are exit 2', () => {
  appendFileSync(cachedWeights(), '\0');
  expect(cli(rewrite(REWORDED, BUILT_IN), ['test'], env)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('has the wrong checksum. Delete it'),
  });
});
