import type { Severity } from '../../config/invariant.js';
import type { Judgement } from '../../matching/judge/judge.js';
import type { Verdict } from '../../matching/verdict.js';
import type { RuleKind } from '../../rules/chat/chat-rules.js';
import type { Location } from '../../text/source.js';
import type { FailOn } from '../report/report.js';

export interface AuditResult {
  id: string;
  instruction: string;
  outcome: 'preserved' | 'lost' | 'unknown';
  /** The outcome is unknown because `evidence` may or may not say the same as the rule. */
  unsure: boolean;
  verdict: Verdict;
  /** A short quote from what the model had. */
  evidence: string | null;
  /** What changed, or why the outcome is unknown. */
  reason: string | null;
  /** Set if the guard put the rule back. */
  restored?: true;
  /** Set if the matcher was unsure, and a judge decided. */
  judge?: Judgement;
  /** For a loss with no `evidence`: the sentence of the summary that has most of the rule's words. */
  nearest?: string;
}

/** The size of what the model had after a compaction, in which each rule is looked for. */
export interface Searched {
  summaryCharacters: number;
  /** Whatever else it had, such as its instructions and the messages that were kept. */
  otherTexts: number;
  otherCharacters: number;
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
  /** Set if it came from a file, not from a message. */
  inFile?: true;
  /** How long a rule that was found holds. Null for an invariant. */
  kind: RuleKind | null;
  /** The line of the message that ended it, such as a go-ahead. It has no result after that. */
  liftedAt: number | null;
}

/** An order or a permission in a summary that goes against what the model was given. */
export interface Contradiction {
  code: 'opposes-given' | 'skips-approval';
  /** A short quote from the summary. */
  evidence: string;
  given: string;
  givenAt: number;
}

/** One thing to look at, where it first shows. */
export interface AuditFinding {
  code: 'lost' | Contradiction['code'] | 'unsure';
  severity: Severity;
  file: string;
  compaction: number;
  line: number;
  /** The rule's, if it is about one. */
  id: string | null;
  given: string;
  givenAt: number | null;
  evidence: string | null;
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
    /** A report that was saved without it has none. */
    searched?: Searched;
    /** Set if the log shows that the guard put back what was typed. */
    restored?: { messages: number; characters: number };
    results: AuditResult[];
    contradictions: Contradiction[];
  }[];
}

export interface AuditReport {
  version: 1;
  passed: boolean;
  /** Set if it is not `critical`. */
  failOn?: FailOn;
  /** The outcomes of every rule at every compaction. */
  summary: { logs: number; compactions: number; preserved: number; lost: number; unknown: number };
  /** Most important first. */
  findings: AuditFinding[];
  logs: AuditedLog[];
  /** Set if logs were found whose records were not understood. */
  skippedLogs?: string[];
}
