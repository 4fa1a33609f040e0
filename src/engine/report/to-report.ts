// The last step, and the only one that turns codes and data into prose.
import type { Diagnostic } from '../../compaction/explanation.js';
import { initialFiles } from '../../compaction/run.js';
import { LOGS } from '../../config/suite.js';
import type { StrategyRun } from '../compact/compact.js';
import type { Decision } from '../gate/gate.js';
import type { GatedChange } from '../gate/test-changes.js';
import { Mapper } from './context-map.js';
import {
  isGatedLoss,
  type Report,
  type ReportedDiagnostic,
  type Result,
  type StrategySummary,
  type SuiteSummary,
  type TestChange,
} from './report.js';
import { toResult } from './to-result.js';

const LOGS_SUMMARY: StrategySummary = {
  name: LOGS,
  description: 'recorded agent logs',
  version: null,
  evidence: null,
  files: [],
  settings: [],
  compactions: [],
  diagnostics: [],
  map: null,
};

export function toReport({ passed, suites, changes, comparison }: Decision): Report {
  const described = suites.map(describeSuite);
  const results = described.flatMap((suite) => suite.results);
  const passes = results.filter((result) => result.passed).length;
  const critical = results.filter(
    (one) => isGatedLoss(one) && one.severity === 'critical' && !one.rewording?.letThrough,
  );
  const notices = comparison?.notices.map((notice) => notice.toProse()) ?? [];
  return {
    version: 1,
    passed,
    summary: {
      total: results.length,
      passed: passes,
      failed: results.length - passes,
      criticalFailures: critical.length,
    },
    base: comparison ? { commit: comparison.commit, notices } : null,
    changes: changes.map(toTestChange),
    suites: described.map(({ summary }) => summary),
    results,
  };
}

function describeSuite({ matched, results, diagnostics }: Decision['suites'][number]): {
  summary: SuiteSummary;
  results: Result[];
} {
  const { file, sizes, gate, logs, warnings } = matched.suite;
  const runs = matched.runs.map((one) => ({ ...one, mapper: new Mapper(one.run) }));
  const byName = new Map(runs.map((one) => [one.entry.name, one]));
  const strategies = runs.map((run) => describeStrategy(run, sizes));
  return {
    summary: {
      file,
      strategies: logs.length > 0 ? [...strategies, LOGS_SUMMARY] : strategies,
      sizes,
      gate,
      diagnostics: [...warnings, ...diagnostics].map(toReportedDiagnostic),
    },
    results: results.map((result) => {
      const { strategy, span } = result.evaluation;
      const { mapper, run } = byName.get(strategy) ?? {};
      return toResult(result, mapper?.positionOf(span), run?.budgetAt);
    }),
  };
}

function describeStrategy(
  { entry, strategy, run, mapper }: StrategyRun & { mapper: Mapper },
  sizes: number[],
): StrategySummary {
  const smallest = Math.min(...sizes);
  return {
    name: entry.name,
    description: strategy.description,
    version: strategy.version ?? null,
    evidence: strategy.evidence ?? null,
    files: initialFiles(run),
    settings: run.trace?.settings?.used ?? [],
    compactions: run.trace?.compactionsAt(smallest) ?? [],
    diagnostics: run.diagnosticsAt(smallest).map(toReportedDiagnostic),
    map: mapper.map(sizes),
  };
}

export function toReportedDiagnostic(diagnostic: Diagnostic): ReportedDiagnostic {
  const { level, at, code } = diagnostic;
  return { level, message: diagnostic.toProse(), at, code };
}

function toTestChange(change: GatedChange): TestChange {
  const { kind, file, id, severity, message, location, waiver, blocking } = change;
  return {
    kind,
    file,
    id,
    severity,
    code: message.code,
    message: message.toProse(),
    rewording: change.rewording ?? null,
    unsure: change.isUnsure ?? false,
    location,
    waiver: waiver?.reason ?? null,
    blocking,
  };
}
