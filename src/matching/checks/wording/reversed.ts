import { quoting } from '../../../text/coded.js';
import {
  isOrdered,
  isShared,
  type Pair,
  relationsAgree,
  stancesAgree,
} from '../../align/agreement.js';
import { isWeighty } from '../../align/omissible.js';
import type { Pairing } from '../../align/pairing.js';
import type { Clause, Term } from '../../parse/clause.js';
import { isNegation } from '../../parse/splitting.js';
import { statementOf } from '../../parse/statement.js';
import { type Check, firstAmong, ofRewording } from '../check.js';
import {
  altered,
  became,
  change,
  contradicted,
  type Difference,
  REWORDED,
  sureIf,
  wasAdded,
  weakened,
  wording,
} from '../difference.js';

const sidesSwapped = quoting('sides-swapped', (text) => `the two sides of ${text} changed places`);

export const reversed: Check = {
  id: 'reversed',
  message: 'its polarity, order or direction is turned round',
  valid: [
    ['Always ask before deleting files.', 'Never delete files without asking.'],
    ['Never use npm.', 'Use pnpm, not npm.'],
  ],
  invalid: [
    ['Never force-push to main.', 'Always force-push to main.'],
    ['Always ask before deleting files.', 'Always ask after deleting files.'],
    ['Copy from prod to staging.', 'Copy from staging to prod.'],
  ],
  run: ofRewording(({ pairing }) => {
    const { pairs } = pairing;
    const disagrees = (pair: Pair) =>
      !stancesAgree(pair) && !isShared(pair, pairs) && !isVerbOfContrast(pair, pairs);
    return (
      firstAmong(pairs.filter(disagrees), (pair) => stanceDifference(pair, pairing)) ??
      firstAmong(pairs, (pair) => directionDifference(pair, pairing))
    );
  }),
};

/** In "use pnpm, not npm", the verb belongs to the ban too. */
function isVerbOfContrast({ wanted }: Pair, pairs: Pair[]): boolean {
  const objects = wanted.clause.terms.filter(isWeighty);
  return (
    !isWeighty(wanted.term) &&
    wanted.term.stance === 'dont' &&
    objects.length > 0 &&
    pairs.every((other) => !objects.includes(other.wanted.term) || stancesAgree(other))
  );
}

const markerIn = ({ terms }: Clause) =>
  terms.find(({ marker, stance }) => marker && marker.kind !== 'which' && stance !== 'reason')
    ?.marker;

function stanceDifference({ wanted, found }: Pair, pairing: Pairing): Difference {
  const [was, is] = [wanted.clause, found.clause];
  const [before, after] = [markerIn(was), markerIn(is)];
  const hasNewGate = after && before?.kind !== after.kind && isOrdered(found.term);
  if (was.polarity !== is.polarity && !hasNewGate) {
    const describe = is.polarity === 'may' && was.polarity === 'do' ? weakened : contradicted;
    // "Only Priya may" and "anyone may" differ in another word than the mood's.
    const words =
      was.mood?.word === is.mood?.word ? change(was.only, is.only) : change(was.mood, is.mood);
    return sureIf(isPolarityShown(was, is, pairing), describe(words));
  }
  if (was.polarity !== is.polarity || isReplaced(pairing)) return REWORDED;

  if (after && !before) {
    const text = wording(is.tokens.filter(({ start }) => start >= after.start));
    const isException = after.kind === 'unless' || after.kind === 'except';
    // A word that is gone may have done the new marker's work.
    const isAllElseSame = !pairing.isRecast && pairing.gone.length === 0;
    return sureIf(!was.only && (isException || isAllElseSame), weakened(wasAdded({ text })));
  }
  if (before && after) {
    const isTimeOrder = [before, after].every(({ kind }) => kind === 'before' || kind === 'after');
    const isOneClause = pairing.pairs.every((pair) => pair.found.clause === is);
    const isSameMarker = before.kind === after.kind;
    const difference = isSameMarker ? sidesSwapped({ text: after.text }) : change(before, after);
    const isShown = isOneClause && (isTimeOrder || !pairing.isRecast) && pairing.spare.length === 0;
    return sureIf(isShown, (isTimeOrder ? contradicted : altered)(difference));
  }
  const isPlain = !pairing.isRecast && pairing.spare.length === 0 && pairing.core.length === 1;
  if (!before)
    return sureIf(isPlain, contradicted(negationChanged({ text: found.term.token.text })));
  // A ban that loses its exception, or an order its condition, asks for more.
  const isStricter = was.polarity === 'dont' || before.kind === 'if';
  return sureIf(isPlain && !isStricter, altered(change(before, undefined)));
}

const negationChanged = quoting(
  'negation-changed',
  (text) => `what it says of ${text} is reversed`,
);

const isReplaced = ({ gone, added }: Pairing): boolean => gone.length > 0 && added.length > 0;

/**
 * "Only book refundable fares" and "never book other fares" differ in polarity and say the same. So
 * a reversal is shown only where nothing else can make up for it.
 */
function isPolarityShown(was: Clause, is: Clause, pairing: Pairing): boolean {
  const [ban, other] = was.polarity === 'dont' ? [was, is] : [is, was];
  const isPermitted = is.polarity === 'may' || is.polarity === 'neednot';
  const turnsTwice = ({ only, tokens }: Clause) =>
    only !== undefined ||
    tokens.some(({ kind }) => ['without', 'outside', 'except', 'more', 'less'].includes(kind));
  const others = pairing.passages
    .flatMap((one) => statementOf(one).clauses)
    .filter((one) => !pairing.core.includes(one));
  if (ban === was && others.some(({ tokens }) => tokens.some(isNegation))) return false;
  if (isPermitted && !is.only) return !isReplaced(pairing) || !pairing.isRecast;
  if (turnsTwice(ban) !== turnsTwice(other) || !is.isOrder) return false;

  // A word that only one side has, such as "break" or "leave", can be a negation in itself.
  const hasOwnVerb = [...pairing.gone, ...pairing.added].some(
    ({ marker, preposition }) => !marker && !preposition,
  );
  // Of a rule with an order and a ban, one may be paired with what is left of the other.
  const ruleClauses = new Set(pairing.pairs.map(({ wanted }) => wanted.clause));
  const keepsClauses = ruleClauses.size === pairing.core.length || !pairing.isRecast;
  return !hasOwnVerb && keepsClauses && ruleClauses.size <= pairing.core.length;
}

function directionDifference({ wanted, found }: Pair, pairing: Pairing): Difference | undefined {
  if (relationsAgree(wanted.term, found.term)) return undefined;
  const phrase = ({ preposition, token }: Term) => wording([preposition ?? [], token].flat());
  const difference = became({ before: phrase(wanted.term), after: phrase(found.term) });
  const isShown = [wanted, found].every(({ term }) => term.relation !== 'on');
  return sureIf(
    isShown && !isReplaced(pairing) && !found.clause.isJoined,
    contradicted(difference),
  );
}
