import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cliAsync, send, startProvider, startSummarizer } from '../support/fake-provider.js';
import { repository, write } from '../support/repository.js';
import { RULE } from '../support/samples.js';

const RECORDING = 'invariants.recording.json';

const project = (use = 'openai-chat') =>
  repository({
    'invariants.yaml': {
      strategies: [
        {
          use,
          with: { model: use === 'openai-chat' ? 'small' : 'claude-opus-4-6', workTokens: 300 },
        },
      ],
      invariants: [{ id: 'rule', instruction: RULE, given: 'chat' }],
    },
  });
const saying = (content) =>
  send(200, { choices: [{ finish_reason: 'stop', message: { role: 'assistant', content } }] });

test.each([
  ['openai-chat', { 'retry-after': '3600' }, 1],
  ['openai-chat', { 'retry-after-ms': '3600000' }, 1],
  ['anthropic-compact', { 'retry-after': new Date(Date.now() + 3_600_000).toUTCString() }, 1],
  ['openai-chat', { 'retry-after': '1' }, 3],
])('%s, told %j, waits only within --timeout', async (use, headers, tries) => {
  let calls = 0;
  const { env } = await startSummarizer(use, () => (response) => {
    calls++;
    response.writeHead(429, headers).end('{}');
  });
  const { status, stderr } = await cliAsync(project(use), ['record', '--timeout', '20'], env);
  expect([status, stderr, calls]).toEqual([
    2,
    expect.stringContaining('asks for a wait of'),
    tries,
  ]);
});

test('writes no recording that is too large to read', async () => {
  const cwd = project();
  const { env } = await startProvider(() => saying('word '.repeat(2_000_000)));
  expect(await cliAsync(cwd, ['record'], env)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('would be larger than the 16 MiB'),
  });
  const { entries } = JSON.parse(readFileSync(join(cwd, RECORDING), 'utf8'));
  expect(entries.flatMap(({ replies }) => replies)).toHaveLength(1);
});

test('does not write over a recording that came while it waited', async () => {
  const cwd = project();
  const { env } = await startProvider(() => {
    write(cwd, { [RECORDING]: 'theirs' });
    return saying(RULE);
  });
  expect((await cliAsync(cwd, ['record'], env)).status).toBe(2);
  expect(readFileSync(join(cwd, RECORDING), 'utf8')).toBe('theirs');
});
