import { quoting } from '../../../text/coded.js';
import {
  isOnBothSidesOfContrast,
  type Pair,
  relationsAgree,
  stancesAgree,
} from '../../align/agreement.js';
import { hasSameTerms, type Pairing } from '../../align/pairing.js';
import type { Clause, Term } from '../../parse/clause.js';
import { isNegation, opensPart } from '../../parse/splitting.js';
import { statementOf } from '../../parse/statement.js';
import { hasKind, isBound, type Token } from '../../parse/token.js';
import { type Check, firstAmong, ofRewording } from '../check.js';
import {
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
  run: ofRewording(({ pairing, rule }) => {
    const { pairs } = pairing;
    const turned = pairs.filter(
      (one) => !stancesAgree(one) && !isOnBothSidesOfContrast(one, pairs),
    );
    return (
      firstAmong(turned, (pair) => stanceDifference(pair, pairing, rule.clauses)) ??
      firstAmong(pairs, (pair) => directionDifference(pair, pairing))
    );
  }),
};

const turnsRule = (token: Token): boolean =>
  isNegation(token) ||
  isBound(token) ||
  hasKind([token], 'may', 'neednot', 'only', 'outside', 'needs') ||
  (opensPart(token) && token.kind !== 'because' && token.kind !== 'which');

const turnsIn = (clauses: Clause[]): Token[] =>
  [...new Set(clauses.flatMap(({ tokens, mood }) => [...tokens, mood ?? []].flat()))].filter(
    turnsRule,
  );

const roleOf = (token: Token) => (isNegation(token) ? 'not' : token.kind);

function lackedBy(others: Clause[], clauses: Clause[]): Token[] {
  const roles = turnsIn(others).map(roleOf);
  return turnsIn(clauses).filter((token) => {
    const at = roles.indexOf(roleOf(token));
    return at < 0 || !roles.splice(at, 1);
  });
}

/**
 * Two turns can undo each other, as in "only refundable fares" and "never other fares". So only a
 * single one, in a text that is otherwise the same, shows a change.
 */
function stanceDifference({ wanted, found }: Pair, pairing: Pairing, rule: Clause[]): Difference {
  const { pairs, core, gone, added, spare, isRecast, passages } = pairing;
  const [was, is] = [wanted.clause, found.clause];
  const ruled = rule.filter((clause) => pairs.some((pair) => pair.wanted.clause === clause));
  const [lost, gained] = [lackedBy(core, ruled), lackedBy(ruled, core)];
  const [old, fresh] = [lost[0], gained[0]];
  const sentence = passages.flatMap((one) => statementOf(one).clauses);
  const hasMoved =
    (old && lackedBy(sentence, ruled).length === 0) || (fresh && lackedBy(rule, core).length === 0);
  if (lost.length > 1 || gained.length > 1 || hasMoved) return REWORDED;

  // A word that only one side has, such as "break" or "leave", can be a negation in itself.
  const hasOwnVerb = [...gone, ...added].some(({ marker, preposition }) => !marker && !preposition);
  const isPlain = gone.length + spare.length === 0;
  const moods = change(was.mood, is.mood);
  switch ([old, fresh].map((token) => (token ? roleOf(token) : '')).join(' > ')) {
    case 'not > ':
    case ' > not':
      return sureIf(was.polarity !== is.polarity && is.isOrder && !hasOwnVerb, contradicted(moods));
    case 'not > may':
    case 'not > neednot':
    case ' > neednot':
    case 'needs > neednot':
      return sureIf(gone.length === 0 || added.length === 0, contradicted(moods));
    case ' > may':
      return sureIf(is.mood === fresh && was.isOrder && gone.length === 0, weakened(moods));
    case 'before > after':
    case 'after > before':
      return sureIf(!isRecast && hasSameTerms(pairing), contradicted(change(old, fresh)));
    case 'before > without':
      return sureIf(is.polarity === 'do' && gone.length === 0, contradicted(change(old, fresh)));
    case ' > unless':
    case ' > except':
    case ' > if':
    case ' > until': {
      const text = wording(is.tokens.filter(({ start }) => start >= (fresh as Token).start));
      const isNew = added.some(({ marker }) => marker === fresh);
      return sureIf(
        isNew && gone.length === 0 && (!isRecast || fresh?.kind !== 'if'),
        weakened(wasAdded({ text })),
      );
    }
    case ' > ': {
      const marker = turnsIn([is]).find((one) => hasKind([one], 'before', 'after', 'insteadOf'));
      const isSwap =
        pairs.filter((pair) => !stancesAgree(pair)).length > 1 && core.length === ruled.length;
      return marker && isSwap && isPlain && isRecast && wanted.term.stance !== 'after'
        ? contradicted(sidesSwapped({ text: marker.text }))
        : REWORDED;
    }
    default:
      return REWORDED;
  }
}

function directionDifference({ wanted, found }: Pair, pairing: Pairing): Difference | undefined {
  if (relationsAgree(wanted.term, found.term)) return undefined;
  const phrase = ({ preposition, token }: Term) => wording([preposition ?? [], token].flat());
  const difference = became({ before: phrase(wanted.term), after: phrase(found.term) });
  const isShown = [wanted, found].every(({ term }) => term.relation !== 'on');
  return sureIf(
    isShown && hasSameTerms(pairing) && !found.clause.isJoined,
    contradicted(difference),
  );
}
