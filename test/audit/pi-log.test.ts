import { join } from 'node:path';
import { expect, test } from 'vitest';
import { jsonLines } from '../support/logs.js';
import { scratch, write } from '../support/repository.js';
import { audit, captured, outcomesIn, projectWith, RULES, recordsIn } from './captured.js';

const LOG = captured('pi.jsonl');
const changed = (change) => jsonLines(recordsIn(LOG).map(change));
const withEdit = (fields) =>
  changed((entry) => (entry.type === 'context_edit' ? { ...entry, ...fields } : entry));

test('the logged prompt counts, and the tail of one compaction is summarized by the next', () => {
  expect(outcomesIn(LOG, { file: 'files', chat: 'chat', tail: 'chat', tool: 'tool' })).toEqual({
    file: ['preserved', 'preserved'],
    chat: ['lost', 'lost'],
    tail: ['preserved', 'lost'],
    tool: ['preserved', 'lost'],
  });
});

test.each([
  ['replaces it', {}, 'lost'],
  ['removes it', { replacement: null }, 'lost'],
  ['keeps its words', { replacement: { content: [{ text: RULES.late }] } }, 'preserved'],
  ['is of another entry', { targetId: 'other' }, 'preserved'],
])('a rule in the tail, with a context_edit that %s', (_, fields, outcome) => {
  expect(outcomesIn(withEdit(fields), { late: 'chat' }).late[0]).toBe(outcome);
});

test.each([
  [undefined, 'unknown'],
  [{ sections: 7 }, 'unknown'],
  [{ sections: { preamble: 'Help.', project_context: null } }, 'lost'],
])('with the prompt %j in a compaction, a rule of AGENTS.md is %s', (systemMessage, outcome) => {
  const log = changed((entry) => ({ ...entry, systemMessage }));
  expect(outcomesIn(log, { file: 'files' })).toEqual({ file: [outcome, outcome] });
});

test.each([
  ['HOME', '.'],
  ['PI_CODING_AGENT_DIR', '.pi/agent'],
  ['PI_CODING_AGENT_SESSION_DIR', '.pi/agent/sessions/--ours--'],
])('the logs of this project are found under %s', (name, folder) => {
  const project = projectWith({ chat: 'chat' });
  const home = write(scratch(), {
    '.pi/agent/sessions/--ours--/1.jsonl': changed((entry) => ({ ...entry, cwd: project })),
    '.pi/agent/sessions/--theirs--/2.jsonl': LOG,
  });
  expect(audit(project, [], { HOME: scratch(), [name]: join(home, folder) })).toMatchObject({
    status: 1,
    logs: [{ file: expect.stringContaining('1.jsonl') }],
  });
});
