// Which results a report shows, in what order and in what groups.

import type { Report, Result, StrategySummary } from '../engine/report/report.js';
import { isGatedLoss, type ReportedDiagnostic } from '../engine/report/report.js';
import { groupBy, uniqueBy } from '../text/groups.js';
import { codeOfLoss } from './finding/codes.js';

export type ResultGroup = [Result, ...Result[]];

export const byInvariant = (results: readonly Result[]): ResultGroup[] =>
  groupBy(results, ({ file, id }) => `${file}\0${id}`);

/** Groups an invariant's losses that have one cause, such as a sentence that was deleted. */
export const byCause = (losses: readonly Result[]): ResultGroup[] =>
  groupBy(losses, (loss) => {
    const { file, id, reason, lostAt, gated, blocking, waiver, change, rewording } = loss;
    // Each agent looks for a deleted rule in other files, and one that does not count gets no reason.
    const isReasonAside = codeOfLoss(loss) === 'deleted' || (!gated && loss.outcome !== 'unknown');
    const why = isReasonAside ? [codeOfLoss(loss), loss.holdsDownTo, loss.compaction] : reason;
    const wordings = rewording && [rewording.to, rewording.letThrough];
    return JSON.stringify([file, id, why, lostAt, gated, blocking, waiver, change, wordings]);
  });

/** One cap or one missing import can take many rules. The first of each list stands for all of it. */
export const sharingCause = (groups: readonly ResultGroup[]): [ResultGroup, ...ResultGroup[]][] =>
  groupBy(groups, causeKeyOf).map((rules) => {
    const hasOneFix = rules.every(([{ fix }]) => fix === rules[0][0].fix);
    // Room that is made for the rule furthest past a cap is room for all.
    return hasOneFix ? rules : rules.sort(([a], [b]) => b.location.line - a.location.line);
  });

export function causeKeyOf(group: ResultGroup): string {
  const [loss] = group;
  const { file, id, code, reason, fix, location, cause, blocking, gated, waiver, change } = loss;
  const isItsOwn = !loss.stated || loss.unsure || loss.samples?.some(({ evidence }) => evidence);
  // Past a cap or a cut, the reasons differ only in where each rule stands.
  const isPastCap = code && codeOfLoss(loss) === 'undelivered' && code !== 'not-read';
  const inCut = code === 'cut-to-size' && [code, fix];
  const why = isPastCap ? [code, location.file] : inCut || [reason, fix];
  const strategies = group.map(({ strategy }) => strategy);
  const standing = [blocking, gated, waiver !== null, change];
  return JSON.stringify([file, isItsOwn && id, why, cause?.message, strategies, standing]);
}

/** A gated loss, unless it is an old one that does not block. */
export const needsDecision = (result: Result): boolean =>
  isGatedLoss(result) && (result.blocking || result.change !== 'existing');

/** The first of these that tells two losses apart decides their order. */
const SIGNS_OF_URGENCY: ((loss: Result) => boolean)[] = [
  (loss) => loss.blocking,
  (loss) => isGatedLoss(loss) && loss.change === 'new',
  (loss) => isGatedLoss(loss),
  (loss) => loss.severity === 'critical',
  (loss) => !loss.unsure,
  (loss) => Boolean(loss.rewording?.lossIfSame),
];

function urgentFirst(a: Result, b: Result): number {
  const isUrgent = SIGNS_OF_URGENCY.find((sign) => sign(a) !== sign(b));
  if (!isUrgent) return 0;
  return isUrgent(a) ? -1 : 1;
}

/** The failed results, those that block first. */
export const lossesOf = (report: Report): Result[] =>
  report.results.filter((result) => !result.passed).sort(urgentFirst);

/** The warnings that are about no one result, each once. */
export function warningsOf(report: Report): ReportedDiagnostic[] {
  const { suites } = report;
  const warnings = suites
    .flatMap((suite) => [...suite.diagnostics, ...suite.strategies.flatMap(attributedDiagnostics)])
    .filter(({ level }) => level === 'warning');
  return [...notCheckedIn(report), ...uniqueBy(warnings, (warning) => JSON.stringify(warning))];
}

const notCheckedIn = ({ notChecked = [] }: Report): ReportedDiagnostic[] =>
  notChecked.map((file) => ({
    level: 'warning',
    code: 'outside-sparse-checkout',
    message: `${file} was not checked, because the sparse checkout leaves it out.`,
  }));

/** A diagnostic that has no place names its strategy instead. */
const attributedDiagnostics = ({ name, diagnostics }: StrategySummary): ReportedDiagnostic[] =>
  diagnostics.map((one) => (one.at ? one : { ...one, message: `${name}: ${one.message}` }));
