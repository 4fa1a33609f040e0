// One result as a strip of outcomes. Sizes that agree are said once.
import { isWorse } from '../../config/invariant.js';
import { letterOf } from '../../engine/report/context-map.js';
import type { Result } from '../../engine/report/report.js';
import { runsOf } from '../../text/groups.js';
import { codeOfLoss } from '../finding/codes.js';
import { lossLabel, shownOutcome, sizeRange } from '../wording/result.js';
import { type Fate, SIGNS } from './page.js';
import type { Stretch } from './page-data.js';

const fallsShort = ({ require }: Result, outcome: Fate): boolean =>
  outcome === 'unknown' || isWorse(outcome, require);

export const holdsAt = (result: Result, sizeIndex: number): boolean =>
  !fallsShort(result, result.sizes[sizeIndex]?.outcome ?? 'lost');

/** "90–10%", for where `sizeRange` has no room. */
export const shortRange = (sizes: number[]): string =>
  sizes.length > 1 ? `${sizes[0]}–${sizes.at(-1)}%` : `${sizes[0]}%`;

export function stripOf(result: Result): Stretch[] {
  const runs = runsOf(result.sizes, ({ outcome }) => outcome);
  if (runs.length <= 1) {
    const label = wordFor(result, result.outcome);
    const meaning = result.sizes.length > 1 && result.stated ? `${label} at every size` : label;
    return [{ ...lookOf(result, result.outcome), label, meaning, sizes: 1 }];
  }
  return runs.map((run) => {
    const [{ outcome }] = run;
    const sizes = run.map(({ size }) => size);
    const meaning = `${wordFor(result, outcome)} at ${sizeRange(sizes)}`;
    return { ...lookOf(result, outcome), label: shortRange(sizes), meaning, sizes: sizes.length };
  });
}

function wordFor(result: Result, outcome: Fate): string {
  const isOfItsText = ['deleted', 'damaged', 'unrecorded'].includes(codeOfLoss(result));
  const isExplained = fallsShort(result, outcome) && isOfItsText;
  return isExplained ? lossLabel(result) : shownOutcome(result, outcome);
}

/** Whatever fails has a frame. An outcome that can pass for another rule gets a cross as well. */
function lookOf(result: Result, outcome: Fate): Pick<Stretch, 'look' | 'sign'> {
  const fate = shownOutcome(result, outcome) === 'unsure' ? 'unknown' : outcome;
  if (!fallsShort(result, outcome)) return { look: letterOf(fate), sign: SIGNS[fate] };
  return {
    look: `${letterOf(fate)} ${result.blocking ? 'fails' : 'fails excused'}`,
    sign: fate === 'lost' || fate === 'unknown' ? SIGNS[fate] : SIGNS.lost + SIGNS[fate],
  };
}
