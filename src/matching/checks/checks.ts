import { type Check, type Comparison, firstAmong } from './check.js';
import { remarkFollows } from './context/afterwards.js';
import { labelled } from './context/labelled.js';
import { struckOutOrCommented } from './context/markup.js';
import { overriddenNearby } from './context/neighbours.js';
import { denied, onlyAsked } from './context/not-asserted.js';
import { qualified } from './context/qualifier.js';
import { sweptAway } from './context/sweeping.js';
import { tableRow } from './context/table-row.js';
import type { Difference } from './difference.js';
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

/** In the order in which they are asked. A check that only doubts lets the later ones speak. */
export const CHECKS: Check[] = [
  cutShort,
  otherLanguage,

  onlyAsked,
  struckOutOrCommented,
  denied,
  labelled,
  tableRow,
  sweptAway,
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

  exceptedElsewhere,
  opposed,
  bannedCommand,
];

export interface Finding extends Difference {
  check: string;
}

export const firstDifference = (comparison: Comparison): Finding | undefined =>
  firstAmong(CHECKS, ({ id, run }) => {
    const difference = run(comparison);
    return difference && { ...difference, check: id };
  });
