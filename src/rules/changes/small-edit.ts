// Where the rest of a sentence stands as it was, its writer meant each change.
import { diffArrays } from 'diff';
import { became, isGone, wasAdded } from '../../matching/checks/difference.js';
import { termsOf } from '../../matching/find/terms.js';
import type { Word } from '../../matching/find/words.js';
import { proseWordsOf, shareOf, topicOf } from '../follow/wording.js';
import { altered, type Difference, loosened, type Rewording } from './difference.js';
import { isTypo } from './typo.js';

const MAX_PLACES = 2;
const MAX_EDITED_WORDS = 40;
const MIN_UNCHANGED_SHARE = 0.5;
const MAX_SWAPPED_WORDS = 4;
const MAX_ITEM_WORDS = 5;
/** Polarity is compared apart, so that "never" can become "must not". */
const SAYS_NOTHING_NEW = new Set(
  `always must shall never not no does also just then please make sure ensure use using with via we
  this these those them they their its will need needs have has required`.split(/\s+/),
);
const COORDINATION = /^(?:and|or|nor|\/|und|oder)$/;

/** One place where two clauses differ. */
export interface Edit {
  removed: Word[];
  added: Word[];
}

/** The edits that matter, or nothing if the sentence is rewritten. */
export function smallEditsIn(rewording: Rewording): Edit[] | undefined {
  const [old, current] = [proseWordsOf(rewording.before), proseWordsOf(rewording.after)];
  const all = editsBetween(old, current);
  if (!all) return undefined;
  const unchanged = old.length - all.flatMap(({ removed }) => removed).length;
  // Where nothing is added, nothing can have moved.
  const isOnlyCut = all.every(({ added }) => added.length === 0);
  const dropsItem = ({ removed }: Edit) =>
    isOnlyCut &&
    isListItem(rewording.before, removed) &&
    removed.some(({ text }) => !COORDINATION.test(text)) &&
    shareOf(textOf(rewording.before, removed), rewording.aroundAfter) < 1;
  const swapsWord = (edit: Edit) =>
    isOneWord(edit) &&
    all.some(({ added }) => added[0]?.text === edit.removed[0]?.text) &&
    topicOf(textOf(rewording.before, edit.removed)).size > 0 &&
    !isInList(rewording.before, edit.removed);
  const edits = all.filter(
    (edit) => matters(edit, rewording) || dropsItem(edit) || swapsWord(edit),
  );
  const hasFewPlaces = edits.length <= MAX_PLACES || all.every(isOneWord);
  const isSmall = hasFewPlaces && unchanged >= old.length * MIN_UNCHANGED_SHARE;
  return isSmall ? edits : undefined;
}

/** A clause with each slip spelt as the other clause has it. */
export function withSpellingOf(other: string, clause: string): string {
  const edits = editsBetween(proseWordsOf(clause), proseWordsOf(other)) ?? [];
  const isInCode = ({ start }: Word) => clause.slice(0, start).split('`').length % 2 === 0;
  return edits.filter(isSlip).reduceRight((text, { removed, added }) => {
    const word = removed[0] as Word;
    if (isInCode(word)) return text;
    return text.slice(0, word.start) + textOf(other, added) + text.slice(word.end);
  }, clause);
}

function editsBetween(before: Word[], after: Word[]): Edit[] | undefined {
  const termOf = (word: Word) => termsOf([word])[0] ?? word.text;
  const inTurn = before.flatMap((word, at) => {
    const other = after[at];
    return other && termOf(other) !== termOf(word) ? { removed: [word], added: [other] } : [];
  });
  // A diff would take two words that change places for a move.
  const isSwap = inTurn.every(({ removed }) =>
    inTurn.some(({ added }) => added[0]?.text === removed[0]?.text),
  );
  const staysInTurn = inTurn.length <= MAX_SWAPPED_WORDS && inTurn.length < before.length / 2;
  if (before.length === after.length && staysInTurn && isSwap) return inTurn;

  const parts = diffArrays(before.map(termOf), after.map(termOf), {
    maxEditLength: MAX_EDITED_WORDS,
  });
  if (!parts) return undefined;
  const edits: Edit[] = [{ removed: [], added: [] }];
  const [old, current] = [[...before], [...after]];
  for (const { count, added, removed } of parts) {
    const edit = edits.at(-1) as Edit;
    if (added) edit.added = current.splice(0, count);
    else if (removed) edit.removed = old.splice(0, count);
    else {
      old.splice(0, count);
      current.splice(0, count);
      edits.push({ removed: [], added: [] });
    }
  }
  return edits.filter(({ removed, added }) => removed.length + added.length > 0);
}

const isOneWord = ({ removed, added }: Edit): boolean => removed.length === 1 && added.length === 1;

const isSlip = (edit: Edit): boolean =>
  isOneWord(edit) && isTypo(edit.removed[0]?.text ?? '', edit.added[0]?.text ?? '');

/** Words that have only moved, or gone to a heading, do not matter. */
function matters({ removed, added }: Edit, rewording: Rewording): boolean {
  const isOneSided = removed.length === 0 || added.length === 0;
  if (isOneSided && [...removed, ...added].every(({ text }) => COORDINATION.test(text)))
    return false;
  const isNew = (words: Word[], clause: string, around: string) => {
    const known = new Set([...termsOf(proseWordsOf(clause)), ...topicOf(around)]);
    const telling = words.filter(({ text }) => !SAYS_NOTHING_NEW.has(text));
    return termsOf(telling).some((term) => !known.has(term));
  };
  const { before, after, aroundBefore, aroundAfter } = rewording;
  return isNew(removed, after, aroundAfter) || isNew(added, before, aroundBefore);
}

export function describeEdit({ removed, added }: Edit, { before, after }: Rewording): Difference {
  const [old, now] = [textOf(before, removed), textOf(after, added)];
  if (old && now) return altered(became({ before: old, after: now }));
  // Fewer things in a list, or more words about each, leave less for the rule to cover.
  if (old) return (isListItem(before, removed) ? loosened : altered)(isGone({ text: old }));
  return (isListItem(after, added) ? altered : loosened)(wasAdded({ text: now }));
}

export const textOf = (clause: string, words: Word[]): string =>
  words.length === 0 ? '' : clause.slice(words[0]?.start, words.at(-1)?.end).replaceAll('`', '');

/** One of several things that a rule is about: "secrets, keys or tokens". */
export function isListItem(clause: string, words: Word[]): boolean {
  const [first, last] = [words[0] as Word, words.at(-1) as Word];
  const isBesideComma =
    /^`?[,、]/.test(clause.slice(last.end)) || /[,、] ?`?$/.test(clause.slice(0, first.start));
  const isJoined = COORDINATION.test(first.text) || COORDINATION.test(last.text);
  return isJoined || (isBesideComma && words.length <= MAX_ITEM_WORDS);
}

/** The items of a list can change places. */
function isInList(clause: string, words: Word[]): boolean {
  const [left, right] = [clause.slice(0, words[0]?.start), clause.slice(words.at(-1)?.end)];
  return /(?:,|\band|\bor) `?$/.test(left) || /^`?(?:, (?!not|never)| and | or )/.test(right);
}
