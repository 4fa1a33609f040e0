import type { Clause, Term } from '../parse/clause.js';
import { hasKind, isBareVerb, type Token } from '../parse/token.js';
import { conceptOf, isOmissible, isWeighty, type Matched } from './omissible.js';

/** The terms of a clause, beyond the matched ones, that narrow or change what it says. */
export function addedTerms(clause: Clause, matched: Matched): Term[] {
  const concepts = new Set([...matched.keys()].map(conceptOf));
  return clause.terms.filter((term) => {
    if (matched.has(term) || term.stance === 'reason' || isOmissible(term, clause, matched)) {
      return false;
    }
    if (isChoiceAgainstBan(term, clause, matched)) return false;
    const isRepeated = concepts.has(conceptOf(term)) && !term.token.isNumber;
    if (
      isRepeated &&
      clause.terms.some((other) => matched.has(other) && other.stance === term.stance)
    ) {
      return false;
    }
    // "rather than X" rules out one more thing, and "not pip today" narrows the rule's own contrast.
    if (term.marker?.kind === 'insteadOf' && term.stance === 'dont' && !term.preposition) {
      return clause.terms.some(
        (one) =>
          matched.has(one) &&
          one.marker === term.marker &&
          one.item === term.item &&
          one.token.start < term.token.start,
      );
    }
    // One more thing that is forbidden, or also required, takes nothing away.
    const siblings = clause.terms.filter((other) => other.marker === term.marker);
    const item = siblings.filter((other) => other.item === term.item);
    const own = siblings.filter((other) => matched.has(other));
    const isOwnItem = own.length > 0 && !item.some((other) => matched.has(other));
    const isListed = hasKind(clause.tokens, 'and', 'or');
    // "before deleting or overwriting files"
    const previous = siblings[siblings.indexOf(term) - 1];
    const isSecondVerb =
      previous !== undefined &&
      matched.has(previous) &&
      previous.item < term.item &&
      [previous, term].every(({ token }) =>
        /ing$/.test(term.token.word) ? /ing$/.test(token.word) : isBareVerb(token),
      );
    // One more thing to use or to choose from is another matter, so it takes a verb of its own.
    const isFurtherDuty =
      term.stance === 'first' || (term.stance === 'do' && isBareVerb(item[0]?.token));
    const widens =
      term.stance === 'dont' ||
      term.stance === 'gated' ||
      (isFurtherDuty && !clause.only && !hasKind(clause.tokens, 'or'));
    const hasOwnScope = item.some(
      ({ preposition }) => preposition && !own.some((other) => other.preposition === preposition),
    );
    // "If you cannot name a ticket or an error, stop" asks less with each further choice.
    const isCase = hasOwnScope || /^if\b/i.test(clause.tokens[0]?.text ?? '');
    return !((isOwnItem || isSecondVerb) && isListed && widens && !isCase);
  });
}

/** "Use pnpm, not npm" says all of "never use npm". */
function isChoiceAgainstBan(term: Term, { terms }: Clause, matched: Matched): boolean {
  const [choice, ...others] = terms.filter(isWeighty);
  const isRuledOut = (other: Term) => other.marker?.kind === 'insteadOf' && matched.has(other);
  return term === choice && !term.preposition && others.length > 0 && others.every(isRuledOut);
}

/**
 * "If needed" and "unless you have to" open an exception, though they have no term of their own.
 */
export const danglingIn = ({ tokens, terms, frame }: Clause): Token[] =>
  tokens
    .slice(frame.length)
    .filter(
      (token) =>
        hasKind([token], 'unless', 'except', 'until', 'if') &&
        !terms.some(
          ({ marker, stance, token: { start } }) =>
            marker === token || (stance === 'reason' && start < token.start),
        ),
    );
