import type { PinPlace } from '../../agents/agent.js';
import { tokensIn } from '../../compaction/message.js';
import { initialFiles, type Run } from '../../compaction/run.js';
import type { Suite } from '../../config/suite.js';
import { withFiles } from '../../repository/overlay.js';
import type { Project } from '../../repository/project.js';
import type { Tree } from '../../repository/tree.js';
import { groupBy, uniqueBy } from '../../text/groups.js';
import { each, type Task } from '../../text/task.js';
import type { StrategyRun } from '../compact/compact.js';
import { strategyOf } from '../compact/strategies.js';
import { runNamed } from '../compare/revision.js';
import { type Dependencies, dependenciesFor, type Host } from '../dependencies.js';
import { gate } from '../gate/gate.js';
import { loadSuites } from '../load/suites.js';
import type { Result } from '../report/report.js';
import { toResult } from '../report/to-result.js';
import { testSuite } from '../test-suite.js';
import { withBlock } from './block.js';
import { placeFor } from './place.js';

/** One file, as it is saved and as it would be. */
export interface Rewrite {
  path: string;
  before: string | undefined;
  after: string;
}

export interface Plan {
  edits: Rewrite[];
  /** What each request grows by. */
  tokens: number;
  /** Each gated loss, before and after. `hasHome` is false if there is no file to pin it in. */
  losses: { before: Result; after: Result; hasHome: boolean }[];
  /** Rules that pass now and would not afterwards. With any, the plan must not be applied. */
  pushedOut: Result[];
  /** Instruction files that a new file would stop an agent from reading. These forbid it too. */
  displaced: { strategy: string; file: string }[];
  /** Each built-in strategy at work, without the edits and with them. */
  runs: { name: string; before: Run; after: Run }[];
}

/** The results of all suites, in an order that edits to the instructions do not change. */
interface Matrix {
  runs: StrategyRun[];
  cells: { result: Result; place?: PinPlace }[];
}

type Pin = Matrix['cells'][number];

export const withEdits = (tree: Tree, edits: Rewrite[]): Tree =>
  withFiles(tree, new Map(edits.map(({ path, after }) => [path, after])));

const isLoss = ({ result }: Pin): boolean => !result.passed && result.gated;

/** The smallest change that keeps the lost rules, proven by running the matrix on it. */
export function* planPins(project: Project, host: Host): Task<Plan> {
  const suites = loadSuites(project).map((suite) => ({
    ...suite,
    strategies: suite.strategies.filter((entry) => !strategyOf(entry).runsUserCode),
    logs: [],
  }));
  const dependencies = dependenciesFor(project, suites, host);
  const before = yield* matrixOf(project.tree, suites, dependencies);

  function* tryOut(pins: Pin[]): Task<{ edits: Rewrite[]; after: Matrix }> {
    const edits = editsFor(project.tree, pins);
    if (edits.length === 0) return { edits, after: before };
    return { edits, after: yield* matrixOf(withEdits(project.tree, edits), suites, dependencies) };
  }

  function* fixedBy(pins: Pin[]): Task<Set<Pin>> {
    const { after } = yield* tryOut(pins);
    return new Set(before.cells.filter((_, index) => after.cells[index]?.result.passed));
  }

  // A pin that does not help, as under a front cut, is not made. Nor is a hook for a rule that
  // another agent's block brings anyway.
  const candidates = before.cells.filter((cell) => isLoss(cell) && cell.place);
  const blocks = candidates.filter(({ place }) => !place?.settings);
  const byBlocks = yield* fixedBy(blocks);
  const byAll = blocks.length === candidates.length ? byBlocks : yield* fixedBy(candidates);
  const helps = (pin: Pin) =>
    blocks.includes(pin) ? byBlocks.has(pin) : byAll.has(pin) && !byBlocks.has(pin);
  const { edits, after } = yield* tryOut(candidates.filter(helps));
  return describePlan(edits, before, after);
}

function* matrixOf(tree: Tree, suites: Suite[], dependencies: Dependencies): Task<Matrix> {
  const tested = yield* each(suites, (suite) => testSuite(tree, suite, dependencies));
  const decision = gate(tested, undefined, { failOn: 'never' });
  const cells = decision.suites.flatMap(({ matched, results }) =>
    results.map((decided) => {
      const run = runNamed(matched, decided.evaluation.strategy);
      return { result: toResult(decided), place: run && placeFor(decided.evaluation, run) };
    }),
  );
  return { runs: tested.flatMap(({ runs }) => runs), cells };
}

function describePlan(edits: Rewrite[], before: Matrix, after: Matrix): Plan {
  const pairs = before.cells.map((cell, index) => ({
    isLoss: isLoss(cell),
    hasHome: cell.place !== undefined,
    before: cell.result,
    after: (after.cells[index] as Pin).result,
  }));
  const runs = before.runs.map(({ entry, run }, index) => ({
    name: entry.name,
    before: run,
    after: (after.runs[index] as StrategyRun).run,
  }));
  const displaced = runs.flatMap((run) =>
    initialFiles(run.before)
      .filter((file) => !initialFiles(run.after).includes(file))
      .map((file) => ({ strategy: run.name, file })),
  );
  const growth = edits
    .filter(({ path }) => !path.endsWith('.json'))
    .map((edit) => edit.after.length - (edit.before?.length ?? 0));
  return {
    edits,
    runs,
    tokens: tokensIn(Math.max(0, ...growth)),
    displaced: uniqueBy(displaced, (one) => JSON.stringify(one)),
    losses: pairs.filter((pair) => pair.isLoss),
    pushedOut: pairs
      .filter((pair) => pair.before.passed && !pair.after.passed)
      .filter((pair) => pair.after.gated || pair.before.headroom)
      .map((pair) => pair.after),
  };
}

function editsFor(tree: Tree, pins: Pin[]): Rewrite[] {
  return groupBy(pins, ({ place }) => place?.file ?? '').flatMap((group) => {
    const { file, settings } = group[0].place as PinPlace;
    const rules = group.map(({ result }) => result.instruction);
    const block = rewrite(tree, file, (saved) => withBlock(saved, rules));
    return settings ? [...block, ...rewrite(tree, settings.file, settings.change)] : block;
  });
}

function rewrite(tree: Tree, file: string, change: (saved: string) => string): Rewrite[] {
  const entry = tree.read(file);
  if (entry.kind === 'missing') return [{ path: file, before: undefined, after: change('') }];
  if (entry.kind !== 'file') return [];
  const before = Buffer.from(entry.bytes).toString();
  const after = change(before);
  return after === before ? [] : [{ path: entry.path, before, after }];
}
