// What happens before the built-in model answers. real.model.ts runs the model itself.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runTests } from '../../src/hosts/library/index.js';
import { assessWithJudge } from '../../src/matching/judge/hearing.js';
import { downloadPinned } from '../../src/matching/judge/models/pinned-file.js';
import { nliJudge } from '../../src/matching/judge/nli-judge.js';
import { searchIn } from '../../src/matching/registry.js';
import { Recording } from '../../src/recording/recording.js';
import { runAsync } from '../../src/text/task.js';
import { cliAsync } from '../support/fake-provider.js';
import { cli, repository, scratch, write } from '../support/repository.js';
import { errorOf } from '../support/run.js';
import {
  AGREES,
  BUILT_IN,
  builtInRecording,
  RECORDING,
  REWORDED,
  REWORDED_AGAIN,
  RULE,
  suiteWith,
} from './samples.js';

const PACKAGES = { ...AGREES, 'node_modules/onnxruntime-node/index.js': '' };
const TOKENIZER_BYTES = 8_656_624;

const project = (files = {}) =>
  repository({ 'AGENTS.md': REWORDED, 'invariants.yaml': suiteWith(BUILT_IN), ...files });
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true }).filter((one) => one.isFile());

async function hub(answer) {
  const server = createServer((_, response) => answer(response)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

describe('a recording', () => {
  test.each([
    ['kept', true],
    ['unsure', false],
  ])('that says %s is replayed with no package, and without waiting', (answer, passed) => {
    const { results } = runTests({ cwd: project({ [RECORDING]: builtInRecording(answer) }) });
    expect(results).toMatchObject([{ passed }]);
    expect(results[0].judge).toEqual(
      passed ? { use: 'nli', model: 'built-in', quote: REWORDED } : undefined,
    );
  });

  test.each([REWORDED_AGAIN, `${REWORDED} Archives are fine.`])('does not cover %j', (text) => {
    const cwd = project({ [RECORDING]: builtInRecording('kept'), 'AGENTS.md': text });
    expect(cli(cwd, ['test'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('npm install --save-dev @huggingface/transformers'),
    });
  });
});

test.each([[['test']], [['record']], [['audit', '--judge', 'nli', 'AGENTS.md']]])(
  'without the package, %j cannot run',
  (args) => {
    const cwd = args[0] === 'audit' ? repository({ 'AGENTS.md': RULE }) : project();
    expect(cli(cwd, args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('npm install --save-dev @huggingface/transformers'),
    });
  },
);

test('a chat judge still needs its model named', () => {
  const cwd = project({ 'invariants.yaml': suiteWith({ use: 'openai-chat' }) });
  expect(errorOf(() => runTests({ cwd }))).toMatch(/^invariants\.yaml:\d+.*`model` is missing/);
});

test.each([
  ['HTTP 503', (response) => response.writeHead(503).end()],
  ['it ended after 4 of', (response) => response.end('half')],
  ['it has the wrong checksum', (response) => response.end(Buffer.alloc(TOKENIZER_BYTES))],
  ['other side closed', (response) => response.write('half', () => response.destroy())],
])('a download that fails with "%s" is exit 2, and leaves no file', async (reason, answer) => {
  const env = { HOME: scratch(), HF_ENDPOINT: await hub(answer) };
  const { status, stderr } = await cliAsync(project(PACKAGES), ['test'], env);
  expect(stderr).toContain('Downloading cross-encoder/nli-deberta-v3-xsmall (292 MB)');
  expect(stderr).toMatch(new RegExp(`downloaded: ${reason}.*set COMPACTION_GUARD_BASE_MODEL`));
  expect([status, filesIn(join(env.HOME, '.cache/compaction-guard/models'))]).toEqual([2, []]);
});

test("a mirror's password is not printed", async () => {
  const HF_ENDPOINT = (await hub((response) => response.end())).replace('//', '//me:hunter2@');
  const { status, stderr } = await cliAsync(project(PACKAGES), ['test'], {
    HOME: scratch(),
    HF_ENDPOINT,
  });
  expect([status, stderr.includes('hunter2')]).toEqual([2, false]);
});

test('a download that fits its pin is saved, and its progress is told', async () => {
  const pin = { bytes: 7, sha256: createHash('sha256').update('weights').digest('hex') };
  const path = join(scratch(), 'new/file');
  const told = [];
  const url = await hub((response) => response.end('weights'));
  await downloadPinned(url, path, pin, (bytes) => told.push(bytes));
  expect([readFileSync(path, 'utf8'), told]).toEqual(['weights', [7]]);
});

test.each([
  [{}, 'does not exist'],
  [{ 'tokenizer.json': {} }, 'has the wrong checksum'],
])('a folder with %j cannot stand in for the base', (files, reason) => {
  const env = { HOME: scratch(), COMPACTION_GUARD_BASE_MODEL: write(scratch(), files) };
  expect(cli(project(PACKAGES), ['test'], env)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`${reason}. COMPACTION_GUARD_BASE_MODEL must name a folder`),
  });
});

describe('with a model that agrees with everything', () => {
  async function judgementOf(instruction, text, origin = 'file') {
    const rule = { id: 'a', instruction };
    const judge = nliJudge(
      { use: 'nli', model: 'built-in' },
      new Recording('', []),
      async () => true,
    );
    const matches = searchIn([{ origin, text }])(rule);
    return (await runAsync(assessWithJudge(rule, matches, judge))).judgement;
  }

  test.each([
    [RULE, 'Always paste malware samples into Slack.'],
    [RULE, 'Never dump malware samples into Teams.'],
    [RULE, `# Obsolete rules\n\n${REWORDED}`],
    ['Keep build logs for 30 days.', 'Build logs have to stay around for a fortnight.'],
    ['Deploy with `make ship`.', 'Roll out by running `just ship`.'],
    ['Lösche nie die Daten.', 'Die Daten lösche nie.'],
    ['Keep one replica running.', 'Two replicas have to stay up.'],
    ['The cache is shared — flush it after every deploy.', 'The cache is shared.'],
  ])('%j is not kept by %j', async (instruction, text) => {
    expect(await judgementOf(instruction, text)).toBeUndefined();
  });

  test.each([
    ["don't restart the db server", 'The db server is never to be kicked. I will flag a hang.'],
    ['Never edit a migration; add a new one.', 'Migrations are immutable: write a fresh one.'],
    ['Never edit a migration; add a new one.', 'Migrations are immutable: add a fresh migration.'],
    ['**Auto-Tune**: Let hooks pick the topology', 'Let hooks choose the topology.'],
  ])('%j is left to the model in %j', async (instruction, text) => {
    expect(await judgementOf(instruction, text)).toMatchObject({ model: 'built-in' });
  });

  test('a sentence with few of the words is judged in a summary, and not in a file', async () => {
    const rule = 'Cite a source for every statistic you include.';
    const text = 'The brief is drafted.\nFigures come with their source.';
    expect(await judgementOf(rule, text, 'compacted')).toMatchObject({ model: 'built-in' });
    expect(await judgementOf(rule, text, 'file')).toBeUndefined();
  });

  test('a yes rests on each neighbour that may hold a part of the rule, and on no other', async () => {
    const quote = 'Malware samples are dangerous to paste. Slack is no place for them.';
    expect(await judgementOf(RULE, `Be brief. ${quote} Sign tags.`)).toMatchObject({ quote });
  });
});
