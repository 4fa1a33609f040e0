// The one thing that every format shows. It is derived from a saved report alone.
import type { ReportedCause, Rewording, TestChange } from '../../engine/report/report.js';
import type { Finding as Scanned } from '../../engine/scan/report.js';
import { groupBy } from '../../text/groups.js';
import type { Location } from '../../text/source.js';
import type { ResultGroup } from '../selection.js';
import { joinPresent } from '../wording/joining.js';
import { rewordingLines } from '../wording/rewording.js';
import type { Code, ReleasedCode } from './codes.js';

const LEVELS = ['error', 'warning', 'note'] as const;

/**
 * How much of a reader's attention a finding gets. Only `news` is worth a comment. What is `open`
 * has yet to be decided on, what is `known` is old or excused, and what is `quiet` may be nothing.
 */
const STANDINGS = ['news', 'open', 'known', 'quiet', 'fixed'] as const;

/** A part of one line, or whole lines. */
export type Region = Pick<Location, 'file' | 'line'> & Partial<Location> & { endLine?: number };

/** What identifies a finding in Code Scanning, from run to run and from release to release. */
export interface Alert {
  key: string[];
  /** Tells the alerts of one key apart. */
  instance?: string[];
  name: string;
  description: string;
  help: string;
  /** Replaces the finding's own. */
  claim?: string;
  /** A security severity fails GitHub's own check, so only what blocks gets one. */
  isSevere?: boolean;
}

export interface Finding {
  code: Code;
  /** The code that machine formats have for it. */
  releasedCode: ReleasedCode;
  level: (typeof LEVELS)[number];
  standing: (typeof STANDINGS)[number];
  /** The id of a rule, or the lines of a text. */
  subject: string;
  /** Completes "The subject is …". */
  state: string;
  /** A few words each, such as the strategies and the severity. */
  facts: string[];
  title: string;
  /** Leads up to the reason, where that does not name the subject. */
  claim?: string;
  locations: {
    subject: Region;
    /** Set if only the base has those lines. */
    isInBase?: boolean;
    cause?: ReportedCause | null;
    invariant?: Region;
  };
  /** In this and the next three, backticks mark code and the user's own words. */
  reason: string;
  notes: string[];
  /** The text that is at stake. */
  affected: string[];
  fix: string | null;
  wordings: Rewording | null;
  change: 'new' | 'existing' | 'fixed' | 'unchanged' | 'waived' | 'accepted' | null;
  /** The findings that share it have one cause. */
  causeKey?: string;
  alert?: Alert;
  /** What it is derived from, for a page that shows the evidence. */
  results?: ResultGroup;
  testChange?: TestChange;
  scanned?: Scanned;
}

/** The first has the reason and the fix for all. */
export type Cause = [Finding, ...Finding[]];

export const mostUrgentFirst = (a: Finding, b: Finding): number =>
  STANDINGS.indexOf(a.standing) - STANDINGS.indexOf(b.standing) ||
  LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level);

export const isOpen = ({ standing }: Finding): boolean =>
  standing === 'news' || standing === 'open';

export function causesOf(findings: Finding[]): Cause[] {
  // A stretch of text stands for the rules in it. Room for the rule furthest past a cap is room for all.
  const scannedFirst = (a: Finding, b: Finding) =>
    Number(Boolean(b.scanned)) - Number(Boolean(a.scanned));
  const leadFirst = (a: Finding, b: Finding) =>
    scannedFirst(a, b) ||
    (a.fix === b.fix ? 0 : b.locations.subject.line - a.locations.subject.line);
  const keys = new Map(findings.map((one, index) => [one, one.causeKey ?? String(index)]));
  return groupBy(findings, (one) => keys.get(one) ?? '')
    .map((cause) => cause.sort(leadFirst))
    .sort(([a], [b]) => mostUrgentFirst(a, b) || scannedFirst(a, b));
}

/** The open findings of each invariant, the most urgent first. Any other is alone in its list. */
export function byRule(findings: Finding[]): Cause[] {
  const open = findings.filter(isOpen).sort(mostUrgentFirst);
  const keys = new Map(open.map((one, index) => [one, String(index)]));
  return groupBy(open, (one) =>
    one.results ? `${one.results[0].file}\0${one.subject}` : (keys.get(one) ?? ''),
  );
}

/** A pull request shows only the marks that are on its added lines, so those that did it get the mark. */
export function markedAt({ locations: { cause, subject } }: Finding): Region {
  if (!cause?.addedLines) return subject;
  const { location, addedLines } = cause;
  const { file, line } = location;
  return addedLines > 1 ? { file, line, endLine: line + addedLines - 1 } : location;
}

/** One paragraph that stands alone. GitHub often shows only its first sentence. */
export const inOneLine = ({ claim, reason, wordings, affected, scanned }: Finding): string =>
  joinPresent(
    [claim && `${claim}.`, reason, ...rewordingLines(wordings), scanned && affected[0]],
    ' ',
  );
