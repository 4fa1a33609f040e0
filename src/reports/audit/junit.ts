import type { AuditedLog, AuditedRule, AuditReport } from '../../engine/audit/report.js';
import { type TestCase, toJunit } from '../junit-xml.js';
import { claimOf, type Lead, leadsOf, otherRules } from './findings.js';
import { isInvariant, momentsOf } from './timeline.js';
import { excerptOf, fateOf } from './wording.js';

export function formatAuditJunit(report: AuditReport): string {
  const leads = leadsOf(report);
  const suites = report.logs.map((log) => ({
    name: log.file,
    cases: [
      ...leads.filter((lead) => lead.log === log).map(caseOfLead),
      ...otherRules(log, leads).map((rule) => caseOfRule(log, rule)),
    ],
  }));
  return toJunit(suites);
}

const caseOfRule = (log: AuditedLog, rule: AuditedRule): TestCase => ({
  name: rule.id,
  group: log.agent,
  problem: problemOf(log, rule),
});

function caseOfLead(lead: Lead): TestCase {
  const { log, rule, code, compaction, given, givenAt, severity } = lead;
  if (rule) return caseOfRule(log, rule);
  const message = `Compaction ${compaction}: ${claimOf(lead)}: ${excerptOf(given)}`;
  return {
    name: `${code} (line ${givenAt}, compaction ${compaction})`,
    group: log.agent,
    problem: { kind: 'skipped', type: severity, message, lines: [given] },
  };
}

function problemOf(log: AuditedLog, rule: AuditedRule): TestCase['problem'] {
  const moments = momentsOf(log, rule);
  const about = { type: rule.severity, lines: [rule.instruction] };
  if (moments.length === 0) {
    return { ...about, kind: 'skipped', message: 'No compaction followed it' };
  }
  const loss = moments.find(({ outcome }) => outcome === 'lost');
  const worst =
    loss ??
    moments.find(({ unsure }) => unsure) ??
    moments.find(({ outcome }) => outcome === 'unknown');
  if (!worst) return undefined;

  const fails = loss !== undefined && isInvariant(rule) && !rule.waived;
  const message = `Compaction ${worst.number}: ${fateOf(worst)}`;
  return { ...about, kind: fails ? 'failure' : 'skipped', message };
}
