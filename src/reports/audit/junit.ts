import type { AuditedLog, AuditedRule, AuditReport } from '../../engine/audit/report.js';
import { type TestCase, toJunit } from '../junit-xml.js';
import { isInvariant, momentsOf, shownRules } from './timeline.js';
import { fateOf } from './wording.js';

export function formatAuditJunit({ logs }: AuditReport): string {
  const suites = logs.map((log) => ({
    name: log.file,
    cases: shownRules(log).map((rule) => ({
      name: rule.id,
      group: log.agent,
      problem: problemOf(log, rule),
    })),
  }));
  return toJunit(suites);
}

function problemOf(log: AuditedLog, rule: AuditedRule): TestCase['problem'] {
  const moments = momentsOf(log, rule);
  const about = { type: rule.severity, lines: [rule.instruction] };
  if (moments.length === 0) {
    return { ...about, kind: 'skipped', message: 'No compaction followed it' };
  }
  const loss = moments.find(({ outcome }) => outcome === 'lost');
  const worst = loss ?? moments.find(({ outcome }) => outcome === 'unknown');
  if (!worst) return undefined;

  const fails = loss !== undefined && isInvariant(rule) && !rule.waived;
  const message = `Compaction ${worst.number}: ${fateOf(worst)}`;
  return { ...about, kind: fails ? 'failure' : 'skipped', message };
}
