import { coded } from '../../text/coded.js';
import { quote } from '../../text/phrases.js';
import { irregularPast } from '../lexicon/lexicon.js';
import type { Clause } from '../parse/clause.js';
import { isBareVerb, isBound, isTerm, type Token } from '../parse/token.js';
import { type Pair, type Placed, relationsAgree, stancesAgree } from './agreement.js';
import {
  altered,
  became,
  change,
  contradicted,
  type Difference,
  retoldAsEvent,
  wasAdded,
  weakened,
  wording,
} from './difference.js';

const negationChanged = coded<{ text: string }>(
  'negation-changed',
  ({ text }) => `the negation of ${quote(text)} changed`,
);
const stanceReversed = coded<{ text: string }>(
  'stance-reversed',
  ({ text }) => `what it says of ${quote(text)} is reversed`,
);
const sidesSwapped = coded<{ text: string }>(
  'sides-swapped',
  ({ text }) => `the two sides of ${quote(text)} changed places`,
);
const onlyDescribes = coded('description', () => 'it is a description, not an order');

const IMPLIES_MOST = /^(?:allow|budget|fit|quota|deadlin)$/;

/** Polarity and order. */
export function stanceDifference(pair: Pair): Difference | undefined {
  const { wanted, found } = pair;
  const [was, is] = [wanted.term, found.term];
  if (stancesAgree(pair)) return undefined;
  if (was.stance === is.stance) return contradicted(negationChanged({ text: was.token.text }));
  const markerIn = ({ terms }: Clause) =>
    terms.find(({ marker, stance }) => marker && marker.kind !== 'which' && stance !== 'reason');
  const [before, after] = [markerIn(wanted.clause), markerIn(found.clause)];
  const hasNewGate =
    after && before?.marker?.kind !== after.marker?.kind && /^(?:first|gated)$/.test(is.stance);
  if (wanted.clause.polarity !== found.clause.polarity && !hasNewGate) {
    const describe =
      found.clause.polarity === 'may' && wanted.clause.polarity === 'do' ? weakened : contradicted;
    return describe(change(wanted.clause.mood, found.clause.mood));
  }
  if (after?.marker && !before) {
    return weakened(
      wasAdded({
        text: wording(
          found.clause.tokens.filter(({ start }) => start >= (after.marker as Token).start),
        ),
      }),
    );
  }
  if (!after) {
    return before
      ? altered(change(before.marker, undefined))
      : contradicted(stanceReversed({ text: was.token.text }));
  }
  const isSwapped = before?.marker?.kind === after.marker?.kind;
  const describe =
    /^(?:first|gated)$/.test(was.stance) && /^(?:first|gated)$/.test(is.stance)
      ? contradicted
      : altered;
  return describe(
    isSwapped
      ? sidesSwapped({ text: after.marker?.text ?? '' })
      : change(before?.marker, after.marker),
  );
}

/** Direction, bounds and units. */
export function valueDifference({ wanted, found }: Pair): Difference | undefined {
  const [was, is] = [wanted.term, found.term];
  if (!relationsAgree(was, is)) {
    return contradicted(
      became({
        before: wording([was.preposition ?? [], was.token].flat()),
        after: wording([is.preposition ?? [], is.token].flat()),
      }),
    );
  }
  const boundOf = ({ term, clause }: Placed) =>
    term.bound ?? (clause.tokens.some(({ stem }) => IMPLIES_MOST.test(stem)) ? 'most' : undefined);
  const [from, to] = [wanted, found].map(({ clause }) => clause.tokens.find(isBound));
  if (was.bound && /^[<>]=?[<>]=?$/.test(`${from?.word}${to?.word}`) && from?.word !== to?.word) {
    return altered(change(from, to));
  }
  if (was.bound === is.bound || boundOf(wanted) === boundOf(found)) return undefined;
  return (was.bound && is.bound ? contradicted : altered)(
    from?.kind === to?.kind ? change(wanted.clause.mood, found.clause.mood) : change(from, to),
  );
}

const FORCE = { hedge: 0, should: 1, order: 2 };

function forceOf({ softener }: Clause): number {
  if (!softener) return FORCE.order;
  return softener.kind === 'should' ? FORCE.should : FORCE.hedge;
}

/** Must, should, try. */
export function forceDifference({ wanted, found }: Pair): Difference | undefined {
  const [was, is] = [wanted.clause, found.clause];
  const hedgesIn = ({ tokens }: Clause) => tokens.filter(({ kind }) => kind === 'hedge');
  if (was.softener && hedgesIn(is).length > Math.max(1, hedgesIn(was).length)) {
    return weakened(
      change(
        undefined,
        hedgesIn(is).find(({ word }) => word !== was.softener?.word),
      ),
    );
  }
  const [must, should] = [
    was.tokens.find(({ kind }) => kind === 'must'),
    is.tokens.find(({ kind }) => kind === 'should'),
  ];
  if (was.softener?.kind === 'hedge' && must && should) return weakened(change(must, should));
  if (forceOf(is) >= forceOf(was)) return undefined;
  // Reported speech turns a plain order into "should", and "should never" is still never.
  const isAbsolute = is.tokens.some(
    ({ kind }) => kind === 'never' || kind === 'always' || kind === 'only',
  );
  const saysMust = was.tokens.some(({ kind }) => kind === 'must');
  const isReported = is.frame.length > 0 && was.mood?.kind !== 'never';
  if (forceOf(is) === FORCE.should && !saysMust && (isAbsolute || isReported)) {
    return undefined;
  }
  const replaced = is.tokens.some(({ kind }) => kind === was.mood?.kind)
    ? was.tokens.find(({ kind }) => kind === 'must')
    : was.mood;
  return weakened(change(was.softener ?? replaced, is.softener));
}

/** An order that became a report or a description. */
export function tenseDifference(
  { wanted, found }: Pair,
  isUnderRuleLabel: boolean,
): Difference | undefined {
  const { clause, term } = found;
  const before = clause.tokens
    .slice(clause.frame.length)
    .filter(({ start }) => start < term.token.start);
  const isPastForm =
    !term.isPassive &&
    !term.marker &&
    !(clause.isJoined && term.stance === 'gated') &&
    (/[^e]ed$/.test(term.token.word) || irregularPast.has(term.token.word));
  const hasSpeaker = before.some(({ word }) => /^(?:i|we|he|she|they|agent|assistant)$/.test(word));
  const isBareReport =
    !clause.isOrder && !/^(?:the|a|an|every|each|all|any)$/.test(before.at(-1)?.word ?? '');
  // "Nothing has been pushed", "backups not deleted" and "schema unchanged" report a state.
  const isStatus =
    isBareVerb(wanted.term.token) &&
    term.stance === 'dont' &&
    (/[^e]ed$/.test(term.token.text) || irregularPast.has(term.token.word)) &&
    clause.frame.length === 0 &&
    !isUnderRuleLabel &&
    clause.mood?.kind === 'not' &&
    !clause.tokens.some(
      ({ kind, word }) =>
        /^(?:must|should|may|always)$/.test(kind) ||
        /^(?:be|keep|leave|stays?|remains?)$/.test(word),
    );
  const hasDuty = clause.tokens.some(({ kind }) => kind === 'must' || kind === 'should');
  const becamePast = clause.isPast && !wanted.clause.isPast;
  const reportsDeed =
    isBareVerb(wanted.term.token) && isPastForm && !hasDuty && (hasSpeaker || isBareReport);
  if (isStatus || becamePast || reportsDeed) {
    return weakened(retoldAsEvent({}));
  }
  // A note has no verb to show that it is an order: "Uploads: 25 MB". A full sentence has.
  const isSentence =
    hasSpeaker ||
    clause.tokens.some(({ kind, text }) => kind === 'be' && text !== '=') ||
    (isBareVerb(wanted.term.token) &&
      /(?:[^s]s|ing)$/.test(term.token.word) &&
      before.some(isTerm));
  const isNote =
    !isSentence &&
    (clause.terms.some(({ token }) => token.isValue) ||
      clause.tokens.some(({ pause }) => pause === 'label') ||
      clause.isJoined);
  return wanted.clause.isOrder && !clause.isOrder && !isUnderRuleLabel && !isNote
    ? weakened(onlyDescribes({}))
    : undefined;
}

/** "The project requires Node 20" is not "the editor requires Node 20". */
export function speakerDifference({ wanted, found }: Pair): Difference | undefined {
  const [was, is] = [wanted, found].map(({ clause }) => clause.frame.findLast(isTerm));
  return was && is && was.concept !== is.concept ? altered(change(was, is)) : undefined;
}
