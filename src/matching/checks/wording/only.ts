import type { Pair } from '../../align/agreement.js';
import { conceptOf } from '../../align/omissible.js';
import type { Pairing } from '../../align/pairing.js';
import { hasSameTerms, keepsStances } from '../../align/pairing.js';
import { onlyStresses } from '../../align/unmatched-terms.js';
import type { Clause, Term } from '../../parse/clause.js';
import { isBareVerb } from '../../parse/token.js';
import type { Check } from '../check.js';
import { ofRewording } from '../check.js';
import { change, type Difference, REWORDED, sureIf, weakened } from '../difference.js';

export const onlyChanged: Check = {
  id: 'only-changed',
  message: '"only" is added, dropped or moved',
  valid: [['Use pnpm.', 'Use only pnpm.']],
  invalid: [
    ['Only use pnpm.', 'Use pnpm.'],
    ['Only store secrets in the vault.', 'Store only secrets in the vault.'],
  ],
  run: ofRewording(({ pairing }) => onlyDifference(pairing)),
};

function onlyDifference(pairing: Pairing): Difference | undefined {
  const { pairs, core, isRecast } = pairing;
  const lost = pairs.find(
    ({ wanted }) =>
      wanted.clause.only &&
      !pairs.some((pair) => pair.wanted.clause === wanted.clause && pair.found.clause.only),
  );
  if (lost) {
    const isShown =
      core.length === 1 && !isRecast && hasSameTerms(pairing) && keepsStances(pairing);
    return sureIf(isShown, weakened(change(lost.wanted.clause.only, undefined)));
  }
  const added = pairs.find(
    ({ found }) =>
      found.clause.only &&
      !pairs.some((pair) => pair.found.clause === found.clause && pair.wanted.clause.only),
  );
  const narrows = added && !onlyStresses(added.found.clause);
  return narrows || pairs.some(hasMoved) ? REWORDED : undefined;
}

const focusOf = ({ only, terms }: Clause) =>
  terms.find(({ token }) => only && token.start > only.start);

const isSubject = ({ terms, mood }: Clause, term: Term): boolean =>
  term === terms[0] && term.token.start < (mood?.start ?? 0);

function hasMoved({ wanted, found }: Pair): boolean {
  const [was, is] = [focusOf(wanted.clause), focusOf(found.clause)];
  if (!was || !is) return false;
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
