import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { scorePreservation } from '../../src/hosts/library/index.js';
import { CHECKS } from '../../src/matching/checks/checks.js';

const score = (instruction, text) => scorePreservation({ id: 'rule', instruction }, text);

describe.each(CHECKS)('$id', ({ id, valid, invalid }) => {
  test.each(valid)('keeps %j in %j', (rule, text) => {
    expect(score(rule, text)).toMatchObject({ preserved: true, check: null });
  });

  test.each(invalid)('refuses %j in %j', (rule, text) => {
    expect(score(rule, text)).toMatchObject({ preserved: false, check: id });
  });
});

test('the manual lists every check with its message, in order', () => {
  const manual = readFileSync(new URL('../../.github/MATCHER.md', import.meta.url), 'utf8');
  const listed = Array.from(manual.matchAll(/^\| `([a-z-]+)` \| ([^|]+) \|/gm), (row) =>
    row.slice(1),
  );
  expect(listed).toEqual(CHECKS.map(({ id, message }) => [id, message]));
});
