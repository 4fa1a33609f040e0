import { Diagnostic, DiagnosticSeverity, DiagnosticTag, Position, Range } from 'vscode';

/** The protocol's largest column. The editor takes any column past a line's end as that end. */
const END_OF_LINE = 2 ** 31 - 1;

/**
 * A cut can cover hundreds of lines. All stay dimmed, but only the first is underlined and listed
 * as a problem. The parts do not overlap, because a hover would then give the message twice.
 */
export function withoutLongSquiggle(diagnostic: Diagnostic): Diagnostic[] {
  const { range, severity, message, code, source, tags } = diagnostic;
  const isDimmed = tags?.includes(DiagnosticTag.Unnecessary);
  if (!isDimmed || range.isSingleLine || severity === DiagnosticSeverity.Hint) return [diagnostic];

  const part = (start: Position, end: Position, level: DiagnosticSeverity) =>
    Object.assign(new Diagnostic(new Range(start, end), message, level), { code, source, tags });
  const { line } = range.start;
  return [
    part(range.start, new Position(line, END_OF_LINE), severity),
    part(new Position(line + 1, 0), range.end, DiagnosticSeverity.Hint),
  ];
}
