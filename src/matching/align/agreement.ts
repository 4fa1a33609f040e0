// The ways in which two wordings give a term the same part in a rule.
import { CONCEPTS, WORDS } from '../lexicon/word-classes.js';
import type { Clause, Term } from '../parse/clause.js';
import { hasKind, isBareVerb, isMoment, isTerm, type TokenKind } from '../parse/token.js';
import { conceptOf } from './omissible.js';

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
const hasCondition = ({ terms }: Clause): boolean => terms.some(({ stance }) => stance === 'if');
export const isOrdered = ({ stance }: Term): boolean => stance === 'first' || stance === 'gated';

/**
 * Most prepositions can stand for each other. Those before an amount or a time cannot, nor can a
 * few others.
 */
function areAtOdds(a: Term, b: Term): boolean {
  const one = a.preposition?.word;
  const other = b.preposition?.word;
  if (!one || !other || one === other || a.followsInfinitive || b.followsInfinitive) return false;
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
  const isInfinitive = (term: Term) => isBareVerb(term.token) || term.followsInfinitive;
  return (
    a.relation !== 'outside' &&
    b.relation !== 'outside' &&
    (isInfinitive(a) ||
      isInfinitive(b) ||
      /ing$/.test(a.token.word) !== /ing$/.test(b.token.word) ||
      !DIRECTIONS.has(a.relation) ||
      !DIRECTIONS.has(b.relation))
  );
}

export function stancesAgree(pair: Pair): boolean {
  const { wanted, found } = pair;
  if (wanted.term.negated !== found.term.negated) return false;
  if (wanted.term.stance === found.term.stance) return true;
  const isRecast = (one: Placed, other: Placed) =>
    isOwnCondition(one, other) ||
    isOnceForWhen(one, other) ||
    isBanByWithout(one, other) ||
    isNeedFor(one, other, pair);
  return isRecast(wanted, found) || isRecast(found, wanted);
}

/** The word "every" or the like that a term stands under. */
function isUnderEvery({ term, clause: { tokens } }: Placed): boolean {
  const opener = tokens
    .slice(0, tokens.indexOf(term.token))
    .findLast((token) => !isTerm(token) && token.word !== 'of');
  return WORDS.every.has(opener?.word);
}

const isSubject = ({ term, clause }: Placed): boolean =>
  term.token.start < (clause.mood?.start ?? 0);

/**
 * "When you fix something, add a test" and "every fix must have a test": the condition is one of
 * the rule's own words.
 */
function isOwnCondition(conditional: Placed, plain: Placed): boolean {
  if (conditional.term.stance !== 'if') return false;
  if (plain.term.stance !== conditional.clause.polarity) return false;
  const isSimple =
    !hasKind(plain.clause.tokens, 'and', 'or') &&
    !plain.clause.terms.some(({ marker }) => marker && marker.kind !== 'insteadOf');
  const isCase = plain.term.preposition !== undefined || isSubject(plain) || isUnderEvery(plain);
  return isSimple && isCase;
}

/** "Stop once it is full" and "stop when it is full". With "only" or a ban, the two differ. */
function isOnceForWhen({ term, clause }: Placed, other: Placed): boolean {
  return (
    clause.terms.some(({ marker }) => marker?.word === 'once') &&
    hasCondition(other.clause) &&
    [clause, other.clause].every((one) => one.polarity === 'do' && !hasKind(one.tokens, 'only')) &&
    other.term.stance === (term.stance === 'first' ? 'if' : 'do')
  );
}

/** "Reply without emojis" and "no emojis". */
const isBanByWithout = ({ term, clause }: Placed, other: Placed): boolean =>
  term.stance === 'without' &&
  clause.polarity === 'do' &&
  clause.isOrder &&
  other.term.stance === 'dont';

/**
 * "A needs B" and "no A without B" do not say when, so they can stand for "if A, B" and "A must
 * have B".
 */
function isNeedFor(ordered: Placed, other: Placed, { found }: Pair): boolean {
  if (!isOrdered(ordered.term) || isOrdered(other.term)) return false;
  const { stance } = ordered.term;
  const { terms, tokens, mood } = other.clause;
  const isLoose = hasPart(ordered.clause, 'needs', 'without');
  const saysFirst = tokens.some(({ word }) => word === 'first' || word === 'beforehand');
  // Leave must come first, so "when you deploy, ask" is less than "never deploy without asking".
  const needsOrder =
    other === found &&
    ordered.clause.terms.some(
      (term) => term.stance === 'first' && CONCEPTS.leave.has(conceptOf(term)),
    );
  if (hasCondition(other.clause)) {
    return (
      ((isLoose && !(needsOrder && hasPart(ordered.clause, 'without'))) || saysFirst) &&
      other.term.stance === (stance === 'gated' ? 'if' : 'do')
    );
  }
  if (other.term.stance !== 'do' || terms.some(({ marker }) => marker && marker.kind !== 'which')) {
    return false;
  }
  // "Every test needs a fix" is another rule.
  const isTrigger =
    isUnderEvery(other) ||
    (isSubject(other) &&
      WORDS.duties.has(mood?.word) &&
      !tokens.some(({ word }) => WORDS.every.has(word)) &&
      !terms.some(({ isPassive }) => isPassive));
  if (isTrigger && stance === 'first') return false;
  // "Refunds must be approved first"
  if (saysFirst && terms.some(({ isPassive }) => isPassive)) return true;
  return isLoose && (ordered === found || mood?.kind === 'must');
}

/**
 * A word that belongs to both sides of an order or a contrast, as long as the others are where they
 * were.
 */
export const isShared = (pair: Pair, pairs: Pair[]): boolean =>
  isOrdered(pair.wanted.term) && isOrdered(pair.found.term)
    ? isOnBothSidesOfOrder(pair, pairs)
    : isOnBothSidesOfContrast(pair, pairs);

const keeps = (stance: Term['stance']) => (pair: Pair) =>
  pair.wanted.term.stance === stance && stancesAgree(pair);

/** "Deprecate a function before removing it", and "load dimensions before facts". */
function isOnBothSidesOfOrder({ wanted, found }: Pair, pairs: Pair[]): boolean {
  const otherSide = wanted.clause.terms.filter(
    (term) => isOrdered(term) && term.stance !== wanted.term.stance,
  );
  const isImplied = isBareVerb(wanted.term.token)
    ? otherSide.every(({ token }) => !/ing$/.test(token.word) && !isBareVerb(token))
    : hasKind(wanted.clause.tokens, 'this') || hasKind(found.clause.tokens, 'this');
  const beside = pairs.filter((other) => other.found.clause === found.clause);
  return isImplied && beside.some(keeps('first')) && beside.some(keeps('gated'));
}

/** "Indent with spaces, not tabs", and "don't indent with tabs; use spaces". */
function isOnBothSidesOfContrast({ wanted, found }: Pair, pairs: Pair[]): boolean {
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
