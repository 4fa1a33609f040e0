import type { Report } from '../engine/report/report.js';
import { inert, place } from '../text/phrases.js';
import { levelOf, lossesOf, sizeOfLoss, statusOf, WAIVE_CHANGE, whyLost } from './wording.js';

/** One line per failure, in the form that editors and log matchers follow. */
export function formatFailureLines(report: Report): string {
  const weakenings = report.changes.filter(
    ({ kind, waiver }) => kind === 'weakened' && waiver === null,
  );
  const lines = [
    ...weakenings.map(
      ({ location, blocking, id, message }) =>
        `${place(location)}: ${blocking ? 'error' : 'warning'}: The test of ${id} is weakened. ${message} ${WAIVE_CHANGE}`,
    ),
    ...lossesOf(report).map((loss) => {
      const claim = `${loss.id} (${statusOf(loss)}) is lost under ${loss.strategy} at ${sizeOfLoss(loss)}.`;
      return `${place(loss.location)}: ${levelOf(loss)}: ${claim} ${whyLost(loss)}`;
    }),
  ];
  return lines.map((line) => `${inert(line)}\n`).join('');
}
