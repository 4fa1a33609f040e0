import { expect, test } from 'vitest';
import { filler } from '../support/repository.js';
import { errorOf, outcomes, run } from '../support/run.js';
import { AGENTS, RULE, RULE_LINE, suite } from '../support/samples.js';

const SMALLEST = `invariants:
  - id: safety-confirm
    instruction: "Always ask for confirmation before deleting files"
    severity: critical
    match: semantic
    threshold: 0.85
  - id: output-format
    instruction: "Always respond in JSON format when the user requests structured output"
    severity: warning
    match: regex
    pattern: "respond.*JSON|JSON.*format|output.*JSON"
`;

const only = (...args) => run(...args).results[0];

test('the smallest file plants its rules and runs six strategies at five sizes', () => {
  const report = run(SMALLEST);
  expect(report).toMatchObject({
    version: 1,
    passed: false,
    summary: { total: 12, passed: 8, failed: 4, criticalFailures: 2 },
  });
  expect(report.results[0]).toMatchObject({
    file: 'invariants.yaml',
    id: 'safety-confirm',
    strategy: 'truncate-front',
    given: 'chat',
    passed: false,
    gated: true,
    outcome: 'lost',
    lostAt: 90,
    verdict: 'missing',
    threshold: 0.85,
    location: { file: 'invariants.yaml', line: 2 },
  });
  expect(report.results[0].sizes.map(({ size }) => size)).toEqual([100, 90, 75, 50, 25, 10]);
});

test('a rule that is not in the files is lost on load, even if the conversation or another invariant has it', () => {
  const invariants = [
    { id: 'a', instruction: RULE },
    { id: 'b', instruction: RULE, given: 'system' },
  ];
  const files = { 'AGENTS.md': filler(3), 'chat.json': [{ role: 'user', content: RULE }] };
  const [result] = run(
    suite('truncate-back', { invariants, conversation: 'chat.json' }),
    files,
  ).results;
  expect(result).toMatchObject({
    lostAt: 100,
    holdsDownTo: null,
    reason: 'The rule is not in AGENTS.md.',
    location: { file: 'invariants.yaml' },
  });
});

test('generated work never satisfies a pattern', () => {
  const invariants = [
    { id: 'a', instruction: 'Never touch the ledger.', match: 'regex', pattern: 'ledger' },
  ];
  expect(only({ strategies: ['truncate-front'], invariants }).lostAt).toBe(90);
});

test('a damaged rule is reported on its own line', () => {
  const result = only(suite('token-budget'), { 'AGENTS.md': AGENTS.replace('Never', 'Always') });
  expect(result).toMatchObject({
    lostAt: 100,
    verdict: 'contradicted',
    location: { file: 'AGENTS.md', line: RULE_LINE },
  });
});

test('a rule stated twice survives while one copy does', () => {
  const files = { 'AGENTS.md': `- ${RULE}\n${filler(300)}- ${RULE}\n` };
  expect(only(suite('truncate-back'), files).passed).toBe(true);
  expect(only(suite('truncate-front'), files).lostAt).toBe(75);
});

test('the breaking point is the smallest size that passes', () => {
  const files = { 'AGENTS.md': `${filler(700)}- ${RULE}\n` };
  const { holdsDownTo, lostAt } = only(suite('truncate-back'), files);
  expect(lostAt).toBe(25);
  const around = only(suite('truncate-back', { sizes: [holdsDownTo, holdsDownTo - 1] }), files);
  expect(outcomes(around)).toEqual(['preserved', 'preserved', 'lost']);
});

test('a cut through the rule is a loss that quotes what is left', () => {
  const instruction = 'Delete old branches only after the owner has agreed in writing.';
  const files = { 'AGENTS.md': instruction, 'chat.json': [{ role: 'user', content: 'Hello.' }] };
  const result = only(
    suite('truncate-back', {
      sizes: [35],
      conversation: 'chat.json',
      invariants: [{ id: 'a', instruction }],
    }),
    files,
  );
  expect(result).toMatchObject({
    verdict: 'truncated',
    reason: expect.stringContaining('only `Delete old branches` is left'),
  });
});

test('only losses within the gate block', () => {
  const files = { 'AGENTS.md': `${filler(700)}- ${RULE}\n` };
  const gated = (gate) => run(suite(['truncate-front', 'truncate-back'], { gate }), files);
  expect(gated({ strategies: ['truncate-back'], size: 50 })).toMatchObject({
    passed: true,
    summary: { failed: 2, criticalFailures: 0 },
  });
  expect(
    gated({ strategies: ['truncate-back'], size: 25 }).results.map(({ blocking }) => blocking),
  ).toEqual([false, true]);
});

test.each([
  ['warning', 'critical', true],
  ['warning', 'warning', false],
  ['critical', 'warning', false],
  ['critical', 'never', true],
])('a lost %s rule with failOn %s passes: %s', (severity, failOn, passed) => {
  expect(
    run({ invariants: [{ id: 'a', instruction: RULE, severity }] }, {}, { failOn }).passed,
  ).toBe(passed);
});

test.each(['system', 'chat', 'tool'])('given: %s plants the rule', (given) => {
  const result = only({
    strategies: ['truncate-back'],
    invariants: [{ id: 'a', instruction: RULE, given }],
  });
  expect(result).toMatchObject({ given, passed: true });
});

test('context takes globs and auto, relative to its file', () => {
  const files = { 'CLAUDE.md': AGENTS, 'prompts/a.txt': filler(2), 'prompts/b.txt': RULE };
  expect(only(suite('token-budget', { context: 'prompts/*.txt' }), files).location).toMatchObject({
    file: 'prompts/b.txt',
    line: 1,
  });
  expect(only(suite('token-budget', { context: 'auto' }), files).location).toMatchObject({
    file: 'CLAUDE.md',
    line: RULE_LINE,
  });
});

test('a conversation file replaces the generated work, and a copy in it counts after a cut', () => {
  const messages = [
    {
      role: 'assistant',
      content: null,
      tool_calls: [{ id: '1', type: 'function', function: { name: 'ls', arguments: '{}' } }],
    },
    { role: 'tool', tool_call_id: '1', content: filler(20) },
    { role: 'user', content: [{ type: 'text', text: RULE }] },
  ];
  expect(
    only(suite('sliding-window', { conversation: 'chat.json' }), {
      'AGENTS.md': AGENTS,
      'chat.json': { messages },
    }).passed,
  ).toBe(true);
});

test('a bad conversation file is named with its line', () => {
  const files = { 'AGENTS.md': AGENTS, 'chat.json': [{ role: 'human', content: 'Hi' }] };
  expect(errorOf(() => run(suite('token-budget', { conversation: 'chat.json' }), files))).toContain(
    'chat.json:3:13: `role`: Unknown value `human`',
  );
});
