import type { Coded } from '../text/coded.js';
import type { Passage } from '../text/passages.js';
import type { Source, Span } from '../text/source.js';
import { assess } from './assess.js';
import { matchesAt } from './semantic.js';
import { isKept } from './verdict.js';

/** A rule's wording, and the sentence that has it. */
export interface Version {
  wording: string;
  passage: Passage;
}

/** The passages of one text in which a rule is looked for. */
export interface Reach {
  source: Source;
  has(passage: Passage): boolean;
}

export interface EditVerdict {
  /** `unrelated` passages have too little of the rule to be compared with it. */
  verdict: 'same' | 'damaged' | 'unsure' | 'unrelated';
  difference?: Coded;
  /** The text that the verdict is about. */
  span?: Span;
}

const assessAt = (instruction: string, { source, has }: Reach) =>
  assess({ id: '', instruction }, matchesAt(instruction, source, has));

export const only = (passage: Passage): Reach => ({
  source: passage.source,
  has: (other) => other === passage,
});

/** Whether a rule is found intact where it stands. If not, a difference may be a misreading. */
export const isIntact = ({ wording, passage }: Version): boolean =>
  isKept(assessAt(wording, only(passage)).verdict);

/** What an invariant with the old wording would be told about the new text. */
export function judgeEdit(before: Version, after: Reach): EditVerdict {
  const { verdict, isUnsure, difference, span } = assessAt(before.wording, after);
  if (isKept(verdict)) return { verdict: 'same', span };
  if (verdict === 'missing') return { verdict: 'unrelated' };
  if (isUnsure) return { verdict: 'unsure', difference, span };
  return isIntact(before) ? { verdict: 'damaged', difference, span } : { verdict: 'unsure', span };
}

/** To undo a stricter rule is to weaken it. */
export function isStricter(before: Version, after: Version): boolean {
  const { verdict, isUnsure } = assessAt(after.wording, only(before.passage));
  return verdict === 'weakened' && !isUnsure;
}
