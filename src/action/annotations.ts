import * as core from '@actions/core';
import { describeLosses } from '../reports/sarif.js';
import { byInvariant, lossesOf } from '../reports/wording.js';
import type { Report } from '../results/report.js';
import { inert, shorten } from '../text/phrases.js';
import { describeProblem, type Problem } from '../text/user-error.js';

/** The runner shows ten of each level per step. The rest are kept for the verdict and for failed channels. */
const MAX_ERRORS = 9;
const MAX_WARNINGS = 6;
const MAX_MESSAGE_LENGTH = 4000;

export function annotateLosses(report: Report): void {
  const lost = byInvariant(lossesOf(report).filter((loss) => loss.gated));
  const errors = lost.filter(([loss]) => loss.blocking).slice(0, MAX_ERRORS);
  const warnings = lost.filter(([loss]) => !loss.blocking).slice(0, MAX_WARNINGS);
  for (const losses of [...errors, ...warnings]) {
    const [{ id, blocking, fix, location }] = losses;
    (blocking ? core.error : core.warning)(
      shorten(inert(`${describeLosses(losses)} Fix: ${fix}`), MAX_MESSAGE_LENGTH),
      {
        title: inert(`Invariant ${id} is lost`),
        file: location.file,
        startLine: location.line,
        startColumn: location.column,
        endColumn: location.endColumn,
      },
    );
  }
}

export function annotateProblems(problems: Problem[]): void {
  for (const problem of problems.slice(0, MAX_ERRORS)) {
    const { at } = problem;
    core.error(inert(describeProblem(problem)), { file: at?.file, startLine: at?.line, startColumn: at?.column });
  }
}
