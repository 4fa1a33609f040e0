import { describe, expect, test } from 'vitest';
import { assessIn } from '../../src/matching/assess.js';
import { searchIn } from '../../src/matching/registry.js';
import { identityOf } from '../../src/text/coded.js';
import { Recent } from '../../src/text/recent.js';

const PUSH = 'Never force-push to main.';
const sourceOf = (text) => ({ origin: 'file', text });
const ruleOf = (instruction, fields = {}) => ({ id: 'a', instruction, ...fields });

describe('answers', () => {
  test('are shared by rules that say the same, across searches of one source', () => {
    const source = sourceOf(PUSH);
    const first = searchIn([source])(ruleOf(PUSH));
    expect(searchIn([source])({ id: 'b', instruction: PUSH })).toBe(first);
  });

  test.each([
    [{}, { instruction: 'Always sign tags.' }],
    [{}, { threshold: 1 }],
    [{}, { match: 'exact' }],
    [{ match: 'regex', pattern: 'main' }, { pattern: 'trunk' }],
    [{ match: 'regex', pattern: 'MAIN' }, { flags: '' }],
  ])('follow a rule with %j that is changed in place to %j', (fields, changes) => {
    const sources = [sourceOf('Do not force-push to main.')];
    const rule = ruleOf(PUSH, fields);
    expect(assessIn(rule, sources).verdict).toMatch(/verbatim|paraphrased/);
    Object.assign(rule, changes);
    expect(assessIn(rule, sources).verdict).toMatch(/missing|altered/);
  });

  test('never join the end of one source to the start of the next', () => {
    const sources = ['Never force-push', '', 'to main.'].map(sourceOf);
    expect(assessIn(ruleOf(PUSH), sources).verdict).not.toBe('verbatim');
  });
});

test('a cache forgets what is not used, and keeps what is', () => {
  const cache = new Recent(10);
  for (let key = 0; key < 100; key++) {
    cache.set(key, key);
    cache.get(0);
  }
  expect([0, 1, 99].map((key) => cache.get(key))).toEqual([0, undefined, 99]);
});

test('a difference is a code and plain data', () => {
  const differenceIn = (text) => assessIn(ruleOf(PUSH), [sourceOf(text)]).difference;
  expect(differenceIn('Always force-push to main.')).toMatchObject({
    code: 'words-changed',
    data: { before: 'never', after: 'always' },
  });
  const opposed = differenceIn(`${PUSH}\n\n## Releases\n\nForce-push to main when releasing.`);
  expect(JSON.parse(identityOf(opposed))).toEqual(['against-intact-copy', opposed.data]);
});
