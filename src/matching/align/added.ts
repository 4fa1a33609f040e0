import { placeholders } from '../lexicon/lexicon.js';
import type { Clause, Term } from '../parse/clause.js';
import { hasKind, isBareVerb, type Token } from '../parse/token.js';
import { conceptOf, isCarrier, isOmissible, isWeighty, type Matched } from './omissible.js';

/** The terms of a clause, beyond the matched ones, that narrow or change what it says. */
export function addedTerms(clause: Clause, matched: Matched): Term[] {
  const concepts = new Set([...matched.keys()].map(conceptOf));
  const isAlternative = clause.tokens.some(({ kind }) => kind === 'or');
  return clause.terms.filter((term) => {
    if (matched.has(term) || term.stance === 'reason' || isOmissible(term, clause, matched)) {
      return false;
    }
    if (isCarrier(term, clause) || isChoiceAgainstBan(term, clause, matched)) return false;
    const isRepeated = concepts.has(conceptOf(term)) && !term.token.isNumber;
    if (
      isRepeated &&
      clause.terms.some((other) => matched.has(other) && other.stance === term.stance)
    ) {
      return false;
    }
    const isBarePlaceholder =
      placeholders.has(conceptOf(term)) && !term.marker && !term.preposition;
    // "Required" has the stem of "requirement".
    const isSubject =
      term === clause.terms[0] && !/ed$/.test(term.token.word) && !isBareVerb(term.token);
    if (isBarePlaceholder && (clause.isJoined || isSubject)) {
      return false;
    }
    // "rather than X" rules out one more thing, and "not pip today" narrows the rule's own contrast.
    const extendsPhrase = clause.terms
      .slice(0, clause.terms.indexOf(term))
      .some((one) => matched.has(one) && one.marker === term.marker && one.item === term.item);
    if (term.marker?.kind === 'insteadOf' && term.stance === 'dont' && !extendsPhrase) {
      return (
        term.preposition !== undefined &&
        !clause.terms.some((other) => matched.has(other) && other.relation === term.relation)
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
    const widens =
      term.stance === 'dont' ||
      term.stance === 'gated' ||
      (!isAlternative && !clause.only && (term.stance === 'do' || term.stance === 'first'));
    // "Run the tests before committing, or run the linter"
    const isWayOut =
      clause.polarity === 'do' &&
      clause.tokens.some(
        ({ kind, pause, start }, index) =>
          kind === 'or' &&
          pause === 'comma' &&
          start < term.token.start &&
          isBareVerb(clause.tokens[index + 1]),
      );
    const hasOwnScope = item.some(
      ({ preposition }) => preposition && !own.some((other) => other.preposition === preposition),
    );
    return !((isOwnItem || isSecondVerb) && isListed && widens && !hasOwnScope && !isWayOut);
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
