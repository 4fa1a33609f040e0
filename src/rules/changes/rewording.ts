import { assessIn } from '../../matching/assess.js';
import { wordsOf } from '../../matching/find/words.js';
import { isEnglish } from '../../matching/parse/tokens.js';
import { isKept } from '../../matching/verdict.js';
import { FORCE, orderForceOf } from '../find/order-force.js';
import { shareOf, topicOf } from '../follow/wording.js';
import { altered, type Difference, type Rewording } from './difference.js';
import { guardGone, limited, negationChanged, softened, swapped, turnedRound } from './signs.js';
import {
  describeEdit,
  type Edit,
  isListItem,
  smallEditsIn,
  textOf,
  withSpellingOf,
} from './small-edit.js';
import { codeChanged, valueGone } from './values.js';

const SIGNS_IN_EDIT = [softened, limited, guardGone, swapped, codeChanged, valueGone];
const SIGNS_IN_REWRITE = [turnedRound, softened, limited, guardGone, valueGone];

const MAX_NAME_TERMS = 2;
/** The matcher is slow, and is not asked about sentences that have little in common. */
const MIN_PARAPHRASE_SHARE = 0.5;

/** `edited` is one sentence among others that stand; `condensed` is part of a larger rewrite. */
export type Mode = 'edited' | 'condensed';

export interface Comparison {
  /** Most of the words stand as they were. */
  isSmallEdit: boolean;
  difference?: Difference;
}

/** Every word of a small edit counts, and in a rewrite only clear signs do. */
export const compare = (rewording: Rewording, mode: Mode): Comparison =>
  compareIfSmall(rewording, mode) ?? {
    isSmallEdit: false,
    difference: differenceInRewrite(rewording, mode),
  };

export function compareIfSmall(written: Rewording, mode: Mode): Comparison | undefined {
  const rewording = { ...written, before: withSpellingOf(written.after, written.before) };
  const edits = smallEditsIn(rewording);
  return edits && { isSmallEdit: true, difference: differenceInEdits(edits, rewording, mode) };
}

function differenceInEdits(
  edits: Edit[],
  rewording: Rewording,
  mode: Mode,
): Difference | undefined {
  const isEdited = mode === 'edited';
  const edit = edits.find((one) => isEdited || countsInRewrite(one, rewording));
  const sign = firstSign([isEdited ? negationChanged : turnedRound, ...SIGNS_IN_EDIT], rewording);
  if (sign?.isLoosened || !edit) return sign;
  const isReplacement = ({ removed, added }: Edit) => removed.length > 0 && added.length > 0;
  const hasSynonyms = !sign && edits.every(isReplacement) && isParaphrase(rewording);
  return hasSynonyms ? undefined : describeEdit(edit, rewording);
}

function countsInRewrite({ removed, added }: Edit, { before, after }: Rewording): boolean {
  if (added.length === 0) return isListItem(before, removed);
  const sizes = [textOf(before, removed), textOf(after, added)].map((words) => topicOf(words).size);
  // One thing in the place of another is meant, and a longer stretch is only put differently.
  if (removed.length > 0) return sizes.every((size) => size > 0 && size <= MAX_NAME_TERMS);
  return orderForceOf(before) >= FORCE.firm && !isListItem(after, added);
}

function differenceInRewrite(rewording: Rewording, mode: Mode): Difference | undefined {
  const { before, after, aroundAfter } = rewording;
  // Only English is read for its meaning, so in another language any other word may matter.
  const isForeign = !isEnglish(wordsOf(before));
  const hasLostWords = shareOf(before, `${after}\n${aroundAfter}`) < 1;
  const hasNewWords = shareOf(after, before) < 1;
  const isInDoubt = isForeign
    ? hasLostWords || hasNewWords
    : mode === 'edited' && hasLostWords && hasNewWords;
  const difference = firstSign(SIGNS_IN_REWRITE, rewording) ?? (isInDoubt ? altered() : undefined);
  const couldBeParaphrase = difference && !valueGone(rewording);
  return couldBeParaphrase && isParaphrase(rewording) ? undefined : difference;
}

function firstSign(signs: typeof SIGNS_IN_EDIT, rewording: Rewording): Difference | undefined {
  for (const sign of signs) {
    const difference = sign(rewording);
    if (difference) return difference;
  }
  return undefined;
}

/** The matcher knows synonyms and grammar, and says "kept" only where it is sure. */
export function isParaphrase({ before, after }: Pick<Rewording, 'before' | 'after'>): boolean {
  if (shareOf(before, after) < MIN_PARAPHRASE_SHARE) return false;
  const source = { origin: 'planted', text: after } as const;
  return isKept(assessIn({ id: '', instruction: before }, [source]).verdict);
}
