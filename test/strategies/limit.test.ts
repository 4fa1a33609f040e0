import { expect, test } from 'vitest';
import { errorOf, review, run } from '../support/run.js';
import { RULE } from '../support/samples.js';

const INVARIANTS = [{ id: 'rule', instruction: RULE, given: 'files' }];
const suiteOf = (options, context = ['prompt.md']) => ({
  context,
  strategies: [{ use: 'limit', with: options }],
  invariants: INVARIANTS,
});
const resultOf = (options, files) => run(suiteOf(options, Object.keys(files)), files).results[0];

/** Lines of 10 characters and 11 bytes, with the line break. */
const lines = (count) => 'Café one.\n'.repeat(count);
const TEXT = `${lines(10)}${RULE}\n${lines(20)}`;

test.each([
  [{ characters: 125 }, 'preserved'],
  [{ characters: 123 }, 'lost'],
  [{ bytes: 135 }, 'preserved'],
  [{ bytes: 133 }, 'lost'],
  [{ lines: 11 }, 'preserved'],
  [{ lines: 10 }, 'lost'],
  [{ tokens: 32 }, 'preserved'],
  [{ tokens: 30 }, 'lost'],
  [{ lines: 21, keep: 'end' }, 'preserved'],
  [{ lines: 20, keep: 'end' }, 'lost'],
  [{ characters: 226, keep: 'end' }, 'preserved'],
  [{ characters: 225, keep: 'end' }, 'lost'],
  [{ lines: 22, keep: 'both' }, 'preserved'],
  [{ lines: 20, keep: 'both' }, 'lost'],
  [{ lines: 200, characters: 100 }, 'lost'],
  [{ lines: 5, characters: 25_000 }, 'lost'],
  [{ lines: 31, keep: 'both' }, 'preserved'],
])('%j leaves the rule %s', (options, outcome) => {
  expect(resultOf(options, { 'prompt.md': TEXT }).outcome).toBe(outcome);
});

test('the files share the limit, in their order', () => {
  const files = { 'a.md': lines(10), 'b.md': `${RULE}\n` };
  expect(resultOf({ lines: 11 }, files).outcome).toBe('preserved');
  expect(resultOf({ lines: 10 }, files).outcome).toBe('lost');
  expect(resultOf({ lines: 1, keep: 'end' }, files).outcome).toBe('preserved');
});

test('a carriage return is a character, and no line', () => {
  const files = { 'prompt.md': TEXT.replaceAll('\n', '\r\n') };
  expect(resultOf({ characters: 125 }, files).outcome).toBe('lost');
  expect(resultOf({ lines: 11 }, files).outcome).toBe('preserved');
});

test('of a program, only the strings count', () => {
  const files = { 'server.ts': `${'// A long comment.\n'.repeat(50)}serve(\`${TEXT}\`);\n` };
  expect(resultOf({ characters: 125 }, files).outcome).toBe('preserved');
  expect(resultOf({ characters: 110 }, files).outcome).toBe('lost');
});

test('a loss says how far the rule must move, and a pass how near it is', () => {
  expect(resultOf({ lines: 8 }, { 'prompt.md': TEXT })).toMatchObject({
    lostAt: 100,
    reason: 'The limit keeps the first 8 lines, and the text has 31 lines.',
    fix: 'Move the rule at least 3 lines nearer the start, or shorten the text.',
  });
  expect(resultOf({ lines: 12 }, { 'prompt.md': TEXT }).headroom).toMatchObject({
    amount: 1,
    limit: 12,
  });
});

test('raising the limit in the change that needs it is a weakening', () => {
  const base = { 'invariants.yaml': suiteOf({ lines: 11 }), 'prompt.md': TEXT };
  const change = { 'invariants.yaml': suiteOf({ lines: 50 }), 'prompt.md': lines(5) + TEXT };
  expect(review(base, change).changes).toMatchObject([{ kind: 'weakened' }]);
});

test('it needs a limit and a context, and says that it does not test planted rules', () => {
  const files = { 'prompt.md': TEXT };
  expect(errorOf(() => run(suiteOf({}), files))).toMatch(/invariants.yaml:\d+.*needs `characters`/);
  expect(errorOf(() => run(suiteOf({ lines: 1 }, 'auto'), files))).toContain('there are none');
  const planted = { ...suiteOf({ lines: 1 }), invariants: [{ ...INVARIANTS[0], given: 'chat' }] };
  expect(run(planted, files).suites[0].strategies[0].diagnostics).toMatchObject([
    { code: 'limit-skips-conversation' },
  ]);
});

test("a program's strings are not known to be cut in the order of the file", () => {
  const files = { 'prompt.py': `SAFETY = "${RULE}"\nINTRO = "You help with the shop."\n` };
  const diagnosticsAt = (characters) =>
    run(suiteOf({ characters }, ['prompt.py']), files).suites[0].strategies[0].diagnostics;
  expect(diagnosticsAt(40)).toMatchObject([{ code: 'limit-on-program', level: 'warning' }]);
  expect(diagnosticsAt(400)).toEqual([]);
});
