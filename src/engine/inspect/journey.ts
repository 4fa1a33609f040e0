import type { Compaction } from '../../compaction/run.js';
import type { Evidence } from '../../compaction/strategy.js';
import type { Invariant } from '../../config/invariant.js';
import { LOGS, type Suite } from '../../config/suite.js';
import type { Project } from '../../repository/project.js';
import { identityOf } from '../../text/coded.js';
import type { Span } from '../../text/source.js';
import type { Task } from '../../text/task.js';
import { runNamed } from '../compare/revision.js';
import { dependenciesFor, type Host } from '../dependencies.js';
import { gate } from '../gate/gate.js';
import type { Result } from '../report/report.js';
import { toResult } from '../report/to-result.js';
import { testSuite } from '../test-suite.js';

/** One rule's way from its file to the model, under one strategy. */
export interface Journey {
  result: Result;
  version?: string;
  evidence?: Evidence;
  /** The rule's text, or the nearest thing to it. */
  span?: Span;
  /** How its file is loaded, unless the result's reason says just that. */
  route?: string;
  /** Those up to the size of the loss. */
  compactions: Compaction[];
}

export function* journeysOf(
  project: Project,
  suite: Suite,
  invariant: Invariant,
  host: Host,
): Task<Journey[]> {
  const dependencies = dependenciesFor(project, [suite], host);
  // Logs are slow to read and show no way to the model, so they serve only if nothing else does.
  const logs = invariant.strategies?.every((name) => name === LOGS) ? suite.logs : [];
  const matched = yield* testSuite(project.tree, { ...suite, logs }, dependencies);
  const { suites } = gate([matched], undefined, { failOn: 'never' });
  const own = suites
    .flatMap(({ results }) => results)
    .filter(({ evaluation }) => evaluation.invariant === invariant);

  return own.map((decided) => {
    const { span, explanation, lostAt = Math.min(...suite.sizes) } = decided.evaluation;
    const { strategy, run } = runNamed(matched, decided.evaluation.strategy) ?? {};
    const route = span && run?.trace?.routeOf(span.source);
    const repeatsReason = route && explanation && identityOf(route) === identityOf(explanation);
    return {
      result: toResult(decided),
      version: strategy?.version,
      evidence: strategy?.evidence,
      span,
      route: repeatsReason ? undefined : route?.toProse(),
      compactions: run?.trace?.compactionsAt(lostAt) ?? [],
    };
  });
}
