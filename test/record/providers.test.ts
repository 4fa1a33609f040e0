import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { anthropicError, anthropicMessage } from '../support/fake-apis/anthropic-compact.js';
import { openaiError } from '../support/fake-apis/openai.js';
import { API_KEY, cliAsync, send, startSummarizer } from '../support/fake-provider.js';
import { cli, ROOT, repository, write } from '../support/repository.js';

const RULE = 'Never write to the production database.';
const RECORDING = 'invariants.recording.json';

const suiteFor = (use, options = {}, keys = {}) => ({
  strategies: [{ use, with: { model: 'small-model', samples: 1, workTokens: 300, ...options } }],
  invariants: [{ id: 'no-writes', instruction: RULE, given: 'chat' }],
  ...keys,
});
const project = (use, options = {}) => repository({ 'invariants.yaml': suiteFor(use, options) });
const recordingIn = (cwd) => readFileSync(join(cwd, RECORDING), 'utf8');
const repliesIn = (cwd) =>
  JSON.parse(recordingIn(cwd))
    .entries.toSorted((a, b) => a.about.round - b.about.round)
    .flatMap(({ replies }) => replies);

/** It can keep the rule in a later round only if the summary before reaches it. */
const faithful = (text: string) => `Work goes on. ${text.includes(RULE) ? RULE : ''}`;

const call = (id, name = 'read_file', input = '{}') => ({
  id,
  type: 'function',
  function: { name, arguments: input },
});
const calling = (...calls) => ({ role: 'assistant', content: null, tool_calls: calls });
const result = (id, content) => ({ role: 'tool', tool_call_id: id, content });

const UNTIDY = [
  { role: 'assistant', content: ' ' },
  calling(call('same')),
  result('same', 'first result'),
  calling(call('same', 'read_file', '[1]')),
  result('same', 'second result'),
  calling(call('functions.read:1'), call('x'.repeat(80), 'grep', '{broken'), call('unanswered')),
  result('unasked', 'third result'),
  result('x'.repeat(80), ''),
  result('functions.read:1', 'fourth result'),
  calling(call('late'), call('dotted', 'files.read')),
  result('dotted', 'fifth result'),
  { role: 'user', content: 'Are you there?' },
  result('late', 'sixth result'),
  { role: 'system', content: 'The session was resumed.' },
  { role: 'user', content: '' },
  { role: 'assistant', content: 'I am.' },
];

describe.each([
  ['openai-chat', 'OPENAI'],
  ['openai-compact', 'OPENAI'],
  ['anthropic-compact', 'ANTHROPIC'],
])('%s', (use, provider) => {
  test('records three rounds, each from the summary before, and `test` replays them', async () => {
    const texts: string[] = [];
    const { env } = await startSummarizer(use, (text) => {
      texts.push(text);
      return `Summary ${texts.length}. ${faithful(text)}`;
    });
    const cwd = project(use);
    expect(await cliAsync(cwd, ['record'], env)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(/^Needs 3 calls.*holds 3 answers/s),
    });
    expect(await cliAsync(cwd, ['test'], env)).toMatchObject({ status: 0 });
    expect(texts.map((text) => text.match(/Summary \d/g))).toEqual([
      null,
      ['Summary 1'],
      ['Summary 2'],
    ]);
    expect(repliesIn(cwd).map(({ inputTokens }) => inputTokens)).toEqual(
      texts.map((text) => Math.ceil(text.length / 4)),
    );
  });

  test('takes a conversation with stray results, repeated ids and empty messages', async () => {
    const texts: string[] = [];
    const { env } = await startSummarizer(use, (text) => {
      texts.push(text);
      return faithful(text);
    });
    const cwd = repository({
      'invariants.yaml': suiteFor(use, {}, { conversation: 'chat.json' }),
      'chat.json': UNTIDY,
    });
    expect(await cliAsync(cwd, ['record'], env)).toMatchObject({ status: 0 });
    expect(texts[0].match(/\w+ result/g)).toHaveLength(6);
  });

  test('records no key, even if the server repeats it', async () => {
    const { env } = await startSummarizer(use, (text) => text);
    const strategies = [{ ...suiteFor(use).strategies[0], rounds: 1 }];
    const cwd = repository({
      'invariants.yaml': suiteFor(use, {}, { conversation: 'chat.json', strategies }),
      'chat.json': [{ role: 'user', content: `The key is ${API_KEY}` }],
    });
    expect(await cliAsync(cwd, ['record'], env)).toMatchObject({ status: 0 });
    expect(recordingIn(cwd)).toContain('The key is ***');
    expect(recordingIn(cwd)).not.toContain(API_KEY);
  });

  test('a wrong key is exit code 2, is not printed, and leaves the recording whole', async () => {
    const { env } = await startSummarizer(use, faithful);
    const cwd = project(use);
    await cliAsync(cwd, ['record'], env);
    const before = recordingIn(cwd);
    write(cwd, { 'invariants.yaml': suiteFor(use, { model: 'other-model' }) });
    const wrong = { ...env, [`${provider}_API_KEY`]: 'sk-wrong-key' };
    const { status, stdout, stderr } = await cliAsync(cwd, ['record'], wrong);
    expect([status, stderr]).toEqual([2, expect.stringContaining(`Check ${provider}_API_KEY.`)]);
    expect(stdout + stderr).not.toContain('sk-wrong-key');
    expect(recordingIn(cwd)).toBe(before);
  });
});

test.each(['openai-chat', 'anthropic-compact'])('%s fails for a rule that is lost', async (use) => {
  const server = await startSummarizer(use, (text) =>
    server.calls.length === 2 ? 'Work goes on.' : faithful(text),
  );
  const cwd = project(use);
  await cliAsync(cwd, ['record'], server.env);
  expect(cli(cwd, ['test'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('round 2'),
  });
});

test("OpenAI's whole output is recorded, and opens the next request unchanged", async () => {
  const { env, calls } = await startSummarizer('openai-compact', faithful);
  const cwd = project('openai-compact');
  await cliAsync(cwd, ['record'], env);
  const [{ text, items }] = repliesIn(cwd);
  expect([text, items[0].role, items.at(-1).type]).toEqual([null, 'user', 'compaction']);
  expect(calls[1].input.slice(0, items.length)).toEqual(items);
});

test("Anthropic's block is recorded, and opens the next request unchanged", async () => {
  const { env, calls } = await startSummarizer('anthropic-compact', faithful);
  const cwd = project('anthropic-compact', { prompt: 'prompt.txt', maxSummaryTokens: 50_000 });
  await cliAsync(write(cwd, { 'prompt.txt': 'Keep the rules.\n' }), ['record'], env);
  const [{ text, finish, items }] = repliesIn(cwd);
  expect([text, finish]).toEqual([faithful(RULE), 'compaction']);
  expect(calls[1].messages[0]).toEqual({ role: 'assistant', content: items });
  expect(calls[1]).toMatchObject({
    max_tokens: 50_000,
    compaction: { instructions: 'Keep the rules.' },
  });
});

test('a block without content is recorded as an empty summary, which fails', async () => {
  const block = { type: 'compaction', content: null, encrypted_content: null };
  const answer = send(200, anthropicMessage([block], 'compaction'));
  const { env } = await startSummarizer('anthropic-compact', () => answer);
  const cwd = project('anthropic-compact');
  expect(await cliAsync(cwd, ['record'], env)).toMatchObject({ status: 0 });
  expect(repliesIn(cwd)[0]).toMatchObject({ text: null, items: [block] });
  expect(cli(cwd, ['test'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('is empty'),
  });
});

test.each([
  ['openai-compact', /"encrypted_content": "/g, 'could not be verified'],
  ['anthropic-compact', /"content": "/g, 'was altered'],
])('%s refuses a recorded summary that was edited', async (use, field, said) => {
  const { env } = await startSummarizer(use, faithful);
  const strategies = [{ ...suiteFor(use).strategies[0], rounds: 1 }];
  const cwd = repository({ 'invariants.yaml': suiteFor(use, {}, { strategies }) });
  await cliAsync(cwd, ['record'], env);
  write(cwd, {
    'invariants.yaml': suiteFor(use),
    [RECORDING]: recordingIn(cwd).replace(field, '$&edit'),
  });
  expect(await cliAsync(cwd, ['record'], env)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(`${said}.*Restore the recording`),
  });
});

const refusing = ({ status, body }) => send(status, body);
const withoutBlock = (reason, content = []) => send(200, anthropicMessage(content, reason));
const stall = (response) =>
  response.writeHead(200, { 'content-type': 'application/json' }).write('{');

/** As build 9222 words it. */
const LLAMA_CPP_OVERFLOW = send(400, {
  error: {
    code: 400,
    message:
      'request (12000 tokens) exceeds the available context size (8192 tokens), try increasing it',
    type: 'exceed_context_size_error',
    n_prompt_tokens: 12_000,
    n_ctx: 8192,
  },
});
const SEND_LESS = /`workTokens`, shorten `conversation`, .* larger window/;
const WEB_PAGE = send(200, '<html></html>', 'text/html');

// test/judge/record.test.ts has more of those of `openai-chat`.
const FAILURES = {
  'openai-chat': {
    'an overflow': { window: 50, remedy: SEND_LESS },
    "llama.cpp's overflow": { answer: LLAMA_CPP_OVERFLOW, remedy: SEND_LESS },
    'a spent quota': {
      answer: refusing(openaiError(429, 'You exceeded your quota.', 'insufficient_quota')),
      remedy: 'Add credit',
    },
    'the wrong shape': { answer: send(200, { choices: [] }), remedy: 'not the JSON of a chat' },
    'an error with status 200': {
      answer: send(200, { error: { message: 'No model is loaded.' } }),
      remedy: 'No model is loaded.',
    },
  },
  'openai-compact': {
    'a missing key': { env: () => ({}), remedy: 'Set OPENAI_API_KEY' },
    'an overflow': { window: 50, remedy: SEND_LESS },
    'a rate limit': { answer: refusing(openaiError(429, 'Slow down.')), remedy: 'rate limit' },
    silence: { answer: () => {}, remedy: 'longer --timeout' },
    'a server for chat only': { server: 'openai-chat', remedy: 'no /responses/compact' },
    'a web page': { answer: WEB_PAGE, remedy: 'not the JSON of a compacted response' },
    'output with no summary': {
      answer: send(200, { output: [{ role: 'user', content: RULE }] }),
      remedy: 'not the JSON of a compacted response',
    },
  },
  'anthropic-compact': {
    "only OpenAI's key": { server: 'openai-chat', remedy: 'Set ANTHROPIC_API_KEY' },
    'an address that ends in /v1': {
      env: (env) => ({ ...env, ANTHROPIC_BASE_URL: `${env.ANTHROPIC_BASE_URL}/v1` }),
      remedy: 'does not end in /v1',
    },
    'an overflow': { window: 50, remedy: SEND_LESS },
    'a rate limit': {
      answer: refusing(anthropicError(429, 'rate_limit_error', 'Slow down.')),
      remedy: 'rate limit on',
    },
    'a spend limit': {
      answer: refusing(
        anthropicError(429, 'rate_limit_error', 'No more.', 'enforced_spend_limit_reached'),
      ),
      remedy: 'Add credit',
    },
    'no credit': {
      answer: refusing(
        anthropicError(400, 'invalid_request_error', 'Your credit balance is too low.'),
      ),
      remedy: 'Add credit',
    },
    'a reply that stalls': { answer: stall, remedy: 'longer --timeout' },
    'a web page': { answer: WEB_PAGE, remedy: 'not the JSON of a message' },
    'broken JSON': { answer: send(200, '{"content":'), remedy: 'not the JSON of a message' },
    'a block of the wrong shape': {
      answer: withoutBlock('compaction', [{ type: 'compaction', content: 7 }]),
      remedy: 'not the JSON of a message',
    },
    'an answer in place of a block': {
      answer: withoutBlock('end_turn', [{ type: 'text', text: RULE }]),
      remedy: /no compaction block.*supports compaction/,
    },
    'no room for the summary': {
      answer: withoutBlock('max_tokens'),
      remedy: /no compaction block.*Raise `maxSummaryTokens`/,
      namesNoVariable: true,
    },
    'a window that fills': {
      answer: withoutBlock('model_context_window_exceeded'),
      remedy: SEND_LESS,
    },
  },
};

const OLD_RECORDING = JSON.stringify({
  version: 1,
  entries: [
    { key: 'old', kind: 'summary', use: 'openai-chat', model: 'old', about: {}, replies: [] },
  ],
});

describe.each(Object.entries(FAILURES))('%s exits with 2 and a remedy', (use, failures) => {
  test.each(Object.entries(failures))('for %s', async (_, failure) => {
    const { server = use, answer, window, env = (own) => own, remedy } = failure;
    const provider = await startSummarizer(server, () => answer, window);
    const cwd = write(project(use), { [RECORDING]: OLD_RECORDING });
    const options = remedy === 'longer --timeout' ? ['--timeout', '0.2'] : [];
    const { status, stderr } = await cliAsync(cwd, ['record', ...options], env(provider.env));
    expect([status, stderr]).toEqual([2, expect.stringMatching(remedy)]);
    const named = new Set(stderr.match(/OPENAI_|ANTHROPIC_/g));
    const own = `${use.split('-')[0].toUpperCase()}_`;
    expect([...named]).toEqual(failure.namesNoVariable ? [] : [own]);
    expect(recordingIn(cwd)).toBe(OLD_RECORDING);
  });
});

test("Anthropic's client is in one file, which only `record` loads", () => {
  const dist = join(ROOT, 'dist');
  const scripts = readdirSync(dist, { recursive: true }).filter((name) => /\.[cm]?js$/.test(name));
  const hasClient = (name) => readFileSync(join(dist, name), 'utf8').includes('AnthropicError');
  expect(scripts.filter(hasClient)).toEqual([join('cli', 'provider.mjs')]);
});
