import * as core from '@actions/core';
import { pointerTo } from '../../reports/finding/codes.js';
import { type Cause, inOneLine, markedAt } from '../../reports/finding/finding.js';
import type { Overview } from '../../reports/finding/overview.js';
import { joinPresent } from '../../reports/wording/joining.js';
import { inert, shorten, someOf } from '../../text/phrases.js';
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
  endLine?: number;
}

export function annotateReport(
  { decisions, notices, test, scan }: Overview,
  manualUrl?: string,
): void {
  const marks = (wanted: string) =>
    decisions
      .filter(([lead]) => lead.level === wanted)
      // A deleted rule has no line in the checkout to stand on.
      .filter(([{ locations }]) => wanted === 'error' || !locations.isInBase || locations.cause)
      .map((cause) => annotationOf(cause, manualUrl));
  const cramped = (test?.results ?? []).flatMap(({ id, headroom, location }): Annotation[] =>
    headroom?.low ? [{ message: `${id} is only ${headroom.message}.`, at: location }] : [],
  );
  const warnings = [
    ...marks('warning'),
    ...notices.filter(({ level }) => level === 'warning'),
    ...cramped,
  ];
  emit(core.error, marks('error').slice(0, MAX_ERRORS));
  emit(core.warning, warnings.slice(0, MAX_WARNINGS));
  const isUnchecked = scan?.agents.length === 0 && test?.results.length === 0;
  if (isUnchecked) emit(core.notice, notices.slice(0, MAX_WARNINGS));
}

function annotationOf([lead, ...others]: Cause, manualUrl?: string): Annotation {
  const { title, fix, code } = lead;
  const at = markedAt(lead);
  const names = someOf([...new Set(others.map(({ subject }) => subject))]);
  const sentences = [inOneLine(lead), names && `This also takes ${names}.`, fix && `Fix: ${fix}`];
  const message = joinPresent([...sentences, pointerTo([code], manualUrl)], ' ');
  return { title, message, at, endLine: at.endLine };
}

function emit(level: typeof core.error, annotations: Annotation[]): void {
  for (const { title, message, at, endLine = 0 } of annotations) {
    const extent = at?.line && endLine > at.line ? { endLine } : { startColumn: at?.column };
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
