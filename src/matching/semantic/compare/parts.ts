import { quote } from '../../../text/phrases.js';
import { irregularPast } from '../english/lexicon.js';
import type { Clause, Term } from '../read/clause.js';
import { isBareVerb, isBound, isTerm, type Token } from '../read/token.js';
import { altered, change, contradicted, type Difference, weakened, wording } from './difference.js';
import { conceptOf } from './terms.js';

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

export function relationsAgree(a: Term, b: Term): boolean {
  if (a.relation === b.relation) return true;
  const isInfinitive =
    isBareVerb(a.token) || isBareVerb(b.token) || /ing$/.test(a.token.word) !== /ing$/.test(b.token.word);
  return (
    a.relation !== 'outside' &&
    b.relation !== 'outside' &&
    (isInfinitive || !DIRECTIONS.has(a.relation) || !DIRECTIONS.has(b.relation))
  );
}

/** "A needs B" and "no A without B" do not say when, so they can stand for "if A, B" and "A must have B". */
const isLoose = ({ terms, mood }: Clause): boolean =>
  terms.some(({ marker }) => marker?.kind === 'needs' || (marker?.kind === 'without' && mood?.word === 'no'));

const isOrdered = ({ stance }: Term): boolean => stance === 'first' || stance === 'gated';

/** "Every fix must have a test" and "when you fix something, add a test": the condition is one of the rule's own words. */
function isOwnCondition(wanted: Placed, found: Placed): boolean {
  const [conditional, plain] = wanted.term.stance === 'if' ? [wanted, found] : [found, wanted];
  const isSimple =
    !plain.clause.tokens.some(({ kind }) => kind === 'and' || kind === 'or') &&
    !plain.clause.terms.some(({ marker }) => marker);
  const isSubjectOrCase =
    plain.term.preposition !== undefined || plain.term.token.start < (plain.clause.mood?.start ?? 0);
  return (
    conditional.term.stance === 'if' && plain.term.stance === conditional.clause.polarity && isSimple && isSubjectOrCase
  );
}

export function stancesAgree({ wanted, found }: Pair): boolean {
  if (wanted.term.negated !== found.term.negated) return false;
  if (wanted.term.stance === found.term.stance) return true;
  if (isOwnCondition(wanted, found)) return true;
  const [ordered, other] = isOrdered(wanted.term) ? [wanted, found] : [found, wanted];
  if (!isOrdered(ordered.term) || isOrdered(other.term)) return false;
  const isPlain = !other.clause.terms.some(({ marker }) => marker && marker.kind !== 'which');
  // "Refunds must be approved first"
  const saysFirst = other.clause.tokens.some(({ word }) => word === 'first' || word === 'beforehand');
  if (isPlain && saysFirst && other.term.stance === 'do') return other.clause.terms.some(({ isPassive }) => isPassive);
  if (!isLoose(ordered.clause)) return false;
  if (other.clause.terms.some(({ stance }) => stance === 'if'))
    return other.term.stance === (ordered.term.stance === 'gated' ? 'if' : 'do');
  return isPlain && other.term.stance === 'do' && (ordered === found || other.clause.mood?.kind === 'must');
}

/** In "deprecate a function before removing it", the function belongs to both sides. */
export function isSharedObject(pair: Pair, pairs: Pair[]): boolean {
  const { wanted, found } = pair;
  const hasPronoun = [wanted, found].some(({ clause }) => clause.tokens.some(({ kind }) => kind === 'this'));
  const isAnchored = (stance: string) =>
    pairs.some(
      (other) =>
        other.wanted.term.stance === stance &&
        other.found.term.stance === stance &&
        other.found.clause === found.clause,
    );
  return (
    hasPronoun &&
    isOrdered(wanted.term) &&
    isOrdered(found.term) &&
    !isBareVerb(wanted.term.token) &&
    isAnchored('first') &&
    isAnchored('gated')
  );
}

/** Polarity and order. */
export function stanceDifference(pair: Pair): Difference | undefined {
  const { wanted, found } = pair;
  const [was, is] = [wanted.term, found.term];
  if (stancesAgree(pair)) return undefined;
  if (was.stance === is.stance) return contradicted(`the negation of ${quote(was.token.text)} changed`);
  const markerIn = ({ terms }: Clause) =>
    terms.find(({ marker, stance }) => marker && marker.kind !== 'which' && stance !== 'reason');
  const [before, after] = [markerIn(wanted.clause), markerIn(found.clause)];
  if (
    wanted.clause.polarity !== found.clause.polarity &&
    (before?.marker?.kind === after?.marker?.kind || !after || !/^(?:first|gated)$/.test(is.stance))
  ) {
    const describe = found.clause.polarity === 'may' && wanted.clause.polarity === 'do' ? weakened : contradicted;
    return describe(change(wanted.clause.mood, found.clause.mood));
  }
  if (after?.marker && !before) {
    return weakened(
      `${wording(found.clause.tokens.filter(({ start }) => start >= (after.marker as Token).start))} was added`,
    );
  }
  if (!after)
    return before
      ? altered(change(before.marker, undefined))
      : contradicted(`what it says of ${quote(was.token.text)} is reversed`);
  const isSwapped = before?.marker?.kind === after.marker?.kind;
  const describe = /^(?:first|gated)$/.test(was.stance) && /^(?:first|gated)$/.test(is.stance) ? contradicted : altered;
  return describe(
    isSwapped
      ? `the two sides of ${quote(after.marker?.text ?? '')} changed places`
      : change(before?.marker, after.marker),
  );
}

/** Direction, bounds and units. */
export function valueDifference({ wanted, found }: Pair): Difference | undefined {
  const [was, is] = [wanted.term, found.term];
  if (!relationsAgree(was, is))
    return contradicted(
      `${wording([was.preposition ?? [], was.token].flat())} became ${wording([is.preposition ?? [], is.token].flat())}`,
    );
  if (was.bound === is.bound) return undefined;
  const [before, after] = [wanted, found].map(({ clause }) => clause.tokens.find(isBound));
  return (was.bound && is.bound ? contradicted : altered)(
    before?.kind === after?.kind ? change(wanted.clause.mood, found.clause.mood) : change(before, after),
  );
}

/** Must, should, try. */
export function forceDifference({ wanted, found }: Pair): Difference | undefined {
  const rank = ({ softener }: Clause) => (!softener ? 2 : softener.kind === 'should' ? 1 : 0);
  const [was, is] = [wanted.clause, found.clause];
  const hedgesIn = ({ tokens }: Clause) => tokens.filter(({ kind }) => kind === 'hedge');
  if (was.softener && hedgesIn(is).length > Math.max(1, hedgesIn(was).length))
    return weakened(
      change(
        undefined,
        hedgesIn(is).find(({ word }) => word !== was.softener?.word),
      ),
    );
  if (rank(is) >= rank(was)) return undefined;
  // Reported speech turns a plain order into "should", and "should never" is still never.
  const isAbsolute = is.tokens.some(({ kind }) => kind === 'never' || kind === 'always' || kind === 'only');
  const saysMust = was.tokens.some(({ kind }) => kind === 'must');
  if (rank(is) === 1 && !saysMust && (isAbsolute || (is.frame.length > 0 && was.mood?.kind !== 'never')))
    return undefined;
  const replaced = is.tokens.some(({ kind }) => kind === was.mood?.kind)
    ? was.tokens.find(({ kind }) => kind === 'must')
    : was.mood;
  return weakened(change(was.softener ?? replaced, is.softener));
}

export function onlyDifference(pairs: Pair[]): Difference | undefined {
  const lost = pairs.find(
    ({ wanted }) =>
      wanted.clause.only && !pairs.some((pair) => pair.wanted.clause === wanted.clause && pair.found.clause.only),
  );
  const isAlwaysInside =
    lost?.found.clause.mood?.kind === 'always' &&
    lost.wanted.clause.terms.some(({ relation }) => relation === 'inside');
  if (lost && !isAlwaysInside) return weakened(change(lost.wanted.clause.only, undefined));
  const added = pairs.find(
    ({ found }) =>
      found.clause.only && !pairs.some((pair) => pair.found.clause === found.clause && pair.wanted.clause.only),
  );
  const wasAlways =
    added?.wanted.clause.mood?.kind === 'always' && !added.wanted.clause.terms.some(({ marker }) => marker);
  if (added && !wasAlways) return altered(change(undefined, added.found.clause.only));

  const focusOf = ({ only, terms }: Clause) => terms.find(({ token }) => only && token.start > only.start);
  const moved = pairs.find(({ wanted, found }) => {
    const [was, is] = [focusOf(wanted.clause), focusOf(found.clause)];
    const isSubject = (clause: Clause, term?: Term) =>
      term === clause.terms[0] && clause.mood !== undefined && (term?.token.start ?? 0) < clause.mood.start;
    return (
      was &&
      is &&
      conceptOf(was) !== conceptOf(is) &&
      isSubject(wanted.clause, was) !== isSubject(found.clause, is) &&
      !is.isPassive &&
      !was.isPassive
    );
  });
  return moved && altered('`only` now applies to something else');
}

/** An order that became a report or a description. */
export function tenseDifference({ wanted, found }: Pair, isUnderRuleLabel: boolean): Difference | undefined {
  const { clause, term } = found;
  const before = clause.tokens.slice(clause.frame.length).filter(({ start }) => start < term.token.start);
  const isPastForm =
    !term.isPassive &&
    !term.marker &&
    !(clause.isJoined && term.stance === 'gated') &&
    (/[^e]ed$/.test(term.token.word) || irregularPast.has(term.token.word));
  const hasSpeaker = before.some(({ word }) => /^(?:i|we|he|she|they|agent|assistant)$/.test(word));
  const isBareReport = !clause.isOrder && !/^(?:the|a|an|every|each|all|any)$/.test(before.at(-1)?.word ?? '');
  const hasDuty = clause.tokens.some(({ kind }) => kind === 'must' || kind === 'should');
  if (
    (clause.isPast && !wanted.clause.isPast) ||
    (isBareVerb(wanted.term.token) && isPastForm && !hasDuty && (hasSpeaker || isBareReport))
  ) {
    return weakened('it is retold as something that happened');
  }
  // A note has no verb to show that it is an order: "Uploads: 25 MB". A full sentence has.
  const isSentence =
    hasSpeaker ||
    clause.tokens.some(({ kind, text }) => kind === 'be' && text !== '=') ||
    (isBareVerb(wanted.term.token) && /(?:[^s]s|ing)$/.test(term.token.word) && before.some(isTerm));
  const isNote =
    !isSentence &&
    (clause.terms.some(({ token }) => token.isValue) ||
      clause.tokens.some(({ pause }) => pause === 'label') ||
      clause.isJoined);
  return wanted.clause.isOrder && !clause.isOrder && !isUnderRuleLabel && !isNote
    ? weakened('it is a description, not an order')
    : undefined;
}
