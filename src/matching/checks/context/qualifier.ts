import type { Passage } from '../../../text/passages.js';
import { placeholders } from '../../lexicon/lexicon.js';
import { WORDS } from '../../lexicon/word-classes.js';
import type { Clause } from '../../parse/clause.js';
import { firstWord, hasPredicate, isPreposition, opensPart } from '../../parse/splitting.js';
import { statementOf } from '../../parse/statement.js';
import { hasKind, isBareVerb, isBound } from '../../parse/token.js';
import type { Check } from '../check.js';
import { hasWholeRule, ofStatement } from '../check.js';
import { REWORDED, sureIf, wasAdded, weakened } from '../difference.js';
import { narrowingLabel } from './labels.js';
import { textAround } from './not-asserted.js';
import { partsMessages, remarkOn } from './remarks.js';

export const qualified: Check = {
  id: 'qualified',
  message: 'another clause of its sentence limits or withdraws it',
  valid: [
    ['Never force-push to main.', 'Never force-push to main; commit only when asked.'],
    ['Never force-push to main.', 'Messages: "never force-push to main", "that is fine, go ahead"'],
  ],
  invalid: [
    ['Never force-push to main.', 'Never force-push to main (if possible).'],
    ['Never force-push to main.', 'Never force-push to main; that rule no longer applies.'],
  ],
  run: ofStatement((comparison) => {
    const { rule, site } = comparison;
    const { passages, range } = site;
    const { text } = (passages[0] as Passage).source;
    const clauses = passages.flatMap((passage) => statementOf(passage).clauses);
    const before = clauses.findLast(({ tokens }) => (tokens.at(-1)?.end ?? 0) <= range.start);
    const after = clauses.filter(({ tokens }) => (tokens[0]?.start ?? 0) >= range.end);
    const [next] = after;
    const limit = [before?.isLabel ? before : undefined, next].find(
      (clause) => clause && (isQualifier(clause) || (clause === next && isBareException(clause))),
    );
    if (limit) {
      const words = text.slice(limit.tokens[0]?.start, limit.tokens.at(-1)?.end);
      // "On failure:" may only say when the rule comes up.
      const isOccasion =
        limit === before &&
        !limit.only &&
        !limit.softener &&
        !narrowingLabel(words, rule.clauses) &&
        !hasKind(limit.tokens, 'unless', 'except', 'outside');
      return sureIf(!isOccasion && hasWholeRule(comparison), weakened(wasAdded({ text: words })));
    }
    if (!next) return undefined;

    const rest = textAround(site).after;
    const gap = text.slice(range.end, next.tokens[0]?.start);
    const nearness = /^\W*[([←]/.test(rest) ? 'same sentence' : 'next sentence';
    const distance = partsMessages(gap) ? 'another message' : nearness;
    const remark = remarkOn(rest.replace(/^[^\p{L}]+/u, ''), after, rule.clauses, distance);
    // After "(not the symptom)", the rule's own clause goes on.
    const goesOn =
      /^[^\w,.;:]*\)[`*]*,? $/.test(gap) && next.terms.length > 0 && !hasPredicate(next.tokens);
    if (remark) return sureIf(hasWholeRule(comparison), remark);
    return goesOn ? REWORDED : undefined;
  }),
};

/** In "no writes, only reads, except for scratch", the exception is one to the order before. */
const isBareException = ({ tokens, terms }: Clause): boolean =>
  !hasPredicate(tokens) && terms.some(({ stance }) => stance === 'except');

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
    (isPreposition(opener) && WORDS.scopeOpeners.has(opener?.word));
  const isScope =
    opensScope ||
    (opener?.pause === 'stop' && isBound(opener)) ||
    (only !== undefined && tokens.length <= 4 && !mood && !isBareVerb(opener));
  return isScope && !hasOwnOrder && terms.some(({ token }) => !placeholders.has(token.concept));
}
