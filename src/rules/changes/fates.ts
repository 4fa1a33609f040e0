// Looks for a rule whose sentence is gone.
import { type Passage, passagesOf } from '../../text/passages.js';
import { lengthOf, textOf } from '../../text/source.js';
import { labelOf } from '../lead-ins.js';
import { isStatement, MAX_SENTENCE_LENGTH } from '../order-force.js';
import { plainText } from '../plain-text.js';
import { isRule } from '../stated-rules.js';
import { clausesOf, coreOf, readingsOf } from './clauses.js';
import { altered, type Difference, type Rewording } from './difference.js';
import type { Revision } from './revision.js';
import { compare, compareIfSmall, isParaphrase, type Mode } from './rewording.js';
import { bans, easedAnywhere } from './signs.js';
import { numberChanged } from './values.js';
import { shareOf } from './wording.js';

/** Where a rule, or one of its demands, has gone. With no passages it is nowhere. */
export interface Fate {
  passages: Passage[];
  difference?: Difference;
}

/**
 * How much of a demand's topic a sentence must have. A new sentence in the rule's own place needs
 * least, and one that was there all along may well be a rule of its own.
 */
const MIN_SHARE = { toReplace: 0.3, written: 0.6, old: 0.85 };
/** A long sentence has the words of many a short rule by chance. */
const MIN_SHARE_OF_ITSELF = { written: 0.25, old: 0.6 };
const MAX_COMPARED = 3;
const NAMES_PAGE = /\w\.mdc?\b/;
const LIKENESS = { ofItself: 0.25, ofTwoBans: 0.3 };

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

/** A sentence that may be what has become of a demand. */
interface Candidate {
  passage: Passage;
  /** Its part that is nearest to the demand. */
  clause: string;
  /** How much of the demand it has, with its heading. */
  share: number;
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
    ({ passage, share }) => inPlace.includes(passage) && share >= MIN_SHARE.toReplace,
  );
  if (!replacement) return { passages: [] };
  const isSame = isParaphrase({ before: demand, after: replacement.clause });
  return { passages: [replacement.passage], difference: isSame ? undefined : altered() };
}

function isRewording(
  { passage, clause, share }: Candidate,
  demand: string,
  rule: Passage,
): boolean {
  const isDescription =
    passage.block.kind === 'paragraph' && isStatement(plainText(passage)) && !isRule(passage);
  const isPointer = NAMES_PAGE.test(textOf(passage)) && !NAMES_PAGE.test(textOf(rule));
  return (
    !isPointer &&
    share >= MIN_SHARE.written &&
    shareOf(clause, `${demand}\n${headingsOf(rule)}`) >= MIN_SHARE_OF_ITSELF.written &&
    !isDescription
  );
}

/** The rules that have said the same as a demand all along. */
function oldWordingsOf(demand: string, rule: Passage, revision: Revision): Passage[] {
  const saysTheSame = (candidate: Candidate) => {
    const { passage, clause, share } = candidate;
    // Whoever condenses a file deletes what it says twice, in whatever words.
    if (revision.isCondensed(rule.source) && passage.source.file === rule.source.file) {
      const clauses = { before: demand, after: clause };
      return (
        isRewording(candidate, demand, rule) &&
        !compare(...inContext(clauses, rule, passage, revision)).difference
      );
    }
    const isAlike = share >= MIN_SHARE.old && shareOf(clause, demand) >= MIN_SHARE_OF_ITSELF.old;
    if (!isAlike || !revision.canStandIn(passage, rule) || !isRule(passage)) return false;
    const rewording = { before: demand, after: clause, aroundBefore: '', aroundAfter: '' };
    const { isSmallEdit, difference } = compare(rewording, 'edited');
    return !difference && (isSmallEdit || isParaphrase(rewording));
  };
  const candidates = candidatesAmong(revision.oldAbout(demand), demand);
  return candidates.filter(saysTheSame).map(({ passage }) => passage);
}

function likeliestFirst<Item>(
  items: Item[],
  demand: string,
  wordsOf: (item: Item) => string,
): Item[] {
  const isBan = bans(demand);
  // A rewording often says more than the rule did, and a ban is likelier to become a ban.
  const likenessOf = (text: string) =>
    shareOf(demand, text) +
    LIKENESS.ofItself * shareOf(text, demand) +
    (isBan && bans(text) ? LIKENESS.ofTwoBans : 0);
  return items
    .map((item) => ({ item, likeness: likenessOf(wordsOf(item)) }))
    .sort((a, b) => b.likeness - a.likeness)
    .map(({ item }) => item);
}

function candidatesAmong(passages: Passage[], demand: string): Candidate[] {
  const candidates = [...new Set(passages)].map((passage) => {
    const [clause = ''] = likeliestFirst(readingsOf(passage), demand, (reading) => reading);
    const hasOwnShare = shareOf(demand, clause) >= MIN_SHARE.toReplace;
    const share = hasOwnShare ? shareOf(demand, `${clause}\n${headingsOf(passage)}`) : 0;
    return { passage, clause, share };
  });
  return likeliestFirst(candidates, demand, ({ clause }) => clause);
}

const headingsOf = (passage: Passage): string =>
  passage.ancestors.slice(-2).map(labelOf).join('\n');

/** Two clauses with what stands around them, and how closely to compare them. */
function inContext(
  clauses: Pick<Rewording, 'before' | 'after'>,
  rule: Passage,
  passage: Passage,
  revision: Revision,
): [Rewording, Mode] {
  const { passages, isEdit } = revision.placeOf(rule);
  const aroundBefore = contextOf(rule, (one) => revision.ownCopyOf(one) === undefined);
  const aroundAfter = contextOf(passage, revision.isAdded);
  const isEdited = isEdit && passages.includes(passage) && !revision.isCondensed(rule.source);
  return [{ ...clauses, aroundBefore, aroundAfter }, isEdited ? 'edited' : 'condensed'];
}

/** The rest of a sentence, with those of its headings and neighbours that the change touched. */
function contextOf(passage: Passage, isTouched: (one: Passage) => boolean): string {
  const { source, index, block, ancestors } = passage;
  const near = passagesOf(source).slice(Math.max(0, index - 2), index + 3);
  const isOfOnePiece = (one: Passage) => one.block === block || one.ancestors.at(-1) === passage;
  const touched = [...ancestors, ...near.filter(isOfOnePiece)].filter(
    (one) => one !== passage && isTouched(one) && lengthOf(one) <= MAX_SENTENCE_LENGTH,
  );
  const details = clausesOf(passage).filter(({ role }) => role === 'detail');
  return [...touched.map(textOf), ...details.map(({ text }) => text)].join('\n');
}
