import { isWorse } from '../config/invariant.js';
import type { Result } from '../results/report.js';
import { causeOf } from './causes.js';
import { type Declared, resultOf, sameOptions, twinOf } from './counterparts.js';
import type { Hunk } from './hunks.js';

/** A result with what the change did to it. `before` is the same invariant in the base, if it was there. */
export function compared(
  result: Result,
  after: Declared,
  before: Declared | undefined,
  hunksIn: (file: string) => Hunk[],
): Result {
  const entry = after.suite.strategies.find(({ name }) => name === result.strategy);
  const twin = entry && before && twinOf(entry, before.suite.strategies);
  const old = before && resultOf(before, entry ? twin?.name : result.strategy);
  if (result.passed) return { ...result, change: old && !old.passed ? 'fixed' : 'unchanged' };
  if (old && !old.passed && !isWorseThan(result, old)) return { ...result, change: 'existing' };

  const strategyBefore = before?.summary?.strategies.find(({ name }) => name === twin?.name);
  const strategyAfter = after.summary?.strategies.find(({ name }) => name === result.strategy);
  if (!old || !entry || !twin || !strategyBefore || !strategyAfter) return { ...result, change: 'new' };
  if (result.stated && !sameOptions(entry, twin)) {
    const [key] =
      Object.entries(entry.options.value as object).find(
        ([name, value]) => value !== (twin.options.value as Record<string, unknown>)[name],
      ) ?? [];
    const message = `This change sets other options for ${entry.name}.`;
    return {
      ...result,
      change: 'new',
      cause: { message, location: entry.options.at(key ? [key] : []), addedLines: key ? 1 : 0 },
    };
  }
  const isSameRule = old.instruction === result.instruction || result.stated;
  const cause = isSameRule
    ? causeOf({ before: old, after: result, strategyBefore, strategyAfter, hunksIn })
    : undefined;
  return { ...result, change: 'new', cause: cause ?? null };
}

function isWorseThan(now: Result, old: Result): boolean {
  const isMoreDamaged = !now.stated && (old.stated || (old.verdict !== now.verdict && now.verdict !== 'weakened'));
  const isWorseAtSomeSize = now.sizes.some(({ size, outcome }) => {
    const earlier = old.sizes.find((cell) => cell.size === size);
    return earlier !== undefined && isWorse(outcome, now.require) && isWorse(outcome, earlier.outcome);
  });
  return isMoreDamaged || (old.outcome === 'unknown' && now.outcome === 'lost') || isWorseAtSomeSize;
}
