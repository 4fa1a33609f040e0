import type { Compaction, Setting } from '../../compaction/run.js';
import type { Evidence } from '../../compaction/strategy.js';
import type { Given, MatchKind, Outcome, Severity } from '../../config/invariant.js';
import type { Judgement } from '../../matching/judge/judge.js';
import type { Verdict } from '../../matching/verdict.js';
import type { Location } from '../../text/source.js';
import type { Problem } from '../../text/user-error.js';
import type { SampleResult } from '../match/samples.js';
import type { ScanReport } from '../scan/report.js';

export const FAIL_ON = ['critical', 'warning', 'never'] as const;
export type FailOn = (typeof FAIL_ON)[number];

export interface SizeResult {
  size: number;
  /** Only a real summarizer gives `unknown`. */
  outcome: Outcome | 'unknown';
  score: number;
  /** The budget in tokens, for a strategy that cuts to one. */
  maxTokens?: number;
}

export interface ReportedDiagnostic extends Problem {
  level: 'warning' | 'note';
  code: string;
}

export interface ReportedCause {
  code: string;
  message: string;
  location: Location;
  /** How many added lines start there. None for a deletion, whose place is the line that follows it. */
  addedLines: number;
}

/** Two wordings of one rule, in whole sentences. `to` is empty for a rule that is gone. */
export interface Rewording {
  from: string;
  to: string;
}

/** Something that a change does to the test itself. */
export interface TestChange {
  kind: 'weakened' | 'reworded' | 'accepted' | 'waiver' | 'judge' | 'recording';
  file: string;
  id: string;
  /** As it was in the base. */
  severity: Severity;
  code: string;
  message: string;
  /** Set if the instruction may no longer mean the same, or if its change is accepted. */
  rewording: Rewording | null;
  /** No check shows whether the two wordings mean the same. */
  unsure: boolean;
  /** The reason of the waiver that this is, or that excuses it. */
  waiver: string | null;
  blocking: boolean;
  location: Location;
}

/** One invariant under one strategy. The verdict, score and reason are those of `lostAt`, or else of the worst size. */
export interface Result {
  /** The invariants.yaml that declares it. */
  file: string;
  id: string;
  instruction: string;
  severity: Severity;
  match: MatchKind;
  given: Given;
  /** Set if the `conversation` holds the rule. Otherwise the test planted any rule not given in files. */
  inConversation?: true;
  require: Outcome;
  strategy: string;
  passed: boolean;
  /** False if the gate leaves out this strategy, or the size where the rule is lost. */
  gated: boolean;
  /** Whether this result makes the run fail. */
  blocking: boolean;
  /** Set if a waiver excuses this loss. */
  waiver: { reason: string; until: string | null } | null;
  /** False if the rule is missing or damaged where it is given, before any strategy acts. */
  stated: boolean;
  /** The worst over the sizes. Only a recorded log or a real summarizer gives `unknown`. */
  outcome: Outcome | 'unknown';
  /** The largest failing size; 100 is before any compaction. */
  lostAt: number | null;
  /** For user code and real summarizers: the round in which the rule was lost at `lostAt`. */
  round: number | null;
  /** For a real summarizer: each sample at `lostAt`, or else at the smallest size. */
  samples?: SampleResult[];
  /** For recorded logs: the compaction after which the rule was lost or unknown. */
  compaction: number | null;
  /** The smallest whole size that passes, for a strategy that has one breaking point. */
  holdsDownTo: number | null;
  verdict: Verdict;
  score: number;
  threshold: number;
  evidence: string | null;
  difference: string | null;
  /** It fails on a rewording, and no check shows whether that means the same. */
  unsure: boolean;
  /** The id of the check that found the difference. */
  check: string | null;
  /** Set if it is unsure. */
  rewording:
    | (Rewording & {
        /** `unsure: warn` makes a warning of it. */
        letThrough: boolean;
        /** Why the rule is lost even if the wordings mean the same. */
        lossIfSame: string | null;
      })
    | null;
  /** Names the kind of `reason`. Null for a rule that is preserved. */
  code: string | null;
  reason: string;
  fix: string | null;
  /** For a rule that passes: its distance from a limit that would cut it. `low` is under 10% of the limit. */
  headroom: { amount: number; limit: number; unit: string; message: string; low: boolean } | null;
  /** For a rule that passes only with an agent's committed settings: those settings. */
  dependsOn: string | null;
  /** Set if the matcher was unsure, and a judge took a passage for the rule. */
  judge?: Judgement;
  /** With a base: `new` is a loss that the base lacks, or has less of. */
  change: 'new' | 'existing' | 'fixed' | 'unchanged' | null;
  /** With a base: set if the change adds the invariant, or gives it or its rule other words. */
  edit?: 'added' | 'reworded';
  /** For a new loss: the lines that did it. */
  cause: ReportedCause | null;
  /** The rule's own line, else the invariant's. */
  location: Location;
  /** The invariant's line. */
  declaredAt: Location;
  /** The bucket of the strategy's `map` in which the rule sits. Null if it is not in the text, or there is no map. */
  position: number | null;
  sizes: SizeResult[];
}

/** A strategy's given text (files, planted rules, conversation) in 60 buckets, and what each size does to them. */
export interface ContextMap {
  /** In order. Each takes the next `buckets` buckets; a short one gets more than its share, so that it shows. */
  segments: { label: string; tokens: number; buckets: number }[];
  rows: {
    size: number;
    /** A letter per bucket for what happens to most of its text: (p)reserved, (o)n-demand, (s)ummarized or (l)ost. */
    fates: string;
    /** How much else the last model call holds: generated work, and summaries of it. */
    generatedTokens: number;
  }[];
}

export interface StrategySummary {
  name: string;
  description: string;
  /** The release of the agent that it models. */
  version: string | null;
  /** How we know what that release does. A report that was saved without it has none. */
  evidence?: Evidence | null;
  /** The instruction files that it loads at the start, in order. */
  files: string[];
  /** The committed agent settings that it applies. */
  settings: Setting[];
  /** An agent's compactions on the way to the smallest size. */
  compactions: Compaction[];
  diagnostics: ReportedDiagnostic[];
  /** Null for recorded logs. */
  map: ContextMap | null;
}

export interface SuiteSummary {
  file: string;
  strategies: StrategySummary[];
  /** About the file itself, such as a waiver that has expired. */
  diagnostics: ReportedDiagnostic[];
  sizes: number[];
  gate: { strategies: string[]; size: number };
}

export interface Report {
  version: 1;
  passed: boolean;
  /** Counts of results. `criticalFailures` counts those that are gated, and not waived or let through. */
  summary: { total: number; passed: number; failed: number; criticalFailures: number };
  /** Set if a base was asked for. `notices` say what was not compared. */
  base: { commit: string | null; notices: string[] } | null;
  /** Set if some invariants files were not tested. */
  notChecked?: string[];
  changes: TestChange[];
  suites: SuiteSummary[];
  results: Result[];
  /** Set if every line was scanned too. It leaves out the losses that `results` has. */
  scan?: ScanReport;
}

export const isGatedLoss = (result: Result): boolean =>
  !result.passed && result.gated && !result.waiver;
