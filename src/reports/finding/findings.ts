// Every finding of a report. What the matrix and the scan both see is one finding.
import type { AuditReport } from '../../engine/audit/report.js';
import type { Report } from '../../engine/report/report.js';
import type { Finding as Scanned, ScanReport } from '../../engine/scan/report.js';
import { assessIn } from '../../matching/assess.js';
import { isKept } from '../../matching/verdict.js';
import { place } from '../../text/phrases.js';
import { type Finding, isOpen, mostUrgentFirst, type Region } from './finding.js';
import { findingsOfAudit } from './from-audit.js';
import { findingsOfScan, isLoss, isStretch } from './from-scan.js';
import { findingsOfTest } from './from-test.js';

export type AnyReport = Report | ScanReport | AuditReport;

const MAX_FIXES = 3;

export function partsOf(report: AnyReport): {
  test?: Report;
  scan?: ScanReport;
  audit?: AuditReport;
} {
  if ('logs' in report) return { audit: report };
  return 'results' in report ? { test: report, scan: report.scan } : { scan: report };
}

export function findingsIn(report: AnyReport): Finding[] {
  const { test, scan, audit } = partsOf(report);
  if (audit) return findingsOfAudit(audit);
  const guarded = test ? findingsOfTest(test) : [];
  if (!scan) return guarded;

  const free = new Set(guarded.filter(isOnLoad));
  const unguarded = findingsOfScan(scan).flatMap((finding, index) => {
    const same = [...free].filter((one) => isSame(one, finding, scan));
    for (const one of same) free.delete(one);
    return joined(finding, same.sort(mostUrgentFirst), `scan ${index}`);
  });
  return [...guarded, ...unguarded];
}

/** The scan sees nothing of a compaction, and an excused invariant must not hide what it sees. */
function isOnLoad({ results, level, standing, wordings, testChange }: Finding): boolean {
  if (!results) return wordings !== null && testChange?.kind === 'accepted';
  return standing !== 'fixed' && level !== 'note' && results[0].lostAt === 100;
}

function isSame(guarded: Finding, { scanned, standing }: Finding, scan: ScanReport): boolean {
  if (!scanned || standing === 'fixed' || scanned.code === 'dangling') return false;
  const { code, results = [], wordings, subject: id, locations } = guarded;

  if (isLoss(scanned) || scanned.code === 'demoted' || scanned.code === 'unshared') {
    const isOfAgent = results.some(
      ({ strategy }) =>
        scanned.agents.includes(strategy) || !scan.agents.some(({ name }) => name === strategy),
    );
    const causes = [locations.cause, scanned.cause].map((one) => one && place(one.location));
    const hasCause = Boolean(causes[0]) && causes[0] === causes[1];
    const isUnsent = code === 'undelivered' || code === 'demoted';
    return isUnsent && isOfAgent && (hasCause || holds(scanned, locations.subject));
  }

  const [result] = results;
  // Only the scan tells that a rule whose removal is accepted was turned into something else.
  const isTurned = !result && wordings?.to === '' && scanned.code === 'changed';
  if (result?.stated || isTurned) return false;
  const instruction = result?.instruction ?? wordings?.from ?? '';
  return (scanned.rules ?? [scanned]).some(({ text }) =>
    isKept(assessIn({ id, instruction }, [{ origin: 'planted', text }]).verdict),
  );
}

const holds = (scanned: Scanned, at: Region): boolean =>
  [scanned, ...(scanned.also ?? [])].some(
    ({ file, line, endLine }) => file === at.file && line <= at.line && at.line <= endLine,
  );

/** Gives `guarded` the cause of the scan's finding, and returns what is left to say of that. */
function joined(finding: Finding, guarded: Finding[], causeKey: string): Finding[] {
  const [first] = guarded;
  if (!first || !finding.scanned) return [finding];
  const isOutranked = mostUrgentFirst(first, finding) < 0;
  const { level, standing, change } = isOutranked ? first : finding;
  const alerted = guarded.find(({ alert }) => alert);
  if (alerted && level === 'error') alerted.level = level;

  if (!isStretch(finding.scanned)) {
    Object.assign(first, { level, standing });
    return finding.scanned.excuse ? [finding] : [];
  }
  for (const one of guarded) one.causeKey = causeKey;
  // To bring the text back brings back its rules. Otherwise each invariant needs its own fix.
  const isFixedWhole =
    finding.code === 'undelivered' && isOpen(finding) && !finding.scanned.accepted;
  const fix = (!isFixedWhole && fixOfAll(guarded)) || finding.fix;
  const alert = alerted ? undefined : finding.alert;
  return [{ ...finding, level, standing, change, causeKey, fix, alert }];
}

/** Fixes that differ only in the id of a waiver are said once. */
function fixOfAll(guarded: Finding[]): string {
  const own = [...new Set(guarded.flatMap(({ fix }) => fix ?? []))];
  const general = new Set(
    own.map((fix) => fix.replace(/add `\{ id: [^,]+,/, 'for each add `{ id: …,')),
  );
  return (general.size < own.length ? [...general] : own).slice(0, MAX_FIXES).join(' ');
}
