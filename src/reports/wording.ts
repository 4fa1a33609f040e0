import type { Diagnostic } from '../compaction/run.js';
import { isGatedLoss } from '../engine/gate/gate.js';
import type { Report, Result, TestChange } from '../engine/report/report.js';
import { groupBy } from '../text/groups.js';
import { count, number } from '../text/phrases.js';

export const WAIVE_CHANGE =
  'If this is meant, add `{ id: …, covers: change, reason: … }` under `waivers`.';

/** The cause in the change, if one is known, and then the reason. */
export const whyLost = ({ cause, reason, stated }: Result): string =>
  (stated ? [cause?.message, reason] : [reason, cause?.message]).filter(Boolean).join(' ');

export const describeChange = ({ message, waiver, kind }: TestChange): string =>
  waiver === null ? message : `${message} ${kind === 'waiver' ? 'Reason' : 'Waived'}: ${waiver}`;

export const byInvariant = (results: readonly Result[]) =>
  groupBy(results, ({ file, id }) => `${file}\0${id}`);

const urgency = (result: Result): number =>
  (result.blocking ? 8 : 0) +
  (result.change === 'new' && isGatedLoss(result) ? 4 : 0) +
  (isGatedLoss(result) ? 2 : 0) +
  (result.severity === 'critical' ? 1 : 0);

/** The failed results, those that block first. */
export const lossesOf = (report: Report): Result[] =>
  report.results.filter((result) => !result.passed).sort((a, b) => urgency(b) - urgency(a));

export const levelOf = (loss: Result): 'error' | 'warning' | 'note' =>
  loss.blocking ? 'error' : isGatedLoss(loss) ? 'warning' : 'note';

/** Why a loss does not count, if it does not. */
const excuseFor = ({ waiver, gated }: Result): string | undefined =>
  waiver ? 'waived' : gated ? undefined : 'not gated';

export const statusOf = (loss: Result): string =>
  [loss.severity, excuseFor(loss), loss.change].filter(Boolean).join(', ');

/** What a reader should know about a result that does not block. */
export function notesOn({ waiver, headroom, dependsOn }: Result): string[] {
  return [
    waiver && `Waived${waiver.until ? ` until ${waiver.until}` : ''}: ${waiver.reason}`,
    headroom?.low && `Only ${headroom.message}. Move the rule up, or shorten the text.`,
    dependsOn && `The pass depends on ${dependsOn}.`,
  ].filter((note) => typeof note === 'string');
}

/** The warnings that are about no one result, each once. */
export function warningsOf({ suites }: Report): Diagnostic[] {
  const all = suites.flatMap((suite) => [
    ...suite.diagnostics,
    ...suite.strategies.flatMap(({ name, diagnostics }) =>
      diagnostics.map((one) => (one.at ? one : { ...one, message: `${name}: ${one.message}` })),
    ),
  ]);
  return groupBy(
    all.filter(({ level }) => level === 'warning'),
    (one) => JSON.stringify(one),
  ).map(([first]) => first);
}

/** "90% (holds down to 97%)" */
export function sizeOfLoss({
  lostAt,
  holdsDownTo,
  sizes,
  compaction,
  outcome: worst,
}: Result): string {
  if (worst === 'unknown' && compaction === null) return 'no known point (unknown)';
  if (compaction !== null)
    return `compaction ${compaction}${worst === 'unknown' ? ' (unknown)' : ''}`;
  const outcome = sizes.find(({ size }) => size === lostAt)?.outcome;
  const notes = [
    lostAt === 100 && 'on load',
    outcome !== 'lost' && `only ${outcome}`,
    holdsDownTo !== null && holdsDownTo < 100 && `holds down to ${holdsDownTo}%`,
  ].filter(Boolean);
  return `${lostAt}%${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

/** Groups one invariant's losses that have one cause, such as a deleted sentence under six strategies. */
export const byCause = (losses: readonly Result[]) =>
  groupBy(losses, ({ file, id, reason, lostAt, gated, blocking, waiver, change }) =>
    JSON.stringify([file, id, reason, lostAt, gated, blocking, waiver, change]),
  );

/** One sentence that says what the reader has to deal with. */
export function headline(report: Report): string {
  const unexcused = report.changes.filter(
    ({ kind, waiver, blocking }) =>
      blocking || (report.passed && kind === 'weakened' && waiver === null),
  );
  const weakened = new Set(unexcused.map(({ file, id }) => `${file}\0${id}`)).size;
  const aboutTest =
    weakened > 0 ? `This change weakens the test of ${count(weakened, 'invariant')}` : undefined;
  const aboutLosses = lossHeadline(report.results.filter(needsDecision));
  if (aboutTest || aboutLosses) return [aboutLosses, aboutTest].filter(Boolean).join('. ');
  const existing = report.results.filter(isGatedLoss).length;
  if (existing > 0)
    return `Nothing got worse; ${count(existing, 'loss exists', 'losses exist')} already`;
  const total = byInvariant(report.results).length;
  const all =
    total === 1
      ? 'The invariant holds'
      : total === 2
        ? 'Both invariants hold'
        : `All ${count(total, 'invariant')} hold`;
  const waived = report.results.filter((result) => result.waiver).length;
  if (waived > 0) return `Nothing blocks; ${count(waived, 'loss is', 'losses are')} waived`;
  return report.summary.failed > 0 ? `${all} within the gate` : all;
}

export function totals({ summary }: Report): string {
  const failed = `${number(summary.failed)} failed${summary.failed > 0 ? ` (${number(summary.criticalFailures)} critical within the gate)` : ''}`;
  return `${count(summary.total, 'check')}: ${number(summary.passed)} passed, ${failed}`;
}

export const plantedNote = ({ given, sizes }: Result): string | undefined =>
  sizes.length === 0
    ? undefined
    : {
        files: undefined,
        system: 'planted as a system message',
        chat: 'planted in chat',
        tool: 'planted in a tool result',
      }[given];

/** A gated loss, unless it is an old one that does not block. */
export const needsDecision = (result: Result): boolean =>
  isGatedLoss(result) && (result.blocking || result.change !== 'existing');

function lossHeadline(losses: Result[]): string | undefined {
  const lost = (severity: string) =>
    byInvariant(losses.filter((result) => result.severity === severity)).length;
  const are = (amount: number, noun: string) =>
    `${count(amount, noun)} ${amount === 1 ? 'is' : 'are'}`;
  const [critical, warning] = [lost('critical'), lost('warning')];
  if (critical > 0)
    return `${are(critical, 'critical invariant')} lost${warning > 0 ? `, and ${warning} with severity warning` : ''}`;
  return warning > 0 ? `${are(warning, 'invariant')} lost, with severity warning` : undefined;
}
