import type { Evidence } from '../../compaction/strategy.js';
import type { ReportedCause } from '../report/report.js';

/** The first three can block. The last three need a base. */
export type FindingCode =
  'cut' | 'unread' | 'dangling' | 'unshared' | 'demoted' | 'removed' | 'changed';

/** One line of a file. A long one is shortened, and has an ellipsis where it is. */
export interface ExcerptLine {
  line: number;
  text: string;
  /** The characters of `text` that the agent does not get, or the broken import. */
  lost: { start: number; end: number } | null;
}

export interface Finding {
  code: FindingCode;
  /** The ids of the agents that it concerns. */
  agents: string[];
  /** The folder that they start in. */
  cwd: string;
  /** For `removed`, and for what is `fixed`, the file and lines are those of the base. */
  file: string;
  line: number;
  endLine: number;
  /** The rule as the base has it, or the start of the lost text. */
  text: string;
  /** For `changed`, the new wording. */
  now: string | null;
  /** Null without a base. A `new` cut covers just the lines that this change lost. */
  change: 'new' | 'existing' | 'fixed' | null;
  blocking: boolean;
  /** True if a marker, a waiver or a narrower scope accepts this loss. */
  accepted: boolean;
  /** True if the rule, or one in the lost text, guards against something destructive or secret. */
  dangerous: boolean;
  /** Whole sentences that stand alone. Backticks mark code and the user's own words. */
  reason: string;
  fix: string;
  /** For a stretch of text, and not one rule: how much it is, its first headings and its weightiest rules. */
  lost: { bytes: number; headings: string[]; rules: { line: number; text: string }[] } | null;
  /** For a new `cut`, `unread` or `demoted`: the lines of the change that did it. */
  cause: ReportedCause | null;
  /** Set if this very change accepts the loss: its lines that do, and what they give up. */
  excuse?: ReportedCause;
  /** For `changed`: what the matcher shows of the new wording. */
  verdict?: 'damaged' | 'unsure' | 'stricter';
  /** True if it is no news for a reviewer, as when the text that is deleted may be no rule. */
  quiet?: boolean;
  /** The other stretches of text that the same cause takes, in this file or others. */
  also?: { file: string; line: number; endLine: number }[];
  /** For `dangling`: each path that is gone, as it is written. */
  paths?: string[];
  /** Where one finding stands for many rules: those rules, the weightiest first. */
  rules?: { file: string; line: number; text: string }[];
  /** For a `cut` or `unread` that is not fixed: a few lines of the file where the loss starts and ends. */
  excerpt?: ExcerptLine[];
}

/** What one agent gets when it starts in one folder. */
export interface ScannedAgent {
  /** Its id, as under `strategies`. */
  name: string;
  cwd: string;
  /** Its name in a sentence, and the release that is modelled. */
  title: string;
  version: string;
  /** How we know what that release does. A report that was saved without it has none. */
  evidence?: Evidence;
  /** Why we think that it is in use, as a clause: "AGENTS.md exists". */
  why: string;
  /** False for a folder that only has instruction files of its own. A loss there is a warning. */
  isUsed: boolean;
  /** The files that it opens at the start, in order, with their sizes as saved. */
  atStart: { file: string; bytes: number }[];
  /** The size of the text that it gets with every request. An older report has none. */
  alwaysOnBytes?: number;
  /** With a base, how much the change adds to that. Negative if it saves. */
  addedBytes?: number;
  /** For a start in use: how much of that an earlier file has too, or nearly, and the files that repeat it. */
  repeated?: { bytes: number; files: string[] };
  /** The files that it reads only when it needs them. */
  onDemand: string[];
  /** The limits on what it reads at the start. `used` can be above `limit`. */
  caps: { files: string[]; used: number; limit: number; unit: 'bytes' | 'characters' }[];
}

export interface ScanReport {
  version: 1;
  passed: boolean;
  /** The commit that was compared with, if any. */
  base: { commit: string } | null;
  agents: ScannedAgent[];
  /** Those that block come first, and then the most dangerous. */
  findings: Finding[];
  /** What was not checked, or holds only under a condition. */
  notices: string[];
}
