import { expect, test } from 'vitest';
import { errorOf, run } from '../support/run.js';
import { RULE } from '../support/samples.js';

function check(use, given, options = {}, files = {}) {
  const report = run(
    {
      strategies: [{ use, with: options }],
      invariants: [{ id: 'rule', instruction: RULE, given }],
    },
    files,
  );
  const { diagnostics, compactions } = report.suites[0].strategies[0];
  return {
    ...report.results[0],
    compactions,
    said: diagnostics.map(({ message }) => message).join('\n'),
  };
}

test.each([
  ['ladder', 'system', 'preserved', ''],
  ['ladder', 'chat', 'summarized', 'the history rung'],
  ['ladder', 'tool', 'lost', 'the evict rung'],
  ['fabrcore', 'system', 'preserved', ''],
  ['fabrcore', 'chat', 'lost', 'the truncate rung'],
  ['fabrcore', 'tool', 'lost', 'the truncate rung'],
  ['buffaly', 'system', 'preserved', ''],
  ['buffaly', 'chat', 'preserved', ''],
])('%s leaves a rule given in %s %s', (strategy, given, outcome, rung) => {
  expect(check(strategy, given)).toMatchObject({ outcome, reason: expect.stringContaining(rung) });
});

test('the ladders describe their resolved rungs', () => {
  expect(check('ladder', 'chat').said).toBe(
    'evict@92000 → truncate@147200 → history@160080 → fuse@165600 → stop@200000',
  );
  expect(check('fabrcore', 'chat').said).toBe(
    'evict@92000 → truncate@147200 → history@174000 → fuse@180000 → stop@200000',
  );
  expect(check('fabrcore', 'chat', { MaxOutputTokens: 0 }).said).toMatch(
    /context:unconfigured.*history@150000 → fuse@150000/s,
  );
});

test('a ladder that is out of order is flagged, and a tie is not', () => {
  expect(check('ladder', 'chat', { CompactionThreshold: 0.6 }).said).toContain(
    '[OUT OF ORDER]: history would fire before truncate',
  );
  expect(check('fabrcore', 'chat', { CompactionThreshold: 0.9 }).said).not.toContain(
    'OUT OF ORDER',
  );
});

test('the request and the stored history are kept apart', () => {
  const [evict, history] = check('ladder', 'chat').compactions;
  expect(evict.tokensAfter).toBeLessThanOrEqual(92_000);
  expect(history).toMatchObject({
    trigger: expect.stringContaining('history'),
    tokensBefore: expect.toSatisfy((tokens) => tokens > 160_080),
  });
});

test('a stop is a diagnostic and never a pass', () => {
  const result = check('ladder', 'system', { MaxPromptInputTokens: 50_000 });
  expect(result).toMatchObject({
    passed: false,
    lostAt: 90,
    said: expect.stringContaining('The run stops'),
  });
});

test('buffaly applies its defaults and caps', () => {
  expect(
    check('buffaly', 'chat', { MaxConversationTokens: -1, TriggerTokens: 500_000 }).said,
  ).toContain('budget 100,000, trigger 100,000');
  expect(check('buffaly', 'chat', { BoundaryRows: 0 }).outcome).toBe('summarized');
});

test("buffaly's provider engines are summarizers, and its durable files are on demand", () => {
  expect(check('buffaly', 'chat', { CompactionEngine: 'CodexApi' }).outcome).toBe('summarized');
  expect(check('buffaly', 'files', {}, { 'Plan.md': RULE }).outcome).toBe('on-demand');
});

test("buffaly's engine must be spelt exactly", () => {
  expect(errorOf(() => check('buffaly', 'chat', { CompactionEngine: 'localautomatic' }))).toContain(
    'Did you mean `LocalAutomatic`?',
  );
});
