import type { Compaction, View } from '../../compaction/run.js';
import { type Invariant, isTestedUnder } from '../../config/invariant.js';
import { type StrategyEntry, type Suite, unlistedEntry } from '../../config/suite.js';
import type { Project } from '../../repository/project.js';
import { each, type Task } from '../../text/task.js';
import { compact, type StrategyRun } from '../compact/compact.js';
import { dependenciesFor, type Host } from '../dependencies.js';
import { load } from '../load/load.js';
import { explainLoss } from '../match/explain-loss.js';
import type { Cell, Trial } from '../match/trial.js';
import { trialsIn } from '../match/trials.js';
import { Mapper } from '../report/context-map.js';
import type { ContextMap, ReportedDiagnostic } from '../report/report.js';
import { toReportedDiagnostic } from '../report/to-report.js';

/** One strategy at one size, seen from the inside. */
export interface Simulation {
  strategy: string;
  size: number;
  /** The state before any compaction. */
  before: View;
  after: View;
  compactions: Compaction[];
  diagnostics: ReportedDiagnostic[];
  /** With a row for the start, and one for this size. */
  map: ContextMap;
  rules: {
    invariant: Invariant;
    cell: Cell;
    /** Its `require` is met. */
    passed: boolean;
    position: number | null;
    reason?: string;
  }[];
  /** How many rules name only other strategies. */
  untested: number;
}

/** Does all the waiting, and returns a way to look at any of the suite's strategies at once. */
export function* simulator(
  project: Project,
  suite: Suite,
  host: Host,
): Task<(strategy: string, size: number) => Simulation> {
  const dependencies = dependenciesFor(project, [suite], host);
  const compacted = yield* compact(load(project.tree, suite), dependencies);
  const trials = (yield* each(suite.invariants, trialsIn(compacted, dependencies))).flat();
  return (strategy, size) =>
    simulate(
      compacted.runs.find(({ entry }) => entry.name === strategy) as StrategyRun,
      trials.filter((trial) => trial.strategy === strategy),
      size,
    );
}

function simulate({ entry, run }: StrategyRun, trials: Trial[], size: number): Simulation {
  const strategy = entry.name;
  const own = trials.filter(({ invariant }) => isTestedUnder(invariant, strategy));
  const mapper = new Mapper(run);
  return {
    strategy,
    size,
    before: run.viewsAt(100)[0] as View,
    after: run.viewsAt(size).at(-1) as View,
    compactions: run.trace?.compactionsAt(size) ?? [],
    diagnostics: run.diagnosticsAt(size).map(toReportedDiagnostic),
    map: mapper.map([...new Set([100, size])]),
    untested: trials.length - own.length,
    rules: own.map((trial) => {
      const cell = trial.cell(size);
      const explanation = cell.outcome === 'preserved' ? undefined : explainLoss(trial, cell);
      return {
        invariant: trial.invariant,
        cell,
        passed: !trial.failsAt(size),
        position: mapper.positionOf(trial.span),
        reason: explanation?.toProse().reason,
      };
    }),
  };
}

/** The suite's own strategy of this name, or else the built-in one with its defaults. */
export const entryNamed = (suite: Suite, name: string): StrategyEntry =>
  suite.strategies.find((entry) => entry.name === name) ?? unlistedEntry(suite, name);
