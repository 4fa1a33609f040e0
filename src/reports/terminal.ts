// What the formats for a terminal share.
import type picocolors from 'picocolors';
import type { ReportedDiagnostic } from '../engine/report/report.js';
import { inert } from '../text/phrases.js';
import { describeProblem } from '../text/user-error.js';

export type Colors = ReturnType<typeof picocolors.createColors>;

export function diagnosticLine(
  diagnostic: Omit<ReportedDiagnostic, 'code'>,
  colors: Colors,
): string {
  const paint = diagnostic.level === 'warning' ? colors.yellow : colors.dim;
  return `  ${paint(`${diagnostic.level}:`)} ${inert(describeProblem(diagnostic))}`;
}
