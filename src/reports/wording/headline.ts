// What every format says about a report as a whole.
import type { Severity } from '../../config/invariant.js';
import type { Report } from '../../engine/report/report.js';
import { isGatedLoss } from '../../engine/report/report.js';
import { count, number } from '../../text/phrases.js';
import { scanHeadline, scanProblems } from '../scan/wording.js';
import { byInvariant, isUnwaivedWeakening, needsDecision } from '../selection.js';
import { joinPresent, withRemarks } from './joining.js';
import { PLEASE_CONFIRM } from './rewording.js';

/** One sentence that says what the reader has to deal with. */
export function headline(report: Report): string {
  const skipped = report.notChecked?.length;
  const caveat =
    skipped && `${count(skipped, 'invariants file was', 'invariants files were')} not checked`;
  return joinPresent([mainClaim(report), caveat || undefined], '. ');
}

function mainClaim(report: Report): string {
  const { scan, results } = report;
  const claims = [
    lossHeadline(report),
    unknownHeadline(report),
    unsureHeadline(report),
    weakeningHeadline(report),
    scan && scanProblems(scan),
  ];
  const problems = joinPresent(claims, '. ');
  if (problems) return problems;
  if (results.length === 0) return scan ? scanHeadline(scan) : 'No invariants are left to test';

  const existing = report.results.filter(isGatedLoss).length;
  if (existing > 0) {
    return `Nothing got worse; ${count(existing, 'loss exists', 'losses exist')} already`;
  }
  const waived = report.results.filter((result) => result.waiver).length;
  if (waived > 0) return `Nothing blocks; ${count(waived, 'loss is', 'losses are')} waived`;

  const claim = allHold(byInvariant(report.results).length);
  const accepted = report.changes.filter(({ kind }) => kind === 'accepted').length;
  return withRemarks(report.summary.failed > 0 ? `${claim} within the gate` : claim, [
    accepted > 0 && `${count(accepted, 'accepted change')} to review`,
  ]);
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

  if (critical > 0) {
    const claim = `${count(critical, 'critical invariant is', 'critical invariants are')} lost`;
    return warning > 0 ? `${claim}, and ${warning} with severity warning` : claim;
  }
  if (warning === 0) return undefined;
  return `${count(warning, 'invariant is', 'invariants are')} lost, with severity warning`;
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
  return `${count(unsure, 'invariant is', 'invariants are')} ${PLEASE_CONFIRM}`;
}

const countInvariants = (items: { file: string; id: string }[]): number =>
  new Set(items.map(({ file, id }) => `${file}\0${id}`)).size;

/** When the run fails, only the weakenings that block are worth the headline. */
function weakeningHeadline({ changes, passed }: Report): string | undefined {
  const weakenings = changes.filter(
    (change) => change.blocking || (passed && isUnwaivedWeakening(change)),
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
