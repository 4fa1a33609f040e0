import { placeholders } from '../lexicon/lexicon.js';
import type { Clause } from '../parse/clause.js';
import { firstWord, isPreposition, opensPart } from '../parse/splitting.js';
import { isBound } from '../parse/token.js';

/**
 * A clause with no order of its own, which can only limit its neighbour: "(if possible)", "On
 * weekends:", "(or anyone else)".
 */
export function isQualifier({ tokens, terms, softener, only, frame, mood }: Clause): boolean {
  const opener = firstWord(tokens);
  if (
    frame.length > 0 ||
    opener?.kind === 'because' ||
    opener?.kind === 'insteadOf' ||
    opener?.kind === 'which'
  ) {
    return false;
  }
  if (softener && softener.kind !== 'should' && terms.length === 0) return true;
  if (tokens[0]?.kind === 'or') {
    return terms.length === 0 || terms.some(({ stance }) => stance === 'if');
  }
  const hasOwnOrder =
    terms.some(({ marker }) => !marker) &&
    (opensPart(opener) || (mood !== undefined && tokens.includes(mood)));
  const opensScope =
    (opensPart(opener) && opener?.kind !== 'next') ||
    (isPreposition(opener) && /^(?:in|on|during|for|outside|at)$/.test(opener?.word ?? ''));
  const isScope =
    opensScope ||
    (opener?.pause === 'stop' && isBound(opener)) ||
    (only !== undefined && tokens.length <= 4 && !mood);
  return isScope && !hasOwnOrder && terms.some(({ token }) => !placeholders.has(token.concept));
}
