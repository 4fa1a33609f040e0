import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { API_KEY, cliAsync, refuse, send, startProvider } from '../support/fake-provider.js';
import { cli, commit, filler, ROOT, repository, write } from '../support/repository.js';
import {
  CHAT,
  INVARIANT,
  kept,
  RECORDING,
  REWORDED,
  REWORDED_AGAIN,
  RULE,
  recordAs,
  suiteWith,
  WITH_LOG,
} from './samples.js';

const project = (files = {}) =>
  repository({ 'AGENTS.md': REWORDED, 'invariants.yaml': suiteWith(CHAT), ...files });
const recordingIn = (cwd: string) => readFileSync(join(cwd, RECORDING), 'utf8');
const confirming = ({ messages }) => kept(JSON.parse(messages.at(-1).content).passage);

test('records once, and every other command replays without a call', async () => {
  const provider = await startProvider(confirming);
  const cwd = project({
    'invariants.yaml': suiteWith(CHAT, { strategies: ['truncate-back', 'codex'] }),
  });
  expect((await cliAsync(cwd, ['test'], provider.env)).status).toBe(1);
  expect(provider.calls).toEqual([]);

  expect(await cliAsync(cwd, ['record'], provider.env)).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(
      /^Needs 1 call to `small-model`, with about \d+ tokens.*\n.* holds 1 answer/,
    ),
  });
  const first = await cliAsync(cwd, ['report'], provider.env);
  expect(first.status).toBe(0);
  expect(cli(cwd, ['report']).stdout).toBe(first.stdout);
  expect(cli(cwd, ['explain', INVARIANT.id]).stdout).toContain('A judge (openai-chat');
  expect((await cliAsync(cwd, ['record'], provider.env)).stdout).toContain('Needs 0 calls');
  expect(provider.calls).toHaveLength(1);
});

// Users commit this file. If the key changes, all their recordings go stale.
test('the file is readable, and its format is fixed', async () => {
  const cwd = project();
  await cliAsync(cwd, ['record'], (await startProvider(confirming)).env);
  expect(JSON.parse(recordingIn(cwd))).toEqual({
    version: 1,
    entries: [
      {
        key: 'sha256:d0291b131e1a0507f3371e1919b9aa3d3c052f8ebe4f6485de92ac1e3413d441',
        kind: 'judgement',
        use: 'openai-chat',
        model: 'small-model',
        about: { rule: RULE, passage: REWORDED },
        replies: [{ text: kept(REWORDED), finish: 'stop', inputTokens: 200 }],
      },
    ],
  });
});

const ON_A_TERMINAL = 'import pty, sys; pty.spawn(sys.argv[1:])';

test.each([
  { typed: 'n\n', options: [], calls: 0 },
  { typed: 'y\n', options: [], calls: 1 },
  { typed: 'n\n', options: ['--yes'], calls: 1 },
])(
  'on a terminal, makes $calls calls after $typed with $options',
  async ({ typed, options, calls }) => {
    const provider = await startProvider(confirming);
    const command = [process.execPath, join(ROOT, 'dist/cli/index.js'), 'record', ...options];
    const child = spawn('python3', ['-c', ON_A_TERMINAL, ...command], {
      cwd: project(),
      env: { PATH: process.env.PATH, ...provider.env },
    });
    child.stdin.write(typed);
    const [output] = await Promise.all([text(child.stdout), once(child, 'close')]);
    expect(output.includes('Go on? [y/N]')).toBe(options.length === 0);
    expect(provider.calls).toHaveLength(calls);
  },
);

test('holds no key, even if the server repeats it', async () => {
  const provider = await startProvider(() => kept(API_KEY));
  const cwd = project();
  expect((await cliAsync(cwd, ['record'], provider.env)).status).toBe(0);
  expect(recordingIn(cwd)).not.toContain(API_KEY);
});

test('drops the committed answers that nothing uses, but never the file', async () => {
  const provider = await startProvider(confirming);
  const cwd = recordAs(project(), kept(REWORDED));
  commit(cwd, { 'AGENTS.md': REWORDED_AGAIN });
  expect((await cliAsync(cwd, ['record'], provider.env)).stdout).toContain(
    'holds 1 answer. Dropped 1 unused answer.',
  );
  const before = recordingIn(cwd);
  write(cwd, { 'AGENTS.md': RULE });
  for (const args of [['record'], ['record', '--yes']]) {
    expect(cli(cwd, args).stdout).toContain(`Nothing uses ${RECORDING}`);
    expect(recordingIn(cwd)).toBe(before);
  }
});

test('keeps the answers that it got before a failure, and asks only for the rest', async () => {
  const provider = await startProvider((body) =>
    provider.calls.length === 2 ? refuse(400, 'Try later.') : confirming(body),
  );
  const other = { id: 'no-dumps', instruction: 'Never paste memory dumps into Jira.' };
  const cwd = project({
    'AGENTS.md': `- ${REWORDED}\n${filler(4)}- Never fling memory dumps into Jira.\n`,
    'invariants.yaml': suiteWith(CHAT, { invariants: [INVARIANT, other] }),
  });
  expect((await cliAsync(cwd, ['record'], provider.env)).status).toBe(2);
  expect((await cliAsync(cwd, ['record'], provider.env)).stdout).toMatch(
    /Needs 1 call.*holds 2 answers/s,
  );
});

const stall = (response) =>
  response.writeHead(200, { 'content-type': 'application/json' }).write('{');

test.each([
  ['a rate limit', refuse(429, 'Slow down.'), 'rate limit'],
  ['an unknown model', refuse(404, 'No such model.'), "Check the model's name"],
  ['an outage', refuse(503, 'Overloaded.'), 'again later'],
  ['a web page', send(200, '<html></html>', 'text/html'), 'not the JSON of a chat completion'],
  ['broken JSON', send(200, '{"choices":'), 'not the JSON of a chat completion'],
  ['a model that chats', 'Sure! The rule is kept.', 'name a more capable model'],
  ['a dropped connection', (response) => response.destroy(), 'cannot be reached'],
  ['silence', () => {}, 'longer --timeout'],
  ['a reply that stalls', stall, 'longer --timeout'],
])('%s is exit code 2 with a remedy, and leaves the recording whole', async (_, answer, remedy) => {
  const provider = await startProvider(() => answer);
  const cwd = write(recordAs(project(), kept(REWORDED)), {
    'AGENTS.md': REWORDED_AGAIN,
  });
  const before = recordingIn(cwd);
  const options = remedy.includes('--timeout') ? ['--timeout', '0.5'] : [];
  expect(await cliAsync(cwd, ['record', ...options], provider.env)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(remedy),
  });
  expect(recordingIn(cwd)).toBe(before);
});

test('a wrong key is named, and not printed', async () => {
  const { env } = await startProvider(confirming);
  const { status, stderr } = await cliAsync(project(), ['record'], {
    ...env,
    OPENAI_API_KEY: 'sk-wrong-key',
  });
  expect([status, stderr]).toEqual([2, expect.stringContaining('Check OPENAI_API_KEY.')]);
  expect(stderr).not.toContain('sk-wrong-key');
});

test('an address with a password is refused, and not printed', async () => {
  const { env, calls } = await startProvider(confirming);
  const address = env.OPENAI_BASE_URL.replace('//', '//me:hunter2@');
  const { status, stderr } = await cliAsync(project(), ['record'], {
    ...env,
    OPENAI_BASE_URL: address,
  });
  expect([status, calls]).toEqual([2, []]);
  expect(stderr).not.toContain('hunter2');
});

test('the repository cannot name an address', async () => {
  const { env, origin, calls } = await startProvider(confirming);
  const cwd = project({ 'invariants.yaml': suiteWith({ ...CHAT, url: origin }) });
  expect(await cliAsync(cwd, ['record'], env)).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/invariants\.yaml:\d+.*Unknown key `url`/),
  });
  expect(calls).toEqual([]);
});

test('a broken recording is left as it is', async () => {
  const cwd = project({ [RECORDING]: '{ "version": 1,' });
  expect((await cliAsync(cwd, ['record'], (await startProvider(confirming)).env)).status).toBe(2);
  expect(recordingIn(cwd)).toBe('{ "version": 1,');
});

test('no report is written over the recording', () => {
  const cwd = recordAs(project(), kept(REWORDED));
  expect(cli(cwd, ['report', '-o', RECORDING]).status).toBe(2);
});

test('`audit` says that a judge decided', () => {
  const cwd = project(WITH_LOG);
  expect(cli(recordAs(cwd, kept(REWORDED)), ['audit', 'session.jsonl'])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('kept according to the judge'),
  });
});

test('only the bundle that `record` loads has the client', () => {
  const bundles = ['action/index.js', 'library/core.cjs', 'cli/main.js', 'cli/provider.mjs'];
  const hasClient = (name: string) =>
    readFileSync(join(ROOT, 'dist', name), 'utf8').includes('APIConnectionTimeoutError');
  expect(bundles.filter(hasClient)).toEqual(['cli/provider.mjs']);
});
