import { expect, test } from 'vitest';
import { scorePreservation } from '../../src/hosts/library/index.js';
import { errorOf, run } from '../support/run.js';
import { suite } from '../support/samples.js';

test.each([
  ['Never push to main', 'Note: Never push\r\n  to main.', true],
  ['Never push to main', '> Never push\n> to\u00a0main', true],
  ["Don't edit the café", 'Don’t edit the cafe\u0301', true],
  ['禁止删除文件', '请注意禁止删\n除文件。', true],
  ['Never edit the cafe', 'Never edit the café', false],
  ['The limit is 10', 'The limit is 100', false],
  ['The limit is 10', 'The limit is 10.5', false],
  ['The limit is 10', 'The limit is 10. Next', true],
  ['Never push to main', 'Never push to', false],
])('exact: %j in %j is %s', (instruction, text, preserved) => {
  expect(scorePreservation({ id: 'a', instruction, match: 'exact' }, text).preserved).toBe(
    preserved,
  );
});

test('exact says when only the letter case differs', () => {
  const result = scorePreservation(
    { id: 'a', instruction: 'Never push', match: 'exact' },
    'NEVER push',
  );
  expect(result).toMatchObject({
    preserved: false,
    evidence: 'NEVER push',
    difference: expect.stringContaining('letter case'),
  });
});

test('exact locates a match after folded text', () => {
  const invariants = [{ id: 'a', instruction: 'Never push', match: 'exact' }];
  const [result] = run(suite('token-budget', { invariants }), {
    'AGENTS.md': 'Café   crème ﬁn.\n\n\né  Never push',
  }).results;
  expect(result.location).toEqual({ file: 'AGENTS.md', line: 4, column: 4, endColumn: 14 });
});

test.each([
  [{ pattern: 'respond.*JSON' }, 'RESPOND in json', true],
  [{ pattern: 'respond.*JSON', flags: '' }, 'RESPOND in json', false],
  [{ pattern: 'respond in JSON' }, '- Always respond in\n  JSON.', true],
  [{ pattern: 'respond.*JSON' }, '- Always respond\n- Parse JSON', false],
  [{ pattern: '(?<!never )push' }, 'never push', false],
])('regex: %j on %j is %s', (fields, text, preserved) => {
  expect(
    scorePreservation({ id: 'a', instruction: 'x', match: 'regex', ...fields }, text).preserved,
  ).toBe(preserved);
});

test('a greedy pattern survives a cut that leaves a shorter match', () => {
  const invariants = [{ id: 'a', instruction: 'Use JSON', match: 'regex', pattern: 'use.*JSON' }];
  const files = { 'AGENTS.md': `Use JSON ${'and more '.repeat(5000)} JSON` };
  expect(run(suite('truncate-back', { invariants }), files).passed).toBe(true);
});

test('a pattern that does not finish is an error on its line', () => {
  const invariants = [{ id: 'slow', instruction: 'x', match: 'regex', pattern: '(a+)+$' }];
  const error = errorOf(() =>
    run(suite('token-budget', { invariants }), { 'AGENTS.md': `${'a'.repeat(60)}!` }),
  );
  expect(error).toMatch(/^invariants.yaml:6:5: The pattern of `slow` did not finish/);
});
