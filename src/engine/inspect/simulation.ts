import type { Compaction, Diagnostic, View } from '../../compaction/run.js';
import type { Invariant } from '../../config/invariant.js';
import { type StrategyEntry, type Suite, unlistedEntry } from '../../config/suite.js';
import type { Tree } from '../../repository/tree.js';
import type { Aids } from '../match/aids.js';
import { explainLoss } from '../match/explanation.js';
import { prepare } from '../match/prepare.js';
import type { Cell, Trial } from '../match/trial.js';
import { Mapper } from '../report/context-map.js';
import type { ContextMap } from '../report/report.js';

/** One strategy at one size, seen from the inside. */
export interface Simulation {
  strategy: string;
  size: number;
  /** The state before any compaction. */
  before: View;
  after: View;
  compactions: Compaction[];
  diagnostics: Diagnostic[];
  /** With a row for the start, and one for this size. */
  map: ContextMap;
  rules: { invariant: Invariant; cell: Cell; position: number | null; reason?: string }[];
}

/** Simulates the suite's own strategies by their names, and any other built-in one with its defaults. */
export function simulator(
  tree: Tree,
  suite: Suite,
  aids: Aids,
): (strategy: string, size: number) => Simulation {
  const start = prepare(tree, suite, aids);
  const trials = new Map<string, Trial>();
  return (strategy, size) => {
    const trial = trials.get(strategy) ?? start(entryNamed(suite, strategy));
    trials.set(strategy, trial);
    const mapper = new Mapper(trial);
    return {
      strategy,
      size,
      before: trial.run.viewsAt(100)[0] as View,
      after: trial.run.viewsAt(size).at(-1) as View,
      compactions: trial.run.trace?.compactionsAt(size) ?? [],
      diagnostics: trial.run.trace?.diagnosticsAt(size) ?? [],
      map: mapper.map([...new Set([100, size])]),
      rules: suite.invariants.map((invariant) => {
        const cell = trial.cell(invariant, size);
        return {
          invariant,
          cell,
          position: mapper.positionOf(invariant),
          reason:
            cell.outcome === 'preserved' ? undefined : explainLoss(invariant, trial, cell).reason,
        };
      }),
    };
  };
}

export const entryNamed = (suite: Suite, name: string): StrategyEntry =>
  suite.strategies.find((entry) => entry.name === name) ?? unlistedEntry(suite, name);
