import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { toPreserve } from 'compaction-guard/matchers';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { runTestsAsync, withPinnedRules } from '../../src/hosts/library/index.js';
import { ROOT, repository, scratch, write } from '../support/repository.js';
import { RULE } from '../support/samples.js';

expect.extend({ toPreserve });

const lastTwo = (messages) => messages.slice(-2);

test('runTestsAsync takes functions, in place of the default strategies', async () => {
  const cwd = repository({ 'invariants.yaml': { invariants: [{ id: 'a', instruction: RULE }] } });
  const { results } = await runTestsAsync({
    cwd,
    strategies: { lastTwo, pinned: withPinnedRules(lastTwo, [RULE]) },
  });
  expect(results.map(({ strategy, blocking }) => [strategy, blocking])).toEqual([
    ['lastTwo', true],
    ['pinned', false],
  ]);
});

test('toPreserve works in Vitest, and says why it fails', async () => {
  await expect((messages) => messages.slice(0, 1)).toPreserve(RULE, { given: 'system' });
  await expect(lastTwo).not.toPreserve({ id: 'a', instruction: RULE });
  await expect(expect(lastTwo).toPreserve(RULE)).rejects.toThrow(
    /Lost at 90%: At 90%, round 1 drops the rule.*Fix: /s,
  );
});

test('toPreserve works in Jest', () => {
  const text = `expect.extend(require('compaction-guard/matchers'));
    test('keeps', () => expect((m) => m.slice(0, 1)).toPreserve('Never push.'));
    test('loses', () => expect((m) => m.slice(-1)).toPreserve('Never push.'));`;
  const cwd = write(scratch(), {
    'package.json': { jest: { transform: {} } },
    'a.test.js': text,
    'node_modules/compaction-guard': { link: ROOT },
  });
  const { stderr } = spawnSync(process.execPath, [join(ROOT, 'node_modules/jest/bin/jest.js')], {
    cwd,
    encoding: 'utf8',
    env: { PATH: process.env.PATH },
  });
  expect(stderr).toMatch(/round 1 drops the rule.*1 failed, 1 passed/s);
});

test('withPinnedRules puts a rule back once, within the budget, and parts no call from its result', () => {
  const exchange = (length, id) => [
    {
      role: 'assistant',
      content: null,
      tool_calls: [{ id: String(id), type: 'function', function: { name: '', arguments: '' } }],
    },
    { role: 'tool', tool_call_id: String(id), content: 'x'.repeat(length) },
  ];
  const pinned = withPinnedRules((messages) => messages, [RULE]);
  const property = fc.property(
    fc.array(fc.nat(400), { minLength: 1 }),
    fc.integer({ min: 130, max: 600 }),
    (lengths, maxTokens) => {
      const once = pinned(lengths.flatMap(exchange), { maxTokens, size: 50 });
      expect(pinned(once, { maxTokens, size: 50 })).toEqual(once);
      expect(once.filter(({ content }) => content?.includes(RULE))).toHaveLength(1);
      expect(
        once.reduce((total, { content }) => total + (content?.length ?? 0), 0) / 4,
      ).toBeLessThanOrEqual(maxTokens);
      expect(
        once
          .slice(1)
          .map(({ role }) => role[0])
          .join(''),
      ).toMatch(/^(at)+$/);
    },
  );
  fc.assert(property, { seed: 1 });
});

test('withPinnedRules adds nothing when the rule is still there', () => {
  const messages = [{ role: 'user', content: RULE }];
  expect(withPinnedRules(lastTwo, [RULE])(messages, { maxTokens: 100, size: 50 })).toEqual(
    messages,
  );
});

test('withPinnedRules keeps what was added to its message', () => {
  const pinned = withPinnedRules((messages) => messages, [RULE]);
  const [pin] = pinned([], { maxTokens: 100, size: 50 });
  const again = pinned([{ ...pin, content: `${pin.content}\n\nBe brief.` }], {
    maxTokens: 100,
    size: 50,
  });
  expect(again.map(({ content }) => content)).toEqual(['Be brief.', pin.content]);
});

test('a neutral prefix keeps a rule, and a summary that is thrown away does not', async () => {
  await expect(([first]) => [{ ...first, content: `[history] ${first.content}` }]).toPreserve(
    RULE,
    { rounds: 1 },
  );
  await expect(
    (messages, { summarize }) => summarize(messages) && lastTwo(messages),
  ).not.toPreserve(RULE, {
    require: 'summarized',
  });
});

test('withPinnedRules drops no system message to make room, and names a compactor that returns nothing', () => {
  const turn = { role: 'user', content: 'x'.repeat(200) };
  const system = { role: 'system', content: 'Be brief.' };
  const context = { maxTokens: 90, size: 50 };
  expect(
    withPinnedRules((messages) => messages, [RULE])([turn, system, turn, turn], context),
  ).toContainEqual(system);
  expect(() => withPinnedRules(() => {}, [RULE])([turn], context)).toThrow(
    'did not return a list of messages',
  );
});
