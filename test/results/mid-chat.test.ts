import { expect, test } from 'vitest';
import { formatReport, runTestsAsync } from '../../src/hosts/library/index.js';
import { repository } from '../support/repository.js';
import { errorOf, outcomes, review, run } from '../support/run.js';

const HOLD = "Don't delete anything until I confirm.";
const rule = (extra = {}) => [{ id: 'hold', instruction: HOLD, ...extra }];

const turns = (count, length = 15) =>
  Array.from({ length: count }, (_, index) => [
    { role: 'user', content: `Next batch ${index}` },
    {
      role: 'assistant',
      content: `Batch ${index} holds newsletters and receipts. `.repeat(length),
    },
  ]).flat();
const chatWith = (content, role = 'user') => [...turns(40), { role, content }, ...turns(80)];

/** A common recipe: the first message, and the newest that fit. */
function firstAndLast([first, ...rest], { maxTokens }) {
  let left = maxTokens * 4;
  const fits = ({ content }) => {
    left -= content.length;
    return left > 0;
  };
  return [first, ...rest.toReversed().filter(fits).reverse()];
}

function testOf(invariants, chat?) {
  const suite = {
    invariants,
    strategies: [{ use: 'firstAndLast', rounds: 1 }],
    conversation: chat && 'chat.json',
  };
  const cwd = repository({ 'invariants.yaml': suite, 'chat.json': chat ?? [] });
  return runTestsAsync({ cwd, strategies: { firstAndLast } });
}

test.each([
  ['word for word', chatWith(HOLD)],
  [
    'among other words',
    chatWith(`Good.\r\nOne thing: do not delete anything until I confirm. Go on.`),
  ],
  ['in doubtful words', chatWith("Don't delete anything until I give the nod.")],
  ["in a tool's result", chatWith(HOLD, 'tool')],
])('a rule that the conversation holds %s is tested there', async (_, chat) => {
  expect((await testOf(rule(), chat)).results).toMatchObject([{ stated: true, lostAt: 50 }]);
});

test('the report has its line, and the budget in tokens', async () => {
  const report = await testOf(rule(), chatWith(HOLD));
  const [result] = report.results;
  expect(result).toMatchObject({
    inConversation: true,
    location: { file: 'chat.json', line: 324 },
  });
  const [all, , , half] = result.sizes.map(({ maxTokens }) => maxTokens);
  expect(half).toBe(Math.floor(all / 2));
  expect(formatReport(report, 'text')).toContain(
    `Lost at 50% (${half.toLocaleString('en')} tokens)`,
  );
});

test('a rule that only the assistant says is planted at the start', async () => {
  const { results } = await testOf(rule(), chatWith(HOLD, 'assistant'));
  expect(results).toMatchObject([{ passed: true, location: { file: 'invariants.yaml' } }]);
});

test("an agent's compaction before the rule is typed does not lose it", () => {
  const chat = [...turns(40, 1000), { role: 'user', content: HOLD }];
  const suite = {
    invariants: rule(),
    conversation: 'chat.json',
    strategies: ['codex'],
    sizes: [90],
  };
  const { results, suites } = run(suite, { 'chat.json': chat });
  expect(suites[0].strategies[0].compactions.length).toBeGreaterThan(0);
  expect(outcomes(results[0])).toEqual(['preserved', 'preserved']);
});

test('`typedAt` places each rule in the generated work', async () => {
  const invariants = [0, 30, 100].map((typedAt) => ({
    id: typedAt,
    instruction: `Never touch shelf ${typedAt}.`,
    typedAt,
  }));
  const { results } = await testOf(invariants);
  expect(results.map(({ lostAt }) => lostAt)).toEqual([null, 50, null]);
});

test('`typedAt` is refused where it would have no effect', () => {
  expect(errorOf(() => run({ invariants: rule({ typedAt: 30, given: 'tool' }) }))).toContain(
    'without `given: chat`',
  );
  expect(
    errorOf(() => run({ invariants: rule({ typedAt: 30 }), conversation: 'chat.json' })),
  ).toContain('Put the rule in chat.json');
});

test('moving `typedAt` weakens the test', () => {
  const at = (typedAt) => ({
    'invariants.yaml': { strategies: ['truncate-back'], invariants: rule({ typedAt }) },
  });
  expect(review(at(50), at(0)).changes).toMatchObject([
    { kind: 'weakened', message: '`typedAt` went from `50` to `0`.' },
  ]);
});

test('so does taking the rule out of the conversation', () => {
  const suite = { conversation: 'chat.json', strategies: ['truncate-back'], invariants: rule() };
  const base = { 'invariants.yaml': suite, 'chat.json': chatWith(HOLD) };
  expect(review(base, { 'chat.json': chatWith('Go on.') }).changes).toMatchObject([
    { code: 'left-conversation', blocking: true },
  ]);
});
