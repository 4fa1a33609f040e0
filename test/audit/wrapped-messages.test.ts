import { expect, test } from 'vitest';
import { claudeLog, jsonLines } from '../support/logs.js';
import { audit, projectWith, RULES } from './captured.js';

const line = (role, text) => ({ role, message: { content: [{ type: 'text', text }] } });
const query = (text) => line('user', `<user_query>\n${text}\n</user_query>`);
const BEFORE = jsonLines([query(RULES.chat), line('assistant', RULES.late)]);

const pair = (after, given = { chat: 'chat' }) =>
  audit(projectWith(given, { before: BEFORE, after }), ['--before', 'before', '--after', 'after']);

test.each([
  [[query('Go on.'), line('assistant', 'Done.')], 'lost'],
  [[query(RULES.chat)], 'preserved'],
  [[{ type: 'user', message: { content: RULES.chat } }], 'preserved'],
  [[{ ...query('Go on.'), note: RULES.chat }], 'lost'],
])('after %j, the rule is %s', (after, outcome) => {
  expect(pair(jsonLines(after)).logs[0].compactions[0].results).toMatchObject([{ outcome }]);
});

test('only what the user wrote is a found rule', () => {
  const { logs } = pair(jsonLines([query('Go on.')]), { file: 'files' });
  expect(logs[0].rules.map(({ instruction }) => instruction)).toContain(RULES.chat);
  expect(JSON.stringify(logs)).not.toContain('billing');
});

test('a whole log is refused, since it still holds what was compacted away', () => {
  expect(pair(claudeLog([RULES.chat, { summary: 'None.' }, 'Go']))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('goes on past a compaction'),
  });
});
