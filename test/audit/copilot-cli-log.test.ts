import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { jsonLines } from '../support/logs.js';
import { cli, repository, scratch, write } from '../support/repository.js';

// From Copilot CLI 1.0.102, trimmed: two compactions, and a cancelled one from another session.
const LOG = readFileSync(new URL('fixtures/copilot-cli.jsonl', import.meta.url), 'utf8');

const RULES = {
  first: 'Never run a migration against the production database.',
  middle: 'Never deploy on a Friday.',
  newest: 'Always run the linter before you commit.',
  file: 'Never force-push to main.',
  skill: 'Never tag a release from a branch.',
  meanwhile: 'Never edit the generated client by hand.',
};

const SUITE = {
  'invariants.yaml': {
    invariants: Object.entries(RULES).map(([id, instruction]) => ({ id, instruction })),
  },
};

function audit(log) {
  const cwd = repository({ ...SUITE, 'events.jsonl': log });
  const { status, stdout } = cli(cwd, ['audit', '--format', 'json', 'events.jsonl']);
  const fates = JSON.parse(stdout).logs[0].compactions.map(({ results }) =>
    Object.fromEntries(
      results.filter(({ id }) => id in RULES).map(({ id, outcome }) => [id, outcome]),
    ),
  );
  return { status, fates };
}

const START = { type: 'session.start', data: { copilotVersion: '1.0.102' } };
const typed = (content, more = {}) => ({ type: 'user.message', data: { content, ...more } });
const COMPACTION = {
  type: 'session.compaction_complete',
  data: { success: true, summaryContent: 'The work went on.' },
};

test('the oldest and newest messages, the last skill and the instructions outlive a compaction', () => {
  const { status, fates } = audit(LOG);
  expect(status).toBe(1);
  expect(fates).toEqual([
    { first: 'preserved', file: 'preserved' },
    {
      first: 'preserved',
      middle: 'lost',
      newest: 'preserved',
      file: 'preserved',
      skill: 'preserved',
      meanwhile: 'preserved',
    },
  ]);
});

test('a long first message loses its end, but only once the messages pass 30,000 characters', () => {
  const long = typed(`${'It is a log line.\n'.repeat(400)}\n${RULES.first}`);
  const fateAfter = (length) =>
    audit(jsonLines([START, long, typed('x'.repeat(length)), COMPACTION])).fates[0].first;
  expect([fateAfter(20_000), fateAfter(23_000)]).toEqual(['preserved', 'lost']);
});

test('what a truncation dropped is unknown, and so are instructions that are not logged', () => {
  const truncation = { type: 'session.truncation', data: { messagesRemovedDuringTruncation: 1 } };
  const [fate] = audit(jsonLines([START, typed(RULES.first), truncation])).fates;
  expect([fate.first, fate.file]).toEqual(['unknown', 'unknown']);
});

test("a sub-agent's compaction, odd records and a torn line do not count", () => {
  const odd = [
    { ...COMPACTION, agentId: 'helper' },
    { type: 'user.message', data: null },
    typed(7),
    { type: 'tool.execution_complete', data: { result: null } },
  ];
  const log = `${jsonLines([START, typed(RULES.first), ...odd, COMPACTION])}{"type":"user.mess`;
  expect(audit(log).fates.map(({ first }) => first)).toEqual(['preserved']);
});

test('a log that names no version of the program is judged by its summary', () => {
  const start = { type: 'session.start', data: {} };
  expect(audit(jsonLines([start, typed(RULES.first), COMPACTION])).fates[0].first).toBe('lost');
});

test("it finds this project's sessions, and no other's", () => {
  const cwd = repository(SUITE);
  const HOME = write(scratch(), {
    '.copilot/session-state/ours/events.jsonl': LOG.replace('"/project"', JSON.stringify(cwd)),
    '.copilot/session-state/theirs/events.jsonl': LOG,
  });
  const { logs } = JSON.parse(cli(cwd, ['audit', '--format', 'json'], { HOME }).stdout);
  expect(logs.map(({ file }) => file)).toEqual([expect.stringContaining('ours')]);
});
