import { isTestedUnder } from '../../config/invariant.js';
import { each, type Task } from '../../text/task.js';
import type { CompactedSuite } from '../compact/compact.js';
import type { Dependencies } from '../dependencies.js';
import { withDoubt } from './doubt.js';
import { withCopyElsewhere } from './elsewhere.js';
import { type Evaluation, evaluate } from './evaluate.js';
import { evaluateLogs } from './recorded-logs.js';
import { trialsIn } from './trials.js';

export interface MatchedSuite extends CompactedSuite {
  /** One for each invariant and strategy that tests it. Those for the recorded logs come last. */
  evaluations: Evaluation[];
}

/** Stage 3: finds each rule in the texts, and says what each strategy and size leaves of it. */
export function* match(compacted: CompactedSuite, dependencies: Dependencies): Task<MatchedSuite> {
  const { suite } = compacted;
  const trialsOf = trialsIn(compacted, dependencies);
  const rows = yield* each(suite.invariants, function* (invariant, index) {
    const row = (yield* trialsOf(invariant)).map((trial) =>
      withCopyElsewhere(withDoubt(evaluate(suite, trial), trial), trial.run, compacted.tree),
    );
    dependencies.onShare?.((index + 1) / suite.invariants.length);
    return row;
  });
  // The rows are whole up to here: they tell the logs whether the files still state a rule.
  const logged = yield* evaluateLogs(compacted, rows, dependencies);
  const evaluations = [...rows.flat(), ...logged].filter(({ invariant, strategy }) =>
    isTestedUnder(invariant, strategy),
  );
  return { ...compacted, evaluations };
}
