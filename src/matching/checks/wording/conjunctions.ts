import { coded } from '../../../text/coded.js';
import type { Pair } from '../../align/agreement.js';
import { hasSameTerms } from '../../align/pairing.js';
import type { Clause } from '../../parse/clause.js';
import type { Token } from '../../parse/token.js';
import type { Check } from '../check.js';
import { ofRewording } from '../check.js';
import { altered, change, type Difference, sureIf, weakened } from '../difference.js';

const timesSwapped = coded('times-swapped', () => 'the two times changed places');

const isConjunction = ({ kind, word }: Token): boolean =>
  (kind === 'and' || kind === 'or') && word !== '/';

export const conjunctionChanged: Check = {
  id: 'conjunction-changed',
  message: '"and" became "or", or the other way round',
  valid: [['Never log passwords or tokens.', 'Never log passwords and tokens.']],
  invalid: [['Run the tests and the linter.', 'Run the tests or the linter.']],
  run: ofRewording(({ pairing }) => {
    const difference = conjunctionDifference(pairing.pairs);
    return difference && sureIf(hasSameTerms(pairing), difference);
  }),
};

/** Each is looked for between the two terms that it joins in the rule. */
function conjunctionDifference(pairs: Pair[]): Difference | undefined {
  for (const clause of new Set(pairs.map(({ wanted }) => wanted.clause))) {
    const inOrder = pairs
      .filter(({ wanted }) => wanted.clause === clause)
      .sort((a, b) => a.wanted.term.token.start - b.wanted.term.token.start);
    for (const conjunction of clause.tokens.slice(1).filter(isConjunction)) {
      const left = inOrder.findLast(({ wanted }) => wanted.term.token.start < conjunction.start);
      const right = inOrder.find(({ wanted }) => wanted.term.token.start > conjunction.start);
      const difference =
        left &&
        right &&
        left.found.clause === right.found.clause &&
        compareConjunction(conjunction, left, right);
      if (difference) return difference;
    }
  }
  return undefined;
}

function compareConjunction(conjunction: Token, left: Pair, right: Pair): Difference | undefined {
  const { tokens } = left.found.clause;
  const [from, to] = [left, right].map(({ found }) => tokens.indexOf(found.term.token)) as [
    number,
    number,
  ];
  if (from < 0 || to < 0 || from === to) return undefined;
  // "Between 22:00 and 06:00"
  if (
    from > to &&
    isRange(left.wanted.clause) &&
    [left, right].every(({ wanted }) => /^\d\d:/.test(wanted.term.token.concept))
  ) {
    return altered(timesSwapped({}));
  }
  const between = tokens.slice(Math.min(from, to) + 1, Math.max(from, to) + 1);
  const found = between.find(isConjunction);
  const isDuty = ['do', 'first'].includes(right.wanted.term.stance);
  if (conjunction.kind === 'and') {
    return isDuty && found?.kind === 'or' && !isRange(left.wanted.clause)
      ? weakened(change(conjunction, found))
      : undefined;
  }
  if (!found) {
    const areApart = between.some(
      ({ pause, word }) => pause !== 'none' || word === '/' || word === 'nor',
    );
    return areApart ? undefined : weakened(change(conjunction, undefined));
  }
  // "Never log passwords and tokens" bans each. A condition with "and", or a ban on "both", takes
  // the two together.
  const takesBoth =
    isDuty || right.found.term.stance === 'if' || tokens.some(({ word }) => word === 'both');
  return found.kind === 'and' && takesBoth && !left.found.clause.isJoined
    ? altered(change(conjunction, found))
    : undefined;
}

const isRange = ({ tokens }: Clause): boolean => tokens.some(({ word }) => word === 'between');
