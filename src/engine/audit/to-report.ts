import type { Severity } from '../../config/invariant.js';
import { failsOn } from '../gate/gate.js';
import type { FailOn } from '../report/report.js';
import type { LogAudit } from './audit.js';
import type { Fate, FollowedRule } from './fate.js';
import { findingsOf } from './findings.js';
import type { AuditedLog, AuditReport, AuditResult } from './report.js';

export function toAuditReport(
  audits: LogAudit[],
  failOn: FailOn,
  skippedLogs: string[],
): AuditReport {
  const compactions = audits.flatMap((audit) => audit.compactions);
  const fates = compactions.flatMap((compaction) => compaction.fates);
  const countOf = (outcome: Fate['outcome']) =>
    fates.filter((one) => one.outcome === outcome).length;
  const blocks = ({ rule, outcome }: Fate) =>
    outcome === 'lost' && !rule.isWaived && failsOn(failOn, severityOf(rule));
  const logs = audits.map(toAuditedLog);
  return {
    version: 1,
    passed: !fates.some(blocks),
    ...(failOn !== 'critical' && { failOn }),
    summary: {
      logs: audits.length,
      compactions: compactions.length,
      preserved: countOf('preserved'),
      lost: countOf('lost'),
      unknown: countOf('unknown'),
    },
    findings: findingsOf(logs),
    logs,
    ...(skippedLogs.length > 0 && { skippedLogs }),
  };
}

const severityOf = (rule: FollowedRule): Severity => rule.severity ?? 'warning';

function toAuditedLog({ rules, compactions, ...about }: LogAudit): AuditedLog {
  return {
    ...about,
    rules: rules.map(({ rule, delivery, typed }) => ({
      id: rule.id,
      instruction: rule.instruction,
      severity: severityOf(rule),
      waived: rule.isWaived ?? false,
      declaredAt: rule.at ?? null,
      givenAt: delivery?.line ?? null,
      ...(rule.given === 'files' && delivery?.kind !== 'typed' && { inFile: true as const }),
      kind: typed?.kind ?? null,
      liftedAt: typed?.liftedAt ?? null,
    })),
    compactions: compactions.map((one) => ({
      number: one.number,
      line: one.line,
      tokensBefore: one.tokensBefore ?? null,
      tokensAfter: one.tokensAfter ?? null,
      searched: one.searched,
      ...(one.restored.length > 0 && {
        restored: { messages: one.restored.length, characters: one.restored.join('').length },
      }),
      results: one.fates.map(toAuditResult),
      contradictions: one.contradictions,
    })),
  };
}

const toAuditResult = ({
  rule,
  outcome,
  isUnsure,
  isRestored,
  verdict,
  evidence,
  why,
  judgement,
  nearest,
}: Fate): AuditResult => ({
  id: rule.id,
  instruction: rule.instruction,
  outcome,
  unsure: isUnsure ?? false,
  verdict,
  evidence: evidence ?? null,
  reason: why?.toProse() ?? null,
  ...(isRestored && { restored: true }),
  ...(judgement && { judge: judgement }),
  ...(nearest && { nearest }),
});
