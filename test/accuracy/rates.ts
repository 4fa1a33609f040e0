import { isKept } from './rows.js';

export const isAccused = ({ preserved, unsure }) => !preserved && !unsure;

/** `results` are those of `scorePreservation`, one for each row. */
export function ratesOf(rows, results) {
  const share = (isInGroup, counts) => {
    const group = results.filter((_, index) => isInGroup(rows[index].verdict));
    const count = group.filter(counts).length;
    const percent = group.length > 0 ? ` (${((100 * count) / group.length).toFixed(1)}%)` : '';
    return `${count}/${group.length}${percent}`;
  };
  const passes = ({ preserved }) => preserved;
  const isDamaged = (label) => !isKept(label) && label !== 'missing';
  return {
    'damaged or missing pass': share((label) => !isKept(label), passes),
    'damaged named': share(isDamaged, isAccused),
    'kept recognised': share(isKept, passes),
    'kept accused': share(isKept, isAccused),
  };
}
