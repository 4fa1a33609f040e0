import type { PinPlace } from '../../agents/agent.js';
import type { Explanation } from '../../compaction/explanation.js';
import type { Suite } from '../../config/suite.js';
import { each, type Task } from '../../text/task.js';
import type { StrategyRun } from '../compact/compact.js';
import { runNamed } from '../compare/revision.js';
import type { Dependencies } from '../dependencies.js';
import { gate } from '../gate/gate.js';
import type { Installation } from '../protect/installed.js';
import type { Result } from '../report/report.js';
import { toResult } from '../report/to-result.js';
import { testSuite } from '../test-suite.js';
import type { Draft } from './draft.js';
import { guardFor, placeFor } from './place.js';

export interface Cell {
  result: Result;
  /** Where a copy of the rule could keep it. */
  place?: PinPlace;
  /** For a typed rule, the guard that could put it back. */
  guard?: Installation;
  why?: Explanation;
}

/** A draft with the results of all suites, in an order that no edit to the instructions changes. */
export interface Trial {
  draft: Draft;
  runs: StrategyRun[];
  cells: Cell[];
}

export type TryOut = (draft: Draft) => Task<Trial>;

export const isLoss = ({ result }: Cell): boolean => !result.passed && result.gated;

export function* trialOf(draft: Draft, suites: Suite[], dependencies: Dependencies): Task<Trial> {
  const tested = yield* each(suites, (suite) => testSuite(draft.tree, suite, dependencies));
  const decision = gate(tested, undefined, { failOn: 'never' });
  const cells = decision.suites.flatMap(({ matched, results }) =>
    results.map((decided) => {
      const { evaluation } = decided;
      const run = runNamed(matched, evaluation.strategy);
      const place = run && placeFor(evaluation, run);
      const guard = run && guardFor(evaluation, run);
      return { result: toResult(decided), place, guard, why: evaluation.explanation };
    }),
  );
  return { draft, runs: tested.flatMap(({ runs }) => runs), cells };
}

/** The losses of one trial that another no longer has. */
export const curedIn = (before: Trial, after: Trial): Cell[] =>
  before.cells.filter((cell, index) => isLoss(cell) && after.cells[index]?.result.passed);

/** The results that passed, and that matter, as they are now that they fail. */
export function spoiledIn(before: Trial, after: Trial): Result[] {
  return after.cells.flatMap(({ result }, index) => {
    const old = before.cells[index]?.result;
    return old?.passed && !result.passed && (result.gated || old.headroom) ? [result] : [];
  });
}
