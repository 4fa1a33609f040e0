import { carriers, kindNouns, lightVerbs, measures, placeholders } from '../english/lexicon.js';
import type { Clause, Term } from '../read/clause.js';
import { firstWord } from '../read/splitting.js';
import { isBareVerb, type Token } from '../read/token.js';

export const conceptOf = (term: Term): string => term.token.concept;

const isLightVerb = (term: Term): boolean => lightVerbs.has(conceptOf(term)) && !term.token.isValue;

/** "branch" beside "main" adds nothing. In "never delete branches" it is the whole point. */
function isKindOfNeighbour(term: Term, clause: Clause, matched: Set<Term>): boolean {
  if (!kindNouns.has(conceptOf(term)) || term.token.isValue) return false;
  if (clause.tokens[clause.tokens.indexOf(term.token) - 1]?.word === 'per') return false;
  const index = clause.terms.indexOf(term);
  const verb = firstWord(clause.tokens.filter(({ kind }) => kind === 'term'));
  return [clause.terms[index - 1], clause.terms[index + 1]].some(
    (other) =>
      other &&
      matched.has(other) &&
      other.marker === term.marker &&
      other.item === term.item &&
      !(other.token === verb && isBareVerb(verb)) &&
      !/ing$/.test(other.token.word),
  );
}

/** A term that can be there or not without changing the rule. */
export const isSlight = (term: Term, clause: Clause, matched: Set<Term>): boolean =>
  isLightVerb(term) ||
  isKindOfNeighbour(term, clause, matched) ||
  (measures.has(conceptOf(term)) && clause.terms.some(({ token }) => token.isNumber) && !followsNumber(term, clause));

const followsNumber = (term: Term, { terms }: Clause): boolean =>
  !/^times?$/.test(term.token.word) && terms[terms.indexOf(term) - 1]?.token.isNumber === true;

export const areRivals = (a: Term, b: Term): boolean =>
  (isLightVerb(a) &&
    isLightVerb(b) &&
    ![a, b].some((term) => /^(?:us|obtain|go|set|wrap|put|add|come|belong|includ|appli)$/.test(conceptOf(term)))) ||
  [kindNouns, measures].some((group) => group.has(conceptOf(a)) && group.has(conceptOf(b)));

/** As a modifier, as in "future releases", such a word narrows. */
function isCarrier(term: Term, { tokens }: Clause): boolean {
  const next = tokens[tokens.indexOf(term.token) + 1];
  const isModifier = next?.kind === 'term' && next.pause === 'none' && !term.isPassive && !carriers.has(next.concept);
  const isCondition = term.marker !== undefined && term.stance !== 'first' && term.stance !== 'gated';
  const isPlace = term.preposition !== undefined && !/^(?:respond|output|futur|form|own)$/.test(conceptOf(term));
  return (
    carriers.has(conceptOf(term)) &&
    !term.token.isValue &&
    !isCondition &&
    (term.isPassive || !/ed$/.test(term.token.word)) &&
    !isPlace &&
    (!isModifier || isBareVerb(term.token))
  );
}

/** The terms of a clause, beyond the matched ones, that narrow or change what it says. */
export function addedTerms(clause: Clause, matched: Set<Term>): Term[] {
  const concepts = new Set([...matched].map(conceptOf));
  const isAlternative = clause.tokens.some(({ kind }) => kind === 'or');
  return clause.terms.filter((term) => {
    if (matched.has(term) || term.stance === 'reason' || isSlight(term, clause, matched)) return false;
    if (isCarrier(term, clause)) return false;
    const isRepeated = concepts.has(conceptOf(term)) && !term.token.isNumber;
    if (isRepeated && clause.terms.some((other) => matched.has(other) && other.stance === term.stance)) return false;
    if (
      placeholders.has(conceptOf(term)) &&
      !term.marker &&
      !term.preposition &&
      (clause.isJoined || (term === clause.terms[0] && !isBareVerb(term.token)))
    )
      return false;
    // "rather than X" rules out one more thing.
    if (term.marker?.kind === 'insteadOf' && term.stance === 'dont')
      return (
        term.preposition !== undefined &&
        !clause.terms.some((other) => matched.has(other) && other.relation === term.relation)
      );
    // One more thing that is forbidden, or also required, takes nothing away.
    const siblings = clause.terms.filter((other) => other.marker === term.marker);
    const item = siblings.filter((other) => other.item === term.item);
    const own = siblings.filter((other) => matched.has(other));
    const isOwnItem = own.length > 0 && !item.some((other) => matched.has(other));
    const isListed =
      clause.tokens.some(({ kind }) => kind === 'and' || kind === 'or') ||
      (term.stance === 'dont' && own.some(({ token }) => token.isValue) && item[0]?.token.pause === 'comma');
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
    const hasOwnScope = item.some(
      ({ preposition }) => preposition && !own.some((other) => other.preposition === preposition),
    );
    return !((isOwnItem || isSecondVerb) && isListed && widens && !hasOwnScope);
  });
}

/** "If needed" and "unless you have to" open an exception, though they have no term of their own. */
export const danglingIn = ({ tokens, terms, frame }: Clause): Token[] =>
  tokens
    .slice(frame.length)
    .filter(
      (token) =>
        /^(?:unless|except|until|if)$/.test(token.kind) &&
        !terms.some(
          ({ marker, stance, token: { start } }) => marker === token || (stance === 'reason' && start < token.start),
        ),
    );
