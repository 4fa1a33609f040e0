import type { Agent } from '../../agents/agent.js';
import type { Explanation } from '../../compaction/explanation.js';
import { tokensIn } from '../../compaction/message.js';
import { initialContext, initialFiles, type Run } from '../../compaction/run.js';
import type { StrategyEntry } from '../../config/suite.js';
import type { Project } from '../../repository/project.js';
import { uniqueBy } from '../../text/groups.js';
import type { Span } from '../../text/source.js';
import { lengthOf } from '../../text/source.js';
import type { Task } from '../../text/task.js';
import { check } from '../check.js';
import type { StrategyRun } from '../compact/compact.js';
import { hasRealSummarizer, strategyOf } from '../compact/strategies.js';
import type { Base } from '../compare/base.js';
import { spansAtStart } from '../deliver/deliveries.js';
import { keyOfStart } from '../deliver/starts.js';
import { dependenciesFor, type Host } from '../dependencies.js';
import { loadSuites, noInvariants } from '../load/suites.js';
import type { Report, Result } from '../report/report.js';
import type { ScanReport } from '../scan/report.js';
import type { Scan } from '../scan/scan.js';
import { toScanReport } from '../scan/to-report.js';
import { copyRules } from './copies.js';
import { Draft, type Rewrite } from './draft.js';
import { installGuards } from './guards.js';
import { asBase, fixRootCauses, scanOf } from './root-causes.js';
import { type Cell, isLoss, spoiledIn, type Trial, trialOf } from './trial.js';

export interface Plan {
  edits: readonly Rewrite[];
  /** The agents for which the edits install the guard. */
  guarded: Agent[];
  /** What a request grows by, for the agent that gains most. */
  tokens: number;
  /** Each gated loss, before and after. `hasHome` is false if there is no file to pin it in. */
  losses: { before: Result; after: Result; hasHome: boolean }[];
  /** The scan with the edits, compared with that without them. */
  scan?: ScanReport;
  /** The causes that the edits remove, beyond what those two show. */
  cured: Explanation[];
  /** The whole check with the edits, compared with the base. */
  report: Report;
  /** Rules that pass now and would not afterwards. With any, the plan must not be applied. */
  pushedOut: Result[];
  /** Instruction files that a new file would stop an agent from reading. These forbid it too. */
  displaced: { strategy: string; file: string }[];
  /** Each built-in strategy at work, without the edits and with them. */
  runs: { name: string; before: Run; after: Run }[];
}

interface Inputs {
  base?: Base;
  /** The text of the guard's script. */
  script: string;
}

/** A change cannot be proven by running the user's code, or against answers to another request. */
export const canBeTriedOut = (entry: StrategyEntry): boolean =>
  !strategyOf(entry).runsUserCode && !hasRealSummarizer(entry);

/** The smallest change that keeps what is lost, proven by running the matrix and the scan on it. */
export function* planPins(project: Project, host: Host, { base, script }: Inputs): Task<Plan> {
  const suites = loadSuites(project, true).map((suite) => ({
    ...suite,
    strategies: suite.strategies.filter(canBeTriedOut),
    logs: [],
  }));
  const dependencies = dependenciesFor(project, suites, host);
  const tryOut = (draft: Draft) => trialOf(draft, suites, dependencies);

  const before = yield* tryOut(new Draft(project.tree));
  const scanBefore = yield* scanOf(project, before.draft);
  if (suites.length === 0 && !scanBefore) throw noInvariants(project);

  const { trial, cured } = yield* fixRootCauses(project, { trial: before, base }, tryOut);
  const pinned = yield* copyRules(trial, tryOut);
  const { trial: after, guarded } = yield* installGuards(pinned, tryOut, script);
  const isChanged = after.draft.rewrites.length > 0;
  const scanAfter = isChanged
    ? yield* scanOf(project, after.draft, asBase(before.draft))
    : scanBefore;
  const changed = { ...project, tree: after.draft.tree };
  return {
    ...describeMatrix(before, after),
    tokens: addedTokens([before, pinned], [scanBefore, scanAfter]),
    scan: scanAfter && toScanReport(scanAfter),
    cured,
    guarded,
    report: yield* check(changed, { failOn: 'critical', scan: 'block', base }, host),
  };
}

function describeMatrix(
  before: Trial,
  after: Trial,
): Omit<Plan, 'tokens' | 'cured' | 'guarded' | 'report'> {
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
  const losses = before.cells.flatMap((cell, index) => {
    const { result } = after.cells[index] as Cell;
    return isLoss(cell)
      ? [{ before: cell.result, after: result, hasHome: Boolean(cell.place) }]
      : [];
  });
  return {
    edits: after.draft.rewrites,
    runs,
    losses,
    displaced: uniqueBy(displaced, (one) => JSON.stringify(one)),
    pushedOut: spoiledIn(before, after),
  };
}

/** A raised cap or an import costs the text that it lets in, and a copy costs its own. */
function addedTokens([before, after]: [Trial, Trial], scans: (Scan | undefined)[]): number {
  const lengthsIn = ({ runs }: Trial, scanned: Scan | undefined) => {
    const ofRuns = runs.map(({ entry, run }) => [entry.name, initialContext(run)] as const);
    const used = scanned?.head.deliveries.filter(({ isUsed }) => isUsed) ?? [];
    const ofAgents = used.map((one) => [keyOfStart(one), spansAtStart(one)] as const);
    const sum = (spans: Span[]) => spans.reduce((all, span) => all + lengthOf(span), 0);
    return new Map([...ofRuns, ...ofAgents].map(([key, spans]) => [key, sum(spans)]));
  };
  const [old, current] = [lengthsIn(before, scans[0]), lengthsIn(after, scans[1])];
  const letIn = [...current].map(([key, length]) => length - (old.get(key) ?? length));
  const copied = after.draft.rewrites
    .filter(({ path }) => !/\.(?:json|toml)$/.test(path))
    .map((edit) => edit.after.length - (edit.before?.length ?? 0));
  return tokensIn(Math.max(0, ...letIn, ...copied));
}
