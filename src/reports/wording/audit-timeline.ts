// An audited log, read rule by rule instead of compaction by compaction.
import type {
  AuditedLog,
  AuditedRule,
  AuditReport,
  AuditResult,
} from '../../engine/audit/report.js';

/** A rule's result at one compaction, with that compaction's number and line. */
export type Moment = AuditResult & { number: number; line: number };

export const momentsOf = ({ compactions }: AuditedLog, { id }: AuditedRule): Moment[] =>
  compactions.flatMap(({ number, line, results }) =>
    results.filter((result) => result.id === id).map((result) => ({ ...result, number, line })),
  );

export const compactedLogs = ({ logs }: AuditReport): AuditedLog[] =>
  logs.filter(({ compactions }) => compactions.length > 0);

export const isInvariant = ({ declaredAt }: AuditedRule): boolean => declaredAt !== null;

/** A rule that was found in the conversation is of interest only if a compaction followed it. */
export const shownRules = (log: AuditedLog): AuditedRule[] =>
  log.rules.filter((rule) => isInvariant(rule) || momentsOf(log, rule).length > 0);
