import type { FailOn, Report, Result, SuiteSummary } from './report.js';

export const isGatedLoss = (result: Result): boolean => !result.passed && result.gated && !result.waiver;

/** Decides which results block, and sums them up. */
export function conclude(suites: SuiteSummary[], evaluated: Result[], failOn: FailOn): Report {
  const results = evaluated.map((result) => ({
    ...result,
    blocking: isGatedLoss(result) && (failOn === 'warning' || failOn === result.severity),
  }));
  const passed = results.filter((result) => result.passed).length;
  const criticalFailures = results.filter((result) => isGatedLoss(result) && result.severity === 'critical').length;
  return {
    version: 1,
    passed: !results.some((result) => result.blocking),
    summary: { total: results.length, passed, failed: results.length - passed, criticalFailures },
    suites,
    results,
  };
}
