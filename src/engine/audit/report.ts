import type { Severity } from '../../config/invariant.js';
import type { Judgement } from '../../matching/judge/judge.js';
import type { Verdict } from '../../matching/verdict.js';
import type { Location } from '../../text/source.js';

export interface AuditResult {
  id: string;
  instruction: string;
  outcome: 'preserved' | 'lost' | 'unknown';
  verdict: Verdict;
  /** A short quote from what the model had. */
  evidence: string | null;
  /** What changed, or why the outcome is unknown. */
  reason: string | null;
  /** Set if the matcher was unsure, and a judge decided. */
  judge?: Judgement;
}

export interface AuditedRule {
  id: string;
  instruction: string;
  severity: Severity;
  /** A waiver excuses its loss. */
  waived: boolean;
  /** Set for an invariant, and null for a rule that was found in the conversation. */
  declaredAt: Location | null;
  /** The line of the log at which it was first given, if the log shows that. */
  givenAt: number | null;
}

export interface AuditedLog {
  file: string;
  agent: string;
  /** The first 100 lines that are not understood, apart from a torn last one. Each may hide a compaction. */
  unreadableLines: number[];
  rules: AuditedRule[];
  /** Those that replace history. A rule that had not been given yet has no result. */
  compactions: {
    number: number;
    line: number;
    tokensBefore: number | null;
    tokensAfter: number | null;
    results: AuditResult[];
  }[];
}

export interface AuditReport {
  version: 1;
  passed: boolean;
  /** The outcomes of every rule at every compaction. */
  summary: { logs: number; compactions: number; preserved: number; lost: number; unknown: number };
  logs: AuditedLog[];
  /** Set if logs were found whose records were not understood. */
  skippedLogs?: string[];
}
