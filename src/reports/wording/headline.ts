// What every format says about a report as a whole.

import type { Severity } from '../../config/invariant.js';
import type { Report, Result } from '../../engine/report/report.js';
import { isGatedLoss } from '../../engine/report/report.js';
import type { ScanReport } from '../../engine/scan/report.js';
import { count, list, number } from '../../text/phrases.js';
import { codeOfLoss } from '../finding/codes.js';
import type { Finding } from '../finding/finding.js';
import { byInvariant, needsDecision } from '../selection.js';
import { joinPresent, withRemarks } from './joining.js';
import { lossLabel } from './result.js';
import { PLEASE_CONFIRM } from './rewording.js';
import { scanHeadline, scanProblems } from './scan-headline.js';

/** One sentence that says what the reader has to deal with. */
export function headline(
  report: Report | undefined,
  scan: ScanReport | undefined,
  findings: Finding[],
): string {
  if (!report) return scan ? scanHeadline(scan, findings) : '';
  const skipped = report.notChecked?.length;
  const caveat =
    skipped && `${count(skipped, 'invariants file was', 'invariants files were')} not checked`;
  return joinPresent([mainClaim(report, findings), caveat || undefined], '. ');
}

function mainClaim(report: Report, findings: Finding[]): string {
  const { scan, results } = report;
  const claims = [
    lossHeadline(report),
    unknownHeadline(report),
    unsureHeadline(report),
    weakeningHeadline(report),
    scan && scanProblems(scan, findings),
  ];
  const problems = joinPresent(claims, '. ');
  const excuses = report.passed ? excusesIn(results) : undefined;
  if (problems) return joinPresent([problems, excuses && `Nothing blocks: ${excuses}`], '. ');
  if (results.length === 0)
    return scan ? scanHeadline(scan, findings) : 'No invariants are left to test';

  if (results.some(isGatedLoss)) return `Nothing got worse; ${excuses ?? excusesIn(results)}`;
  if (results.some(({ waiver }) => waiver)) return `Nothing blocks; ${excuses}`;

  const claim = allHold(byInvariant(results).length);
  const accepted = report.changes.filter(({ kind }) => kind === 'accepted').length;
  return withRemarks(excuses ? `${claim} within the gate; ${excuses}` : claim, [
    accepted > 0 && `${count(accepted, 'accepted change')} to review`,
  ]);
}

/** The first that fits a loss says why it does not block. Each is for one loss, and for several. */
const EXCUSES: [fits: (loss: Result) => unknown, one: string, several: string][] = [
  [({ waiver }) => waiver, 'loss is waived', 'losses are waived'],
  [({ gated }) => !gated, 'loss is outside the gate', 'losses are outside the gate'],
  [({ change }) => change === 'existing', 'loss exists already', 'losses exist already'],
  [
    ({ rewording }) => rewording?.letThrough,
    'rewording is let through',
    'rewordings are let through',
  ],
  [({ severity }) => severity === 'warning', 'loss is only a warning', 'losses are only warnings'],
  [() => true, 'loss is let through by fail-on', 'losses are let through by fail-on'],
];

/** Why a run passes although some checks failed. */
function excusesIn(results: Result[]): string | undefined {
  const excuses = results
    .filter(({ passed }) => !passed)
    .map((loss) => EXCUSES.find(([fits]) => fits(loss)));
  const parts = EXCUSES.flatMap((excuse) => {
    const amount = excuses.filter((one) => one === excuse).length;
    return amount > 0 ? count(amount, excuse[1], excuse[2]) : [];
  });
  return list(parts) || undefined;
}

/** Nothing, for a scan with no invariants beside it. */
export function totals({ summary, scan, results }: Report): string | undefined {
  if (scan && summary.total === 0) return undefined;
  const unsure = results.filter((result) => result.unsure).length;
  const failed = withRemarks(`${number(summary.failed)} failed`, [
    summary.failed > 0 && `${number(summary.criticalFailures)} critical within the gate`,
    unsure > 0 && `${number(unsure)} unsure`,
  ]);
  return `${count(summary.total, 'check')}: ${number(summary.passed)} passed, ${failed}`;
}

function lossHeadline({ results }: Report): string | undefined {
  const losses = results.filter(
    (result) => needsDecision(result) && !result.unsure && result.outcome !== 'unknown',
  );
  const countLost = (severity: Severity) =>
    byInvariant(losses.filter((loss) => loss.severity === severity)).length;
  const critical = countLost('critical');
  const warning = countLost('warning');

  // A rule that the files lack or damage is not lost on any way.
  const labels = new Set(losses.map((loss) => (loss.stated ? 'lost' : codeOfLoss(loss))));
  const isOfText = [...labels].every((label) => label === 'deleted' || label === 'damaged');
  const state = isOfText ? list([...labels].sort(), 'or') : 'lost';

  if (critical > 0) {
    const claim = `${count(critical, 'critical invariant is', 'critical invariants are')} ${state}`;
    return warning > 0 ? `${claim}, and ${warning} with severity warning` : claim;
  }
  if (warning === 0) return undefined;
  return `${count(warning, 'invariant is', 'invariants are')} ${state}, with severity warning`;
}

function unknownHeadline({ results }: Report): string | undefined {
  const unknown = results.filter((result) => needsDecision(result) && result.outcome === 'unknown');
  if (unknown.length === 0) return undefined;
  const invariants = count(countInvariants(unknown), 'invariant');
  const isUnrecorded = unknown.every(({ code }) => code?.startsWith('recording-'));
  return isUnrecorded
    ? `The recording is missing or stale, so ${invariants} could not be tested`
    : `It is unknown what became of ${invariants}`;
}

function unsureHeadline({ results, changes }: Report): string | undefined {
  const open = [...results.filter(needsDecision), ...changes.filter((one) => one.waiver === null)];
  const unsure = countInvariants(open.filter((one) => one.unsure));
  if (unsure === 0) return undefined;
  const [label] = results.filter((one) => one.unsure && needsDecision(one)).map(lossLabel);
  const isOverruled = open.every((one) => !one.unsure || one.code === 'unsure-permission');
  return `${count(unsure, 'invariant is', 'invariants are')} ${isOverruled ? label : PLEASE_CONFIRM}`;
}

const countInvariants = (items: { file: string; id: string }[]): number =>
  new Set(items.map(({ file, id }) => `${file}\0${id}`)).size;

/** When the run fails, only the weakenings that block are worth the headline. */
function weakeningHeadline({ changes, passed }: Report): string | undefined {
  const weakenings = changes.filter(
    (change) => change.blocking || (passed && change.kind === 'weakened' && change.waiver === null),
  );
  const weakened = countInvariants(weakenings.filter(({ unsure }) => !unsure));
  if (weakened === 0) return undefined;
  return `This change weakens the test of ${count(weakened, 'invariant')}`;
}

function allHold(invariants: number): string {
  if (invariants === 1) return 'The invariant holds';
  if (invariants === 2) return 'Both invariants hold';
  return `All ${count(invariants, 'invariant')} hold`;
}
