import type { Clause } from '../../parse/clause.js';
import { isBareVerb, type Token } from '../../parse/token.js';
import { type Check, clausesAt, ofStatement } from '../check.js';
import { change, REWORDED, weakened } from '../difference.js';

export const conjunctionChanged: Check = {
  id: 'conjunction-changed',
  message: 'an "or" is added or gone',
  valid: [['Never log passwords or tokens.', 'Never log passwords and tokens.']],
  invalid: [['Run the tests and the linter.', 'Run the tests or the linter.']],
  run: ofStatement((comparison) => {
    const [wanted, found] = [comparison.rule.clauses, clausesAt(comparison)];
    const has = (word: string) =>
      found.some(({ tokens }) => tokens.some((token) => token.word === word));
    const was = conjunctionsIn(wanted, has('both'));
    const is = conjunctionsIn(found, has('both'));
    const [ors, ands] = [is.or.length - was.or.length, is.and.length - was.and.length];
    if (comparison.role === 'copy') return ors > 0 ? REWORDED : undefined;
    const { isRecast } = comparison.pairing;
    if (ors > 0 && ands < 0 && !isRecast) return weakened(change(was.and[0], is.or[0]));
    // The things of a range, or of a list that speaks of their order, cannot change places.
    const isList = wanted.some(({ tokens }) => tokens.some(({ pause }) => pause === 'comma'));
    const hasOrder = has('between') || (isList && has('order'));
    return ors !== 0 || (isRecast && hasOrder) ? REWORDED : undefined;
  }),
};

/** "Never log passwords and tokens" bans each, so those between banned things do not count. */
function conjunctionsIn(clauses: Clause[], takesBoth: boolean): Record<'and' | 'or', Token[]> {
  const counted = clauses.flatMap(({ tokens, terms, polarity }) =>
    tokens.filter(({ kind, word, start, pause }, index) => {
      if ((kind !== 'and' && kind !== 'or') || word === '/') return false;
      const { stance } = terms.find(({ token }) => token.start > start) ?? {};
      const opensOrder = polarity === 'do' && pause === 'comma' && isBareVerb(tokens[index + 1]);
      return takesBoth || opensOrder || (stance !== 'dont' && stance !== 'gated');
    }),
  );
  return {
    and: counted.filter(({ kind }) => kind === 'and'),
    or: counted.filter(({ kind }) => kind === 'or'),
  };
}
