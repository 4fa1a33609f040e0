import { isGatedLoss, type Report, type Result, type TestChange } from '../engine/report/report.js';
import { inert, place } from '../text/phrases.js';
import { isUnwaivedWeakening, lossesOf } from './selection.js';
import { WAIVE_CHANGE } from './wording/change.js';
import { levelOf, sizeOfLoss, statusOf, whyLost } from './wording/result.js';

/**
 * One line per failure, in the form that editors and log matchers follow. A loss that is waived or
 * outside the gate has been accepted, and is no failure.
 */
export function formatFailureLines(report: Report): string {
  const lines = [
    ...report.changes.filter(isUnwaivedWeakening).map(weakeningLine),
    ...lossesOf(report).filter(isGatedLoss).map(lossLine),
  ];
  return lines.map((line) => `${inert(line)}\n`).join('');
}

function weakeningLine({ location, blocking, id, message }: TestChange): string {
  const level = blocking ? 'error' : 'warning';
  const claim = `The test of ${id} is weakened.`;
  return `${place(location)}: ${level}: ${claim} ${message} ${WAIVE_CHANGE}`;
}

function lossLine(loss: Result): string {
  const subject = `${loss.id} (${statusOf(loss)})`;
  const claim = `${subject} is lost under ${loss.strategy} at ${sizeOfLoss(loss)}.`;
  return `${place(loss.location)}: ${levelOf(loss)}: ${claim} ${whyLost(loss)}`;
}
