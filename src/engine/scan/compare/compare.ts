import { textFileIn } from '../../../repository/checkout.js';
import { Coverage } from '../../../text/coverage.js';
import { originOf } from '../../deliver/losses/loss.js';
import type { Change } from './change.js';
import { type ComparedLoss, compareLosses } from './compare-losses.js';
import { withMarkerExcuse } from './excuses.js';
import { type Drop, dropsIn } from './reach.js';
import { type RuleChange, ruleChanges } from './rule-changes.js';
import { type Demotion, setbacksOf } from './setbacks.js';

/** All that a change does to what the agents get. */
export interface Effects {
  losses: ComparedLoss[];
  demotions: Demotion[];
  rules: RuleChange[];
}

export function effectsOf(change: Change, borrowed: Set<string>): Effects {
  const traces = change.sentences.traces([...change.affected.keys()]);
  const drops = dropsIn(change, traces);
  const reported = compareLosses(change, drops, borrowed);

  const lostTo = new Map(
    [...new Set(drops.map(({ after }) => after))].map((after) => {
      const own = change.head.losses.filter(({ delivery }) => delivery === after);
      return [after, new Coverage(own.flatMap(({ spans }) => spans))];
    }),
  );
  const isUnreported = ({ after, copy }: Drop) =>
    copy && lostTo.get(after)?.partsOf(copy).length === 0;
  const { hidden, demotions } = setbacksOf(change, drops.filter(isUnreported));

  const broken = reported.filter(({ spans, change: kind }) => spans.length === 0 && kind === 'new');
  /** Text behind an import or link that the change breaks belongs to that finding. */
  const referenceFor = ({
    delivery,
    from = '',
    cause,
  }: Pick<ComparedLoss, 'delivery' | 'from' | 'cause'>) =>
    broken.find(
      (one) =>
        one.delivery === delivery &&
        (cause?.location.file === one.file
          ? cause.location.line === one.cause?.location.line
          : !textFileIn(change.head.tree, from)),
    );
  const losses = [
    ...reported,
    ...hidden.map((loss) => {
      const reference = referenceFor(loss);
      return reference ? { ...loss, origin: originOf(reference), cause: reference.cause } : loss;
    }),
  ];
  return {
    losses: losses.map((loss) => withMarkerExcuse(change, loss)),
    demotions: demotions.filter((one) => one.isOnDemand || !referenceFor(one)),
    rules: ruleChanges(change, traces, drops, [...losses, ...demotions]),
  };
}
