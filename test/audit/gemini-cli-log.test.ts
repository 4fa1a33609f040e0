import { expect, test } from 'vitest';
import { jsonLines } from '../support/logs.js';
import { scratch, write } from '../support/repository.js';
import { audit, auditOf, captured, outcomesIn, projectWith, RULES, recordsIn } from './captured.js';

const LOG = captured('gemini-cli.jsonl');
const RECORDS = recordsIn(LOG);
const CHAT = { chat: 'chat' };
const SUMMARY_AT = RECORDS.findIndex((one) => JSON.stringify(one).includes('<state_snapshot>'));
const [OPENING, [SUMMARY, ACKNOWLEDGEMENT, REMOVAL]] = [
  RECORDS.slice(0, SUMMARY_AT),
  RECORDS.slice(SUMMARY_AT),
];
const TYPED = RECORDS.find(({ content }) => content?.[0]?.text === RULES.chat);

test('GEMINI.md stays, and the tail and a tool result under way outlast one compression', () => {
  expect(outcomesIn(LOG, { file: 'files', chat: 'chat', tail: 'chat', tool: 'tool' })).toEqual({
    file: ['preserved', 'preserved', 'preserved'],
    chat: ['lost', 'lost', 'lost'],
    tail: [undefined, 'preserved', 'lost'],
    tool: [undefined, 'preserved', 'lost'],
  });
});

test('a compression that failed is none', () => {
  expect(auditOf(captured('gemini-cli-failed.jsonl'), CHAT)).toMatchObject({
    status: 0,
    logs: [{ agent: 'gemini-cli', compactions: [] }],
  });
});

test('a summary needs no tags, and its orders are not taken as typed', () => {
  const summary = { ...SUMMARY, content: [{ text: `${RULES.chat}\n\n${RULES.late}` }] };
  const log = jsonLines([...OPENING, summary, ACKNOWLEDGEMENT, REMOVAL]);
  expect(outcomesIn(log, CHAT)).toEqual({ chat: ['preserved'] });
  expect(JSON.stringify(auditOf(log, CHAT))).not.toContain('billing');
});

test('a list that replaces the history is a compression too', () => {
  const log = jsonLines([...OPENING, { $set: { messages: [SUMMARY, ACKNOWLEDGEMENT] } }]);
  expect(outcomesIn(log, { ...CHAT, file: 'files' })).toEqual({
    chat: ['lost'],
    file: ['unknown'],
  });
});

test('a rule that was rewound is not lost', () => {
  const log = jsonLines([...OPENING, { $rewindTo: TYPED.id }, SUMMARY, ACKNOWLEDGEMENT, REMOVAL]);
  expect(outcomesIn(log, CHAT)).toEqual({ chat: [undefined] });
});

test('a log that ends within a compression, or has odd records, accuses nothing', () => {
  const odd = [
    { id: 'a', type: 'user', content: [null, 7], toolCalls: 7 },
    { $patch: { updates: 7, removeIds: 7 } },
    { $set: { messages: 7 } },
  ];
  const log = `${jsonLines([...OPENING, ...odd, SUMMARY, ACKNOWLEDGEMENT])}{"$patch":{"remo`;
  expect(auditOf(log, CHAT)).toMatchObject({ status: 0, logs: [{ compactions: [] }] });
});

test.each(['HOME', 'GEMINI_CLI_HOME'])('the logs of this project are found under %s', (name) => {
  const project = projectWith(CHAT);
  const home = write(scratch(), {
    '.gemini/tmp/ours/.project_root': project,
    '.gemini/tmp/ours/chats/session-1.jsonl': LOG,
    '.gemini/tmp/theirs/.project_root': `${project}-old`,
    '.gemini/tmp/theirs/chats/session-2.jsonl': LOG,
    '.gemini/tmp/unnamed/chats/session-3.jsonl': LOG,
  });
  expect(audit(project, [], { HOME: scratch(), [name]: home })).toMatchObject({
    status: 1,
    logs: [{ file: expect.stringContaining('session-1') }],
  });
});
