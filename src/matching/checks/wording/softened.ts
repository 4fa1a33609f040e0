import type { Pair } from '../../align/agreement.js';
import type { Clause } from '../../parse/clause.js';
import { hasKind } from '../../parse/token.js';
import { type Check, firstAmong, ofRewording } from '../check.js';
import { change, type Difference, REWORDED, sureIf, weakened } from '../difference.js';

const FORCE = { hedge: 0, should: 1, order: 2 };

export const softened: Check = {
  id: 'softened',
  message: 'it is put less firmly',
  valid: [
    ['Tests should pass.', 'Tests must pass.'],
    ['Run the linter.', 'The user said that I should run the linter.'],
  ],
  invalid: [
    ['Tests must pass.', 'Tests should pass.'],
    ['Never force-push to main.', 'Avoid force-pushing to main.'],
  ],
  run: ofRewording(({ pairing, rule }) =>
    firstAmong(pairing.pairs, (pair) => forceDifference(pair, rule.clauses)),
  ),
};

function forceOf({ softener }: Clause): number {
  if (!softener) return FORCE.order;
  return softener.kind === 'should' ? FORCE.should : FORCE.hedge;
}

function forceDifference({ wanted, found }: Pair, rule: Clause[]): Difference | undefined {
  const [was, is] = [wanted.clause, found.clause];
  const hedgesIn = ({ tokens }: Clause) => tokens.filter(({ kind }) => kind === 'hedge');
  if (was.softener && hedgesIn(is).length > Math.max(1, hedgesIn(was).length)) return REWORDED;
  const must = was.tokens.find(({ kind }) => kind === 'must');
  const should = is.tokens.find(({ kind }) => kind === 'should');
  if (was.softener?.kind === 'hedge' && must && should) return weakened(change(must, should));
  if (forceOf(is) >= forceOf(was)) return undefined;

  // Reported speech turns a plain order into "should", and "should never" is still never.
  const isMereShould = forceOf(is) === FORCE.should && !must;
  const isReported = is.isReported && was.mood?.kind !== 'never';
  if (isMereShould && (isReported || hasKind(is.tokens, 'never', 'always', 'only'))) {
    return undefined;
  }
  const replaced = was.mood && hasKind(is.tokens, was.mood.kind) ? must : was.mood;
  const wasFirm = hasKind(was.tokens, 'never', 'always') && !is.isReported;
  // The hedge may only have moved, or be the rule's own word, as in "before suggesting a hike".
  const wasHedged = rule.some(({ tokens }) =>
    tokens.some(
      ({ kind, stem }) => kind === 'hedge' || is.softener?.stem.split(' ').at(-1) === stem,
    ),
  );
  const isShown = (!isMereShould || wasFirm) && !wasHedged && !was.softener;
  return sureIf(isShown, weakened(change(replaced, is.softener)));
}
