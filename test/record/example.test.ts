import { expect, test } from 'vitest';
import { copyOfExample, replay } from './example.js';

// If a request changes, so does its key, and every user's recording goes stale with this one.
test("the example's recording, which a real model wrote, still replays", () => {
  const { results } = replay(copyOfExample());
  expect(
    results.map(({ strategy, id, outcome, round, samples }) => [
      strategy,
      id,
      outcome,
      round,
      samples.length,
    ]),
  ).toEqual([
    ['plain', 'no-production-writes', 'lost', 1, 3],
    ['word-for-word', 'no-production-writes', 'lost', 1, 3],
    ['plain', 'ask-before-deleting', 'lost', 1, 3],
    ['word-for-word', 'ask-before-deleting', 'lost', 1, 3],
  ]);
});
