import { isGatedLoss, type Report, type TestChange } from '../engine/report/report.js';
import { inert, place } from '../text/phrases.js';
import { codeOfChange, codeOfLoss } from './findings/codes.js';
import {
  byCause,
  isOpenDoubt,
  isUnwaivedWeakening,
  lossesOf,
  type ResultGroup,
  sharingCause,
} from './selection.js';
import { changeInOneLine, changeTitle, fixForChange } from './wording/change.js';
import { levelOf, lossClaim, statusOf, whyInOneLine } from './wording/result.js';

/**
 * One line per failure, in the form that editors and log matchers follow. A loss that is waived or
 * outside the gate has been accepted, and is no failure.
 */
export function formatFailureLines(report: Report): string {
  const lines = [
    ...report.changes.filter(needsLine).map(weakeningLine),
    ...sharingCause(byCause(lossesOf(report).filter(isGatedLoss))).flatMap(lossLines),
  ];
  return lines.map((line) => `${inert(line)}\n`).join('');
}

const needsLine = (change: TestChange): boolean =>
  isUnwaivedWeakening(change) || isOpenDoubt(change);

function weakeningLine(change: TestChange): string {
  const level = change.blocking ? 'error' : 'warning';
  const claim = `${changeTitle(change)}. ${changeInOneLine(change)}`;
  return `${place(change.location)}: ${level}: ${claim} ${fixForChange(change)} [${codeOfChange(change)}]`;
}

/** Each rule has a line for an editor to follow, and only the first has their one cause. */
function lossLines(rules: [ResultGroup, ...ResultGroup[]]): string[] {
  const [[first]] = rules;
  return rules.map((losses, index) => {
    const [loss] = losses;
    const claim = lossClaim(`${loss.id} (${statusOf(loss)})`, losses);
    const why =
      index === 0 ? `${whyInOneLine(loss)} Fix: ${loss.fix}` : `The cause is that of ${first.id}.`;
    return `${place(loss.location)}: ${levelOf(loss)}: ${claim}. ${why} [${codeOfLoss(loss)}]`;
  });
}
