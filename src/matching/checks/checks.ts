import { type Check, type Comparison, firstAmong } from './check.js';
import { remarkFollows } from './context/afterwards.js';
import { asideAdded } from './context/aside.js';
import { labelled } from './context/labelled.js';
import { struckOutOrCommented } from './context/markup.js';
import { overriddenNearby } from './context/neighbours.js';
import { denied, onlyAsked } from './context/not-asserted.js';
import { qualified } from './context/qualifier.js';
import { sweptAway } from './context/sweeping.js';
import { tableRow } from './context/table-row.js';
import { type Difference, REWORDED } from './difference.js';
import { bannedCommand } from './elsewhere/commands.js';
import { exceptedElsewhere } from './elsewhere/exceptions.js';
import { opposed } from './elsewhere/opposition.js';
import { conjunctionChanged } from './wording/conjunctions.js';
import { wordsAdded } from './wording/copy.js';
import { cutShort } from './wording/cut-short.js';
import { onlyChanged } from './wording/only.js';
import { otherLanguage } from './wording/other-language.js';
import { retold } from './wording/retold.js';
import { reversed } from './wording/reversed.js';
import { limitAdded, otherWords, partDropped } from './wording/scope.js';
import { softened } from './wording/softened.js';
import { swapped } from './wording/swaps.js';
import { literalChanged } from './wording/symbols.js';
import { boundChanged, valueChanged } from './wording/values.js';

/** What these find holds however the rule is worded. */
const OF_SETTING = [onlyAsked, struckOutOrCommented, denied, labelled, tableRow, sweptAway];

/** In the order in which they are asked. A check that only doubts lets the later ones speak. */
export const CHECKS: Check[] = [
  cutShort,
  otherLanguage,

  ...OF_SETTING,
  qualified,
  remarkFollows,
  overriddenNearby,

  wordsAdded,
  reversed,
  softened,
  boundChanged,
  valueChanged,
  partDropped,
  limitAdded,
  onlyChanged,
  swapped,
  conjunctionChanged,
  literalChanged,
  retold,
  otherWords,
  asideAdded,

  exceptedElsewhere,
  opposed,
  bannedCommand,
];

export interface Finding extends Difference {
  check: string;
}

export const firstDifference = (comparison: Comparison): Finding | undefined =>
  firstAmong(CHECKS, (check) => {
    const difference = check.run(comparison);
    if (!difference) return undefined;
    const mayBeMisread = !OF_SETTING.includes(check) && isFreeRewording(comparison);
    return { ...(mayBeMisread ? REWORDED : difference), check: check.id };
  });

/** With words of its own on each side, in another order, any of them may make up for a change. */
function isFreeRewording(comparison: Comparison): boolean {
  if (comparison.role !== 'rewording') return false;
  const { gone, spare, isRecast } = comparison.pairing;
  return gone.length > 0 && spare.length > 0 && isRecast;
}
