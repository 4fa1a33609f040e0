// Which findings a report shows, and in what groups.
import type { Finding, ScannedAgent, ScanReport } from '../../engine/scan/report.js';

export const isLoss = ({ code }: Finding): boolean => code === 'cut' || code === 'unread';

/** A loss that somebody has yet to decide on. */
export const isOpenLoss = (finding: Finding): boolean =>
  isLoss(finding) && !finding.accepted && (finding.change === null || finding.change === 'new');

export interface FindingGroups {
  open: Finding[];
  /** Rules that the change removes, rewords or demotes, the most dangerous first. */
  rules: Finding[];
  /** Losses that are accepted, or that the base has too. */
  known: Finding[];
  fixed: Finding[];
}

export function groupsOf({ findings }: ScanReport): FindingGroups {
  const losses = findings.filter(isLoss);
  return {
    open: losses.filter(isOpenLoss),
    rules: findings.filter((finding) => !isLoss(finding)),
    known: losses.filter((loss) => !isOpenLoss(loss) && loss.change !== 'fixed'),
    fixed: losses.filter(({ change }) => change === 'fixed'),
  };
}

export function needsReview(report: ScanReport): boolean {
  const { open, rules } = groupsOf(report);
  return open.length + rules.length > 0;
}

/** The codes of what a reader has to look at. */
export function openScanCodesIn(report: ScanReport): Finding['code'][] {
  const { open, rules } = groupsOf(report);
  return [...open, ...rules].map(({ code }) => code);
}

/** A fix is said once, after the last of the neighbours that share it. */
export const fixAfter = (finding: Finding, next: Finding | undefined): string | undefined =>
  next?.fix === finding.fix ? undefined : finding.fix;

/** How full an agent's fullest cap is. Above 1, text is cut. */
export const fullnessOf = ({ caps }: ScannedAgent): number =>
  Math.max(0, ...caps.map(({ used, limit }) => used / Math.max(1, limit)));
