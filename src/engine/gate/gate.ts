import type { Severity } from '../../config/invariant.js';
import type { FailOn, Report, Result, SuiteSummary } from '../report/report.js';

export interface Gate {
  failOn: FailOn;
  /** Losses that the base has too do not block. */
  onlyNew?: boolean;
}

export const isGatedLoss = (result: Result): boolean =>
  !result.passed && result.gated && !result.waiver;

export const smallestGated = ({ sizes, gate }: Pick<SuiteSummary, 'sizes' | 'gate'>): number =>
  Math.min(...sizes.filter((size) => size >= gate.size));

/** Decides what blocks, and sums it up. */
export function conclude(
  found: Pick<Report, 'suites' | 'results' | 'changes' | 'base'>,
  { failOn, onlyNew }: Gate,
): Report {
  const counts = (severity: Severity) => failOn === 'warning' || failOn === severity;
  const results = found.results.map((result) => ({
    ...result,
    blocking:
      isGatedLoss(result) && counts(result.severity) && !(onlyNew && result.change === 'existing'),
  }));
  const changes = found.changes.map((change) => ({
    ...change,
    blocking: change.kind === 'weakened' && change.waiver === null && counts(change.severity),
  }));
  const passed = results.filter((result) => result.passed).length;
  const criticalFailures = results.filter(
    (result) => isGatedLoss(result) && result.severity === 'critical',
  ).length;
  return {
    version: 1,
    passed: ![...results, ...changes].some(({ blocking }) => blocking),
    summary: { total: results.length, passed, failed: results.length - passed, criticalFailures },
    base: found.base,
    changes,
    suites: found.suites,
    results,
  };
}
