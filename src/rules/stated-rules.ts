import { overlaps, type Span } from '../text/source.js';
import { findRules } from './find-rules.js';

/** A sentence that tells an agent what to do or not to do. */
export interface StatedRule {
  span: Span;
  /** On one line, and with the lead-in that it needs: an item under "Don't" has its "Don't". */
  text: string;
  /** Higher matters more. */
  weight: number;
  /** Breaking it could destroy or expose something. */
  isDangerous: boolean;
}

/** Every rule that overlaps a span, in the order of the text. */
export function rulesIn(within: Span): StatedRule[] {
  return findRules([within.source])
    .filter(({ span }) => overlaps(span, within))
    .map(({ instruction, ...rule }) => ({ ...rule, text: instruction }))
    .sort((a, b) => a.span.start - b.span.start);
}
