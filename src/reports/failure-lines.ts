import { isGatedLoss, type Report, type Result, type TestChange } from '../engine/report/report.js';
import { inert, place } from '../text/phrases.js';
import { isOpenDoubt, isUnwaivedWeakening, lossesOf } from './selection.js';
import { changeInOneLine, changeTitle, fixForChange } from './wording/change.js';
import { levelOf, sizeOfLoss, statusOf, whyInOneLine } from './wording/result.js';
import { PLEASE_CONFIRM } from './wording/rewording.js';

/**
 * One line per failure, in the form that editors and log matchers follow. A loss that is waived or
 * outside the gate has been accepted, and is no failure.
 */
export function formatFailureLines(report: Report): string {
  const lines = [
    ...report.changes.filter(needsLine).map(weakeningLine),
    ...lossesOf(report).filter(isGatedLoss).map(lossLine),
  ];
  return lines.map((line) => `${inert(line)}\n`).join('');
}

const needsLine = (change: TestChange): boolean =>
  isUnwaivedWeakening(change) || isOpenDoubt(change);

function weakeningLine(change: TestChange): string {
  const level = change.blocking ? 'error' : 'warning';
  const claim = `${changeTitle(change)}. ${changeInOneLine(change)}`;
  return `${place(change.location)}: ${level}: ${claim} ${fixForChange(change)}`;
}

function lossLine(loss: Result): string {
  const subject = `${loss.id} (${statusOf(loss)})`;
  const claim = loss.unsure
    ? `${subject} under ${loss.strategy} is ${PLEASE_CONFIRM}.`
    : `${subject} is lost under ${loss.strategy} at ${sizeOfLoss(loss)}.`;
  const fix = loss.unsure ? ` Fix: ${loss.fix}` : '';
  return `${place(loss.location)}: ${levelOf(loss)}: ${claim} ${whyInOneLine(loss)}${fix}`;
}
