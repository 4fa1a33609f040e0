// Looks for a rule whose sentence is gone.
import type { Passage } from '../../text/passages.js';
import { lengthOf } from '../../text/source.js';
import { MAX_SENTENCE_LENGTH } from '../find/order-force.js';
import type { Revision } from '../follow/revision.js';
import { plainText } from '../plain-text.js';
import {
  type Candidate,
  candidatesAmong,
  isRelated,
  isRewording,
  isTwin,
  likeliestFirst,
} from './candidates.js';
import { coreOf } from './clauses.js';
import { inContext } from './context.js';
import { altered, type Difference } from './difference.js';
import { compare, compareIfSmall, isParaphrase } from './rewording.js';
import { easedAnywhere } from './signs.js';
import { numberChanged } from './values.js';

/** Where a rule, or one of its demands, has gone. With no passages it is nowhere. */
export interface Fate {
  passages: Passage[];
  difference?: Difference;
}

const MAX_COMPARED = 3;

/** The sentence that a small edit has made of a rule, in the rule's own place. */
export function editInPlace(rule: Passage, revision: Revision): Fate | undefined {
  const wordsOf = (passage: Passage) => coreOf(passage).join(', ');
  const [nearest] = likeliestFirst(revision.placeOf(rule).passages, wordsOf(rule), wordsOf);
  return nearest && editInto(nearest, rule, revision);
}

/** Compares two sentences whole, if they are built alike and most of their words are the same. */
export function editInto(passage: Passage, rule: Passage, revision: Revision): Fate | undefined {
  const passages = [passage];
  const isTooLong = Math.max(lengthOf(rule), lengthOf(passage)) > MAX_SENTENCE_LENGTH;
  if (isTooLong) return { passages, difference: altered() };
  if (coreOf(passage).length !== coreOf(rule).length) return undefined;

  const [before, after] = [coreOf(rule).join(', '), coreOf(passage).join(', ')];
  const edit = compareIfSmall(...inContext({ before, after }, rule, passage, revision));
  if (!edit) return undefined;
  const [was, is] = [plainText(rule), plainText(passage)];
  return {
    passages,
    difference: edit.difference ?? easedAnywhere(was, is) ?? numberChanged(was, is),
  };
}

export function fateOf(demand: string, rule: Passage, revision: Revision): Fate {
  const written = newWordingsOf(demand, rule, revision);
  if (written.passages.length > 0 && !written.difference) return written;
  // Damage in the rule's own place stands, whatever another sentence still says.
  const isInPlace = revision.placeOf(rule).passages.some((one) => written.passages.includes(one));
  if (isInPlace && written.difference?.isLoosened) return written;
  const old = oldWordingsOf(demand, rule, revision);
  return old.length > 0 ? { passages: old } : written;
}

/** The new sentences that say the same as a demand, or else the nearest one that does not. */
export function newWordingsOf(demand: string, rule: Passage, revision: Revision): Fate {
  const isCode = ({ block }: Passage) => block.kind === 'code';
  const inPlace = revision.placeOf(rule).passages.filter((one) => isCode(one) === isCode(rule));
  const candidates = candidatesAmong([...inPlace, ...revision.writtenAbout(demand)], demand);
  const judged = candidates
    .filter((candidate) => isRewording(candidate, demand, rule))
    .slice(0, MAX_COMPARED)
    .map(({ passage, clause }) => ({
      passage,
      ...compare(...inContext({ before: demand, after: clause }, rule, passage, revision)),
    }));
  const [nearest] = judged;
  const intact = judged.filter(({ difference }) => !difference).map(({ passage }) => passage);
  const isDamaged = nearest?.difference && (nearest.isSmallEdit || intact.length === 0);
  if (isDamaged) return { passages: [nearest.passage], difference: nearest.difference };
  if (intact.length > 0) return { passages: intact };

  const replacement = candidates.find(
    (candidate) => inPlace.includes(candidate.passage) && isRelated(candidate),
  );
  if (!replacement) return { passages: [] };
  const isSame = isParaphrase({ before: demand, after: replacement.clause });
  return { passages: [replacement.passage], difference: isSame ? undefined : altered() };
}

/** The rules that have said the same as a demand all along. */
function oldWordingsOf(demand: string, rule: Passage, revision: Revision): Passage[] {
  const saysTheSame = (candidate: Candidate) => {
    const { passage, clause } = candidate;
    // Whoever condenses a file deletes what it says twice, in whatever words.
    if (revision.isCondensed(rule.source) && passage.source.file === rule.source.file) {
      const clauses = { before: demand, after: clause };
      return (
        isRewording(candidate, demand, rule) &&
        !compare(...inContext(clauses, rule, passage, revision)).difference
      );
    }
    if (!isTwin(candidate, demand) || !revision.canStandIn(passage, rule)) return false;
    const rewording = { before: demand, after: clause, aroundBefore: '', aroundAfter: '' };
    const { isSmallEdit, difference } = compare(rewording, 'edited');
    return !difference && (isSmallEdit || isParaphrase(rewording));
  };
  const candidates = candidatesAmong(revision.oldAbout(demand), demand);
  return candidates.filter(saysTheSame).map(({ passage }) => passage);
}
