// The ways in which two wordings give a term the same part in a rule.
import { WORDS } from '../lexicon/word-classes.js';
import type { Clause, Term } from '../parse/clause.js';
import { isBareVerb, isMoment, type TokenKind } from '../parse/token.js';

export interface Placed {
  term: Term;
  clause: Clause;
}

/** A term of the rule, and the passage's term for the same thing. */
export interface Pair {
  wanted: Placed;
  found: Placed;
}

const DIRECTIONS = new Set<Term['relation']>(['from', 'to']);

const hasPart = ({ terms }: Clause, ...kinds: TokenKind[]): boolean =>
  terms.some(({ marker }) => marker && kinds.includes(marker.kind));

/**
 * Most prepositions can stand for each other. Those before an amount or a time cannot, nor can a
 * few others.
 */
function areAtOdds(a: Term, b: Term): boolean {
  const one = a.preposition?.word;
  const other = b.preposition?.word;
  if (!one || !other || one === other) return false;
  const isQuantity = (a.token.isNumber && !a.bound && !b.bound) || isMoment(a.token);
  if (isQuantity) return WORDS.deadlines.has(one) && WORDS.points.has(other);
  return (
    a.opensPhrase &&
    b.opensPhrase &&
    !isBareVerb(a.token) &&
    WORDS.prepositionsAtOdds.has(`${one}/${other}`)
  );
}

export function relationsAgree(a: Term, b: Term): boolean {
  if (areAtOdds(a, b) || areAtOdds(b, a)) return false;
  if (a.relation === b.relation) return true;
  // In "told not to export data", the "to" belongs to the verb.
  return (
    a.relation !== 'outside' &&
    b.relation !== 'outside' &&
    (isBareVerb(a.token) ||
      isBareVerb(b.token) ||
      /ing$/.test(a.token.word) !== /ing$/.test(b.token.word) ||
      !DIRECTIONS.has(a.relation) ||
      !DIRECTIONS.has(b.relation))
  );
}

export const stancesAgree = ({ wanted, found }: Pair): boolean =>
  wanted.term.negated === found.term.negated && wanted.term.stance === found.term.stance;

const keeps = (stance: Term['stance']) => (pair: Pair) =>
  pair.wanted.term.stance === stance && stancesAgree(pair);

/** "Indent with spaces, not tabs", and "don't indent with tabs; use spaces". */
export function isOnBothSidesOfContrast({ wanted, found }: Pair, pairs: Pair[]): boolean {
  const [contrast, ban] = wanted.term.stance === 'do' ? [wanted, found] : [found, wanted];
  const isListed = ban.clause.tokens.slice(1).some(({ kind }) => kind === 'or' || kind === 'and');
  const isRuledOut = (other: Pair) =>
    keeps('dont')(other) && [other.wanted.clause, other.found.clause].includes(ban.clause);
  const hasChoice =
    ban === wanted ||
    pairs.some((other) => keeps('do')(other) && !isBareVerb(other.wanted.term.token));
  return (
    contrast.term.stance === 'do' &&
    ban.term.stance === 'dont' &&
    hasPart(contrast.clause, 'insteadOf', 'without') &&
    !isListed &&
    hasChoice &&
    pairs.some(isRuledOut)
  );
}
