import type { Report } from '../results/report.js';
import { inert, place } from '../text/phrases.js';
import { levelOf, lossesOf, sizeOfLoss, standingOf } from './wording.js';

/** One line per failure, in the form that editors and log matchers follow. */
export function formatFailureLines(report: Report): string {
  return lossesOf(report)
    .map((loss) => {
      const claim = `${loss.id} (${standingOf(loss)}) is lost under ${loss.strategy} at ${sizeOfLoss(loss)}.`;
      return `${inert(`${place(loss.location)}: ${levelOf(loss)}: ${claim} ${loss.reason}`)}\n`;
    })
    .join('');
}
