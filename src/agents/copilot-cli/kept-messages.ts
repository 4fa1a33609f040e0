// Which of the user's messages a compaction repeats before its summary. The log does not show them.
import { sum } from '../../compaction/message.js';

/** In characters. If all the messages fit in both budgets together, all are kept. */
export const OLDEST_BUDGET = 5999;
export const NEWEST_BUDGET = 24_001;
const CUT_MARK = '...<truncated>...'.length;

/** For each message, oldest first, how many characters of its start are kept. */
export function keptLengths(lengths: number[]): number[] {
  if (sum(lengths, Number) <= OLDEST_BUDGET + NEWEST_BUDGET) return lengths;
  const oldest = within(lengths, OLDEST_BUDGET);
  const newest = within(lengths.toReversed(), NEWEST_BUDGET).reverse();
  return oldest.map((length, index) => Math.max(length, newest[index] ?? 0));
}

/** Whole messages until one does not fit. Only the first may be cut. */
function within(lengths: number[], budget: number): number[] {
  let used = 0;
  return lengths.map((length, index) => {
    used += length;
    if (used <= budget) return length;
    return index === 0 ? budget - CUT_MARK : 0;
  });
}
