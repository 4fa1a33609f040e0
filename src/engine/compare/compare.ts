import { isWorse } from '../../config/invariant.js';
import type { Result, StrategySummary } from '../report/report.js';
import { causeOf } from './causes.js';
import { earlierTwin, sameOptions } from './counterparts.js';
import type { Hunk } from './hunks.js';
import { type Declared, resultOf, resultsOf } from './revision.js';

/** A result with what the change did to it. `before` is the same invariant in the base, if it was there. */
export function compared(
  result: Result,
  after: Declared,
  before: Declared | undefined,
  hunksIn: (file: string) => Hunk[],
): Result {
  const { entry, twin, old, known } = pastOf(result, after, before);
  if (result.passed) return { ...result, change: old && !old.passed ? 'fixed' : 'unchanged' };

  const strategyBefore = before?.summary?.strategies.find(({ name }) => name === twin?.name);
  const strategyAfter = after.summary?.strategies.find(({ name }) => name === result.strategy);
  const isTrusted = before !== undefined && !mayHaveMissed(before, strategyBefore, result);
  if (known && !known.passed && isTrusted && !isWorseThan(result, known))
    return { ...result, change: 'existing' };
  if (!old || !entry || !twin || !strategyBefore || !strategyAfter)
    return { ...result, change: 'new' };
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

/** A result's strategy in the head and in the base, its `old` result there, and the `known` one to weigh a loss against. */
function pastOf({ strategy, stated }: Result, after: Declared, before?: Declared) {
  const entry = after.suite.strategies.find(({ name }) => name === strategy);
  const twin = entry && before && earlierTwin(entry, before, after);
  const old = before && resultOf(before, entry ? twin?.name : strategy);
  // A strategy that the change adds is not to blame for a rule that the files had lost already.
  const known = !before || twin || stated ? old : resultsOf(before).find((one) => !one.stated);
  return { entry, twin, old, known };
}

/** Whether this change is what took the rule out of the files, or damaged its wording. */
export function isNewDamage(result: Result, after: Declared, before?: Declared): boolean {
  if (result.stated) return false;
  const { known } = pastOf(result, after, before);
  return !known || isWorseThan(result, known);
}

/** A generated file, a package or a submodule may have held the rule, and the base's tree would not show it. */
function mayHaveMissed(
  { borrowed = [] }: Declared,
  strategy: StrategySummary | undefined,
  loss: Result,
): boolean {
  if (!strategy) return false;
  const { files, diagnostics } = strategy;
  const hasGap =
    files.length === 0 || diagnostics.some(({ level, at }) => level === 'warning' && at);
  return (
    (!loss.stated && loss.verdict === 'missing' && hasGap) ||
    [...files, loss.location.file].some((file) => borrowed.includes(file))
  );
}

/** Wrapping, emphasis and letter case aside. */
const wordingOf = ({ verdict, evidence, difference }: Result): string =>
  `${verdict} ${evidence} ${difference}`.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

function isWorseThan(now: Result, old: Result): boolean {
  // Two kinds of damage cannot be ranked, so any new wording of a damaged rule is looked at.
  if (!now.stated) return old.stated || wordingOf(now) !== wordingOf(old);
  const isWorseAtSomeSize = now.sizes.some(({ size, outcome }) => {
    const earlier = old.sizes.find((cell) => cell.size === size)?.outcome;
    const wasFine = old.holdsDownTo === null ? size > (old.lostAt ?? 0) : size >= old.holdsDownTo;
    return isWorse(outcome, now.require) && (earlier ? isWorse(outcome, earlier) : wasFine);
  });
  return (old.outcome === 'unknown' && now.outcome === 'lost') || isWorseAtSomeSize;
}
