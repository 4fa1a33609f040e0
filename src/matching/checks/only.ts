import { coded } from '../../text/coded.js';
import type { Clause, Term } from '../parse/clause.js';
import { isBareVerb, type Token } from '../parse/token.js';
import type { Pair } from './agreement.js';
import { altered, change, type Difference, weakened } from './difference.js';
import { conceptOf } from './omissible.js';

const onlyMoved = coded('only-moved', () => '`only` now applies to something else');

export function onlyDifference(pairs: Pair[]): Difference | undefined {
  const lost = pairs.find(
    ({ wanted }) =>
      wanted.clause.only &&
      !pairs.some((pair) => pair.wanted.clause === wanted.clause && pair.found.clause.only),
  );
  // "Always work in the sandbox" leaves no other place. "Always deploy during the day" is another
  // rule.
  const isAlwaysInside =
    lost?.found.clause.mood?.kind === 'always' &&
    lost.wanted.clause.terms.some(
      ({ relation, preposition }) => relation === 'inside' && preposition?.word !== 'during',
    );
  if (lost && !isAlwaysInside) return weakened(change(lost.wanted.clause.only, undefined));
  const added = pairs.find(
    ({ found }) =>
      found.clause.only &&
      !pairs.some((pair) => pair.found.clause === found.clause && pair.wanted.clause.only),
  );
  const wasAlways =
    added?.wanted.clause.mood?.kind === 'always' &&
    !added.wanted.clause.terms.some(({ marker }) => marker);
  if (added && !wasAlways && !onlyStresses(added.found.clause)) {
    return altered(change(undefined, added.found.clause.only));
  }

  return pairs.some(hasMoved) ? altered(onlyMoved({})) : undefined;
}

/**
 * In "use only pnpm" and "pnpm only", it rules out other things. In "use pnpm only in CI", it
 * narrows.
 */
function onlyStresses({ only, tokens, terms, polarity }: Clause): boolean {
  const next = tokens
    .slice(tokens.indexOf(only as Token) + 1)
    .find(({ kind }) => kind !== 'filler');
  const isLast = next?.pause !== 'none';
  const focus = isLast
    ? terms.findLast(({ token }) => token.start < (only as Token).start)
    : terms.find(({ token }) => token === next);
  const isObject =
    focus !== undefined && !focus.preposition && !focus.marker && !isBareVerb(focus.token);
  return polarity === 'do' && isObject && tokens[0] !== only;
}

const focusOf = ({ only, terms }: Clause) =>
  terms.find(({ token }) => only && token.start > only.start);

const isSubject = ({ terms, mood }: Clause, term: Term): boolean =>
  term === terms[0] && term.token.start < (mood?.start ?? 0);

function hasMoved({ wanted, found }: Pair): boolean {
  const [was, is] = [focusOf(wanted.clause), focusOf(found.clause)];
  if (!was || !found.clause.only) return false;
  // In "Refunds: managers only", the last word must be one of the subject's.
  if (!is) {
    return (
      isSubject(wanted.clause, was) &&
      found.term === found.clause.terms.at(-1) &&
      wanted.term.token.start > (wanted.clause.mood as Token).start
    );
  }
  if (conceptOf(was) === conceptOf(is) || is.isPassive || was.isPassive) return false;
  // "Only store secrets in the vault" and "store only secrets in the vault"
  const limitsPlace = (term: Term, { terms }: Clause) =>
    term.preposition !== undefined ||
    (isBareVerb(term.token) && terms.some(({ preposition }) => preposition));
  const limitsObject = (term: Term, { terms }: Clause) =>
    !term.preposition &&
    !term.marker &&
    !isBareVerb(term.token) &&
    terms.some(({ preposition }) => preposition);
  return (
    isSubject(wanted.clause, was) !== isSubject(found.clause, is) ||
    (limitsPlace(was, wanted.clause) && limitsObject(is, found.clause))
  );
}
