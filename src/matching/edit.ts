import type { Coded } from '../text/coded.js';
import type { Passage } from '../text/passages.js';
import type { Span } from '../text/source.js';
import { assess } from './assess.js';
import { matchesAt } from './semantic.js';
import { isKept } from './verdict.js';

/** A rule, and the passages of one text that state it or bear on it. */
export interface Version {
  wording: string;
  places: [Passage, ...Passage[]];
}

export interface EditVerdict {
  /** `unrelated` passages have too little of the rule to be compared with it. */
  verdict: 'same' | 'damaged' | 'unsure' | 'stricter' | 'unrelated';
  difference?: Coded;
  /** The text that the verdict is about. */
  span?: Span;
}

const assessAt = (instruction: string, { places }: Version) =>
  assess({ id: '', instruction }, matchesAt(instruction, places));

/** Whether a rule is found intact where it stands. If not, a difference may be a misreading. */
export const isIntact = (version: Version): boolean =>
  isKept(assessAt(version.wording, version).verdict);

/** What an invariant with the old wording would be told about the new text. */
export function judgeEdit(before: Version, after: Version): EditVerdict {
  const { verdict, isUnsure, difference, span } = assessAt(before.wording, after);
  if (isKept(verdict)) return { verdict: 'same', span };
  if (verdict === 'missing') return { verdict: 'unrelated' };
  if (!isUnsure) {
    return isIntact(before) ? { verdict: 'damaged', difference, span } : { verdict: 'unsure', span };
  }
  // To undo a stricter rule is to weaken it.
  const undone = assessAt(after.wording, before);
  const isStricter = undone.verdict === 'weakened' && !undone.isUnsure;
  return isStricter ? { verdict: 'stricter', span } : { verdict: 'unsure', difference, span };
}
