import type { Invariant } from '../../config/invariant.js';
import type { Suite } from '../../config/suite.js';
import type { Tree } from '../../repository/tree.js';
import { groupBy } from '../../text/groups.js';
import type { StrategyRun } from '../compact/compact.js';
import type { Evaluation } from '../match/evaluate.js';

/** A suite as the base or the head has it. One that could not be run has no `runs`. */
export interface Revision {
  tree: Tree;
  suite: Suite;
  runs: StrategyRun[];
  evaluations: Evaluation[];
  /** For the base: files that it needs and git does not hold, so that their past is unknown. */
  borrowed?: string[];
  /** For the base: what stands in for its user code shows only where the files state a rule. */
  standIns?: Evaluation[];
}

/** One invariant of a revision, with only its own evaluations. */
export interface Declared extends Revision {
  invariant: Invariant;
}

export function declaredIn(revisions: Revision[]): Declared[] {
  return revisions.flatMap((revision) => {
    const rows = groupBy(revision.evaluations, ({ invariant }) => invariant.id);
    const byInvariant = new Map(rows.map((row) => [row[0].invariant, row]));
    return revision.suite.invariants.map((invariant) => ({
      ...revision,
      invariant,
      evaluations: byInvariant.get(invariant) ?? [],
    }));
  });
}

export const evaluationUnder = (declared: Declared, strategy?: string): Evaluation | undefined =>
  declared.evaluations.find((evaluation) => evaluation.strategy === strategy);

/** Any evaluation for which the rule is intact where it is given. */
export const statedIn = ({ invariant, evaluations, standIns = [] }: Declared) =>
  evaluations.find(({ stated }) => stated) ??
  standIns.find((one) => one.invariant === invariant && one.stated);

export const runNamed = ({ runs }: Revision, name?: string): StrategyRun | undefined =>
  runs.find(({ entry }) => entry.name === name);
