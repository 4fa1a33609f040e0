import { expect, test } from 'vitest';
import { auditOf, captured, outcomesIn } from './captured.js';

const LOG = captured('opencode-2.json');
const { info, messages } = JSON.parse(LOG);
const CHAT = { chat: 'chat' };
const withCompactions = (fields) =>
  JSON.stringify({
    info,
    messages: messages.map((one) => (one.type === 'compaction' ? { ...one, ...fields } : one)),
  });

test('the tail keeps the start of a tool result, and a failed compaction is none', () => {
  const given = { file: 'files', chat: 'chat', tail: 'chat', tool: 'tool', late: 'tool' };
  expect(outcomesIn(LOG, given)).toEqual({
    file: ['unknown', 'unknown'],
    chat: ['lost', 'lost'],
    tail: ['preserved', 'lost'],
    tool: ['preserved', 'lost'],
    late: ['lost', 'lost'],
  });
  expect(auditOf(LOG, CHAT).logs).toMatchObject([
    { agent: 'opencode-2', compactions: [{ line: 13, tokensBefore: 175_001 }, { line: 23 }] },
  ]);
});

test.each([
  ['no tail', { metadata: undefined }, 'lost'],
  ['a summary that only the provider can read', { metadata: {}, summary: '' }, 'unknown'],
])('with %s, a rule of the last turns is not kept', (_, fields, outcome) => {
  expect(outcomesIn(withCompactions(fields), { tail: 'chat' }).tail[0]).toBe(outcome);
});

test('odd messages are passed over', () => {
  const odd = [null, 7, { type: 'assistant', content: [null, { state: 7 }] }, { type: 'user' }];
  const log = JSON.stringify({ info, messages: [...odd, ...messages] });
  expect(outcomesIn(log, CHAT)).toEqual({ chat: ['lost', 'lost'] });
});

test.each([
  ['not complete JSON', LOG.slice(0, 3000)],
  ['--sanitize', LOG.replace('"/project"', '"/[redacted:session-directory:ses_1]"')],
  ['of an unknown kind', withCompactions({ type: 'compaction-2' })],
])('an export that cannot be checked is refused: %s', (message, log) => {
  expect(auditOf(log, CHAT)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
