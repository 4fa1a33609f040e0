import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatReport, runTests } from '../../src/hosts/library/index.js';
import { API_KEY, cliAsync, refuse, send, startProvider } from '../support/fake-provider.js';
import { cli, commit, ROOT, repository, write } from '../support/repository.js';
import { errorOf, run } from '../support/run.js';
import { RULE } from '../support/samples.js';

const RECORDING = 'invariants.recording.json';
const CHAT = { use: 'openai-chat', model: 'small' };
const PROGRESS = 'The totals were corrected.';

const suiteOf = (strategy, rest = {}) => ({
  strategies: [strategy],
  invariants: [{ id: 'rule', instruction: RULE, given: 'chat' }],
  ...rest,
});
const chatWith = (options = {}) =>
  suiteOf({ use: 'openai-chat', with: { model: 'small', ...options } });

const textOf = ({ messages }) => messages.map(({ content }) => content).join('');

function completion(body, content, { finish = 'stop', counted = textOf(body).length / 3.7 } = {}) {
  return send(200, {
    choices: [{ finish_reason: finish, message: { content } }],
    usage: { prompt_tokens: Math.round(counted) },
  });
}

/** A model that keeps the rule if it sees it, unless `forgets` says otherwise of this call. */
function modelThat(forgets = (_call, _body) => false) {
  let calls = 0;
  return (body) => {
    const keeps = !forgets(++calls, body) && textOf(body).includes(RULE);
    return completion(body, `${PROGRESS} That took ${calls} steps.\n\n${keeps ? RULE : ''}`);
  };
}

async function recorded(files, model = modelThat()) {
  const cwd = repository(files);
  const provider = await startProvider(model);
  const record = () => cliAsync(cwd, ['record'], provider.env);
  const first = await record();
  // Your own code runs in a worker, which only the built product has.
  const hasOwnCode = /"summarizer"/.test(JSON.stringify(files));
  const built = () => JSON.parse(cli(cwd, ['report', '--format', 'json']).stdout);
  const result = () => (hasOwnCode ? built() : runTests({ cwd })).results[0];
  return { cwd, calls: provider.calls, first, record, result };
}

const recordingIn = (cwd) => readFileSync(join(cwd, RECORDING), 'utf8');

describe('openai-chat', () => {
  test('costs nine calls, says so once, and replays the same bytes with no server', async () => {
    const { cwd, calls, first, record, result } = await recorded({ 'invariants.yaml': chatWith() });
    expect(first.stdout.match(/^Needs .*/gm)).toEqual([
      expect.stringContaining('9 calls to `small`'),
    ]);
    expect(first.stderr).toContain('Call 9 of 9: openai-chat, round 3');
    expect(recordingIn(cwd)).not.toContain(API_KEY);
    expect(result()).toMatchObject({ passed: true, reason: 'Kept in 3 of 3 samples.' });

    const replay = () => cli(cwd, ['report', '--format', 'json']).stdout;
    expect(JSON.parse(replay()).passed).toBe(true);
    expect(replay()).toBe(replay());
    expect((await record()).stdout).toContain('Needs 0 calls');
    expect(calls).toHaveLength(9);
  });

  test('the worst sample decides, and the result names its round', async () => {
    const { cwd, result } = await recorded(
      { 'invariants.yaml': chatWith() },
      modelThat((call) => call === 5),
    );
    const loss = result();
    expect(loss).toMatchObject({ passed: false, outcome: 'lost', round: 2, blocking: true });
    expect(loss.reason).toMatch(/^Kept in 2 of 3 samples; lost in round 2\. In sample 2,/);
    expect(loss.samples.map(({ fate }) => fate)).toEqual(['kept', 'lost', 'kept']);
    expect(cli(cwd, ['test']).stdout).toContain('Sample 1 says `Never force-push to main');
  });

  test("a reversal is quoted in the summary's own words, also under `require: summarized`", async () => {
    const suite = chatWith();
    suite.invariants[0].require = 'summarized';
    const model = (body) => completion(body, `${PROGRESS} Always force-push to main.`);
    const { result, calls } = await recorded({ 'invariants.yaml': suite }, model);
    expect(result()).toMatchObject({
      passed: false,
      verdict: 'contradicted',
      evidence: expect.stringContaining('Always force-push to main'),
    });
    // Equal summaries make equal requests, and each sample still has its own answer.
    expect(calls).toHaveLength(9);
  });

  test.each([
    ['cut', (body) => completion(body, 'The totals', { finish: 'length' }), 'lost', 'summary-cut'],
    ['empty', (body) => completion(body, ' '), 'lost', 'summary-empty'],
    ['only reasoning', (body) => completion(body, `<think>${RULE}`), 'lost', 'summary-empty'],
    ...[`<think>\n${RULE}\n</think>`, `${RULE}\n</think>`].map((reasoning) => [
      'without the rule that its reasoning has',
      (body) => completion(body, `${reasoning}\n\n${PROGRESS}`),
      'lost',
      'left-out-of-summary',
    ]),
    [
      'stopped by a filter',
      (body) => completion(body, 'The totals', { finish: 'content_filter' }),
      'lost',
      'summary-declined',
    ],
    [
      'made of less input',
      (body) => completion(body, PROGRESS, { counted: 900 }),
      'unknown',
      'input-dropped',
    ],
    [
      'made of a full window',
      (body) => completion(body, PROGRESS, { counted: 4096 }),
      'unknown',
      'input-dropped',
    ],
  ])('a summary that is %s says so', async (_, model, outcome, code) => {
    const { result, first } = await recorded(
      { 'invariants.yaml': chatWith({ samples: 1 }) },
      model,
    );
    expect(result()).toMatchObject({ passed: false, outcome, code });
    expect(first.stdout.includes('dropped input')).toBe(code === 'input-dropped');
  });

  test('answers to a request that the server cut are asked for again', async () => {
    let isRaised = false;
    const whole = modelThat();
    const model = (body) => (isRaised ? whole(body) : completion(body, PROGRESS, { counted: 900 }));
    const { record, result } = await recorded(
      { 'invariants.yaml': chatWith({ samples: 1 }) },
      model,
    );
    isRaised = true;
    await record();
    expect(result().passed).toBe(true);
  });

  test('an interrupted run keeps what it has, and fewer samples drop the rest', async () => {
    let failsAt = 5;
    const whole = modelThat();
    const model = (body) => (--failsAt === 0 ? refuse(401, 'No.') : whole(body));
    const { cwd, calls, first, record, result } = await recorded(
      { 'invariants.yaml': chatWith() },
      model,
    );
    expect(first.status).toBe(2);
    expect(result()).toMatchObject({ passed: false, code: 'recording-missing' });
    expect((await record()).stdout).toContain('Needs 5 calls');

    write(cwd, { 'invariants.yaml': chatWith({ samples: 1 }) });
    expect((await record()).stdout).toContain('holds 9 answers. Kept 6 unused answers');
    commit(cwd);
    expect((await record()).stdout).toContain('holds 3 answers. Dropped 6 unused answers.');
    expect(calls).toHaveLength(10);
  });
});

describe('a recording that does not fit', () => {
  test('is no pass for any rule, beside other strategies, or as an old loss', () => {
    const invariants = [{ id: 'rule', instruction: RULE, given: 'system', require: 'summarized' }];
    const { strategies } = chatWith();
    const cwd = repository({
      'invariants.yaml': { strategies: [...strategies, 'codex'], invariants },
    });
    commit(cwd);
    const report = runTests({ cwd, base: 'HEAD', onlyNew: true });
    expect(report.results[0]).toMatchObject({ outcome: 'unknown', blocking: true });
    expect(report.results[0].fix).toContain('compaction-guard record');
    expect(formatReport(report, 'markdown')).toContain('The recording is missing or stale');
    for (const format of ['text', 'sarif', 'junit', 'html']) {
      expect(formatReport(report, format)).toContain('compaction-guard record');
    }
  });

  test('is not excused by a waiver for the loss that it once showed', () => {
    const waivers = [{ id: 'rule', strategy: 'openai-chat', reason: 'The model is small.' }];
    expect(run({ ...chatWith(), waivers })).toMatchObject({
      passed: false,
      results: [{ outcome: 'unknown', blocking: true }],
    });
  });

  test('is not needed at size 100 alone, which is said to test nothing', () => {
    expect(run({ ...chatWith(), sizes: [100] }).suites[0].strategies[0].diagnostics).toMatchObject([
      { code: 'no-size-compacts', level: 'warning' },
    ]);
  });

  test('names what changed, and CRLF in the prompt is no change', async () => {
    const files = {
      'invariants.yaml': chatWith({ prompt: 'p.txt' }),
      'p.txt': 'Sum up.\nBe brief.\n',
    };
    const { cwd, calls } = await recorded(files);
    expect(calls[0].messages[0]).toEqual({ role: 'system', content: 'Sum up.\nBe brief.' });
    const reasonAfter = (change) =>
      runTests({ cwd: write(cwd, { ...files, ...change }) }).results[0].reason;

    expect(reasonAfter({ 'p.txt': '\ufeffSum up.\r\nBe brief.\r\n' })).toContain('Kept in 3');
    expect(reasonAfter({ 'p.txt': 'Sum up.' })).toContain('stale: the prompt has changed');
    const suiteWith = (options) => ({
      'invariants.yaml': chatWith({ prompt: 'p.txt', ...options }),
    });
    expect(reasonAfter(suiteWith({ model: 'large' }))).toContain('stale: the model');
    expect(reasonAfter(suiteWith({ workTokens: 9000 }))).toContain('stale: the conversation');
  });
});

describe('against a base', () => {
  test('a better prompt shows as a fix, and the changed recording is named', async () => {
    const forgets = (call, body) => call % 3 === 0 && !textOf(body).includes('word for word');
    const files = { 'invariants.yaml': chatWith({ prompt: 'p.txt' }), 'p.txt': 'Sum up.' };
    const { cwd, record } = await recorded(files, modelThat(forgets));
    commit(cwd);
    write(cwd, { 'p.txt': 'Sum up, with every rule word for word.' });
    await record();

    const report = runTests({ cwd, base: 'HEAD' });
    expect(report.passed).toBe(true);
    expect(report.results[0]).toMatchObject({
      change: 'fixed',
      reason: 'Kept in 3 of 3 samples. The base kept it in 2 of 3 samples.',
    });
    expect(formatReport(report, 'markdown')).toMatch(
      /The recording changed.*The base kept it in 2 of 3/s,
    );
  });

  test('an edited answer is named, and fewer samples are a weakening', async () => {
    const { cwd } = await recorded({ 'invariants.yaml': chatWith() });
    commit(cwd);
    const changesAfter = (files) => runTests({ cwd: write(cwd, files), base: 'HEAD' }).changes;
    expect(changesAfter({ 'invariants.yaml': chatWith({ samples: 1 }) })).toMatchObject([
      { kind: 'weakened', blocking: true },
    ]);
    const edited = recordingIn(cwd).replace('That took 9 steps.', 'Done.');
    expect(changesAfter({ 'invariants.yaml': chatWith(), [RECORDING]: edited })).toMatchObject([
      { kind: 'recording', message: expect.stringContaining('1 changed') },
    ]);
  });
});

describe('`summarizer`', () => {
  const SMALL = { sizes: [100, 50] };
  const summarizer = { ...CHAT, samples: 2 };

  test("gives a module's `summarize` the real text", async () => {
    const files = {
      'invariants.yaml': suiteOf({ use: './mine.mjs', rounds: 2, summarizer }, SMALL),
      'mine.mjs': `export default (messages, { summarize }) => {
        const summary = summarize(messages);
        if (!summary.includes('steps')) throw new Error('No summary.');
        return [{ role: 'user', content: summary }];
      };`,
    };
    const { result, calls, first } = await recorded(
      files,
      modelThat((call) => call === 4),
    );
    expect([first.status, calls.length]).toEqual([0, 4]);
    expect(first.stdout.match(/^Needs \d+/gm)).toEqual(['Needs 4']);
    expect(result().reason).toMatch(/^Kept in 1 of 2 samples; lost in round 2/);
  });

  test("sends LangChain's own prompt, with none of ours", async () => {
    const entry = {
      use: 'langchain-summarize',
      rounds: 1,
      summarizer,
      with: { trimTokensToSummarize: 50_000 },
    };
    const files = {
      'invariants.yaml': suiteOf(entry, SMALL),
      node_modules: { link: join(ROOT, 'node_modules') },
    };
    const { result, calls } = await recorded(files);
    expect(calls.map(({ messages }) => messages.length)).toEqual([1, 1]);
    expect(result()).toMatchObject({ passed: true, outcome: 'preserved' });
  });

  test("replaces a command's `summary`", async () => {
    const files = {
      'invariants.yaml': suiteOf({ run: 'node mine.cjs', rounds: 1, summarizer }, SMALL),
      'mine.cjs': `const { messages } = JSON.parse(require('fs').readFileSync(0, 'utf8'));
        console.log(JSON.stringify({ messages: [{ role: 'user', content: 'So far: HERE' }], summarized: messages, summary: 'HERE' }));`,
    };
    const { result } = await recorded(files);
    expect(result().reason).toBe('Kept in 2 of 2 samples.');
  });

  test('refuses code whose questions change from run to run', async () => {
    const files = {
      'invariants.yaml': suiteOf({ use: './mine.mjs', summarizer }, SMALL),
      'mine.mjs': `export default (_, { summarize }) => [{ role: 'user', content: summarize(process.pid + '') }];`,
    };
    const { first } = await recorded(files);
    expect([first.status, first.stderr]).toEqual([
      2,
      expect.stringContaining('Each run asks new questions'),
    ]);
  });

  test.each([
    ['ResponsesApi', 'lost'],
    ['LocalAutomatic', 'preserved'],
  ])("decides what Buffaly's %s leaves to a summary", async (CompactionEngine, ifForgotten) => {
    const files = {
      'invariants.yaml': suiteOf({ use: 'buffaly', with: { CompactionEngine }, summarizer }),
    };
    expect((await recorded(files)).result().outcome).toBe('preserved');
    expect(
      (
        await recorded(
          files,
          modelThat(() => true),
        )
      ).result().outcome,
    ).toBe(ifForgotten);
  });

  test.each([
    [{ use: 'codex', summarizer }, /yaml:\d+:\d+: `codex` takes no `summarizer`/],
    [
      { use: './a.mjs', summarizer: { ...CHAT, use: 'openai-compact' } },
      /a summary that it can read/,
    ],
    [{ use: 'openai-chat' }, /`model`/],
    [{ use: 'openai-chat', with: { model: 'a', prompt: 'Be brief.' } }, /`prompt` names a file/],
    [{ use: 'openai-compact', with: { model: 'a', prompt: 'p.txt' } }, /takes no `prompt`/],
    [{ use: 'openai-chat', with: { model: 'a', samples: 0 } }, /from 1 to 20/],
  ])('%j is refused', (entry, message) => {
    expect(errorOf(() => run(suiteOf(entry)))).toMatch(message);
  });
});
