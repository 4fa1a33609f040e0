// Where the rest of a sentence stands as it was, its writer meant the one change.
import { diffArrays } from 'diff';
import { became, isGone, wasAdded } from '../../matching/checks/difference.js';
import { termsOf } from '../../matching/find/terms.js';
import { type Word, wordsOf } from '../../matching/find/words.js';
import { FORCE, orderForceOf } from '../order-force.js';
import { altered, type Difference, loosened, type Rewording } from './difference.js';
import { isMovedPath } from './values.js';
import { shareOf, topicOf } from './wording.js';

const MAX_EDITED_WORDS = 5;
/** One of these can stand for another verb, and say nothing new. */
const LIGHT_VERB = /^(?:use|pass|add|put|place|run|get|read|make|keep|do|have)$/i;
const COORDINATION = /^(?:and|or|nor|\/)$/;

/** The words on each side of one place where two clauses differ. */
interface Hunk {
  removed: Word[];
  added: Word[];
}

export function smallEdit(rewording: Rewording): Difference | undefined {
  const { before, after, aroundBefore, aroundAfter } = rewording;
  const isMissing = (words: string, elsewhere: string) =>
    shareOf(topicOf(words), topicOf(elsewhere)) < 1;
  const [edit, ...others] = hunksBetween(wordsOf(before), wordsOf(after))
    .map((hunk) => ({ ...hunk, old: textOf(before, hunk.removed), now: textOf(after, hunk.added) }))
    .filter(({ old, now }) => isMissing(old, aroundAfter) || isMissing(now, aroundBefore));
  if (!edit || others.length > 0) return undefined;

  const { removed, added, old, now } = edit;
  if (removed.length > 0 && added.length > 0) {
    const isShort = Math.max(removed.length, added.length) <= MAX_EDITED_WORDS;
    const saysTheSame =
      LIGHT_VERB.test(old) ||
      LIGHT_VERB.test(now) ||
      isMovedPath(old, now) ||
      topicOf(old).size === 0;
    return isShort && !saysTheSame ? altered(became({ before: old, after: now })) : undefined;
  }
  if (removed.length > 0) {
    return isListItem(before, removed) ? loosened(isGone({ text: old })) : undefined;
  }
  const narrows = orderForceOf(before) >= FORCE.firm && !isListItem(after, added);
  return narrows ? loosened(wasAdded({ text: now })) : undefined;
}

function hunksBetween(before: Word[], after: Word[]): Hunk[] {
  const stems = new Map(
    [...before, ...after].map((word) => [word, termsOf([word])[0] ?? word.text]),
  );
  const parts = diffArrays(before, after, { comparator: (a, b) => stems.get(a) === stems.get(b) });
  const hunks: Hunk[] = [{ removed: [], added: [] }];
  for (const { value, added, removed } of parts) {
    if (added || removed) (hunks.at(-1) as Hunk)[added ? 'added' : 'removed'] = value;
    else hunks.push({ removed: [], added: [] });
  }
  return hunks;
}

const textOf = (clause: string, words: Word[]): string =>
  words.length === 0 ? '' : clause.slice(words[0]?.start, words.at(-1)?.end);

/** One of several things that a rule is about: "secrets, keys or tokens". */
function isListItem(clause: string, words: Word[]): boolean {
  const [first, last] = [words[0] as Word, words.at(-1) as Word];
  const isBesideComma =
    /^`?,/.test(clause.slice(last.end)) || /, `?$/.test(clause.slice(0, first.start));
  const isJoined = COORDINATION.test(first.text) || COORDINATION.test(last.text);
  return isJoined || (isBesideComma && words.length <= MAX_EDITED_WORDS);
}
