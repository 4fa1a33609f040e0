import * as core from '@actions/core';
import type { Report, Result, TestChange } from '../../engine/report/report.js';
import { isGatedLoss } from '../../engine/report/report.js';
import type { Finding } from '../../engine/scan/report.js';
import { codeOfChange, codeOfLoss, pointerTo } from '../../reports/findings/codes.js';
import { ENTRIES } from '../../reports/findings/entries.js';
import { describeLosses } from '../../reports/sarif.js';
import { groupsOf } from '../../reports/scan/selection.js';
import { describeFinding } from '../../reports/scan/wording.js';
import { byInvariant, isOpenDoubt, lossesOf, warningsOf } from '../../reports/selection.js';
import { changeInOneLine, changeTitle, fixForChange } from '../../reports/wording/change.js';
import { lossTitle } from '../../reports/wording/result.js';
import { inert, shorten } from '../../text/phrases.js';
import { describeProblem, type Problem } from '../../text/user-error.js';

/**
 * The runner shows ten of each level per step. The rest are kept for the verdict and for failed
 * channels.
 */
const MAX_ERRORS = 9;
const MAX_WARNINGS = 6;
const MAX_MESSAGE_LENGTH = 4000;

interface Annotation extends Problem {
  title?: string;
  lines?: number;
}

export function annotateReport(report: Report): void {
  const lost = byInvariant(lossesOf(report).filter(isGatedLoss));
  const ofLosses = (losses: [Result, ...Result[]]): Annotation => {
    const [{ fix, cause, location }] = losses;
    return {
      title: lossTitle(losses[0]),
      message: `${describeLosses(losses)} Fix: ${fix} ${pointerTo([codeOfLoss(losses[0])])}`,
      at: cause?.addedLines ? cause.location : location,
      lines: cause?.addedLines,
    };
  };
  const cramped = report.results.flatMap(({ id, headroom, location }): Annotation[] =>
    headroom?.low ? [{ message: `${id} is only ${headroom.message}.`, at: location }] : [],
  );
  const weakened = report.changes.filter(({ blocking }) => blocking).map(ofChange);
  const unsure = report.changes.filter((one) => isOpenDoubt(one) && !one.blocking).map(ofChange);
  // A removed rule has no line in the checkout to stand on.
  const { open = [], rules = [] } = report.scan ? groupsOf(report.scan) : {};
  const findings = [...open, ...rules.filter((one) => one.dangerous && one.code !== 'removed')];
  const errors = [
    ...weakened,
    ...lost.filter(([loss]) => loss.blocking).map(ofLosses),
    ...findings.filter(({ blocking }) => blocking).map(ofFinding),
  ];
  emit(core.error, errors.slice(0, MAX_ERRORS));
  const warnings = [
    ...lost.filter(([loss]) => !loss.blocking).map(ofLosses),
    ...unsure,
    ...findings.filter(({ blocking }) => !blocking).map(ofFinding),
    ...warningsOf(report),
    ...cramped,
  ];
  emit(core.warning, warnings.slice(0, MAX_WARNINGS));
}

const ofChange = (change: TestChange): Annotation => ({
  title: changeTitle(change),
  message: `${changeInOneLine(change)} ${fixForChange(change)} ${pointerTo([codeOfChange(change)])}`,
  at: change.location,
});

function ofFinding(finding: Finding): Annotation {
  const { code, file, line, endLine, cause, fix } = finding;
  return {
    title: ENTRIES[code].title,
    message: `${describeFinding(finding)} Fix: ${fix} ${pointerTo([code])}`,
    at: cause?.addedLines ? cause.location : { file, line },
    lines: cause?.addedLines || endLine - line + 1,
  };
}

function emit(level: typeof core.error, annotations: Annotation[]): void {
  for (const { title, message, at, lines = 1 } of annotations) {
    const extent =
      at?.line && lines > 1 ? { endLine: at.line + lines - 1 } : { startColumn: at?.column };
    const place = { file: at?.file, startLine: at?.line, ...extent };
    level(shorten(inert(message), MAX_MESSAGE_LENGTH), { title: title && inert(title), ...place });
  }
}

export function annotateProblems(problems: Problem[]): void {
  emit(
    core.error,
    problems
      .slice(0, MAX_ERRORS)
      .map((problem) => ({ ...problem, message: describeProblem(problem) })),
  );
}
