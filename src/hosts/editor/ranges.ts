// A source's text has no carriage returns, but the same lines. Both sides count in UTF-16 units.

import type { Position, Range } from 'vscode-languageserver';
import { textFileIn } from '../../repository/checkout.js';
import type { Tree } from '../../repository/tree.js';
import {
  asWritten,
  lineAt,
  lineStarts,
  type Source,
  type Span,
  textOf,
} from '../../text/source.js';

export function positionAt(source: Source, offset: number): Position {
  const line = lineAt(source, offset) - 1;
  return { line, character: offset - (lineStarts(source)[line] ?? 0) };
}

export function offsetAt(source: Source, { line, character }: Position): number {
  const starts = lineStarts(source);
  const lineEnd = (starts[line + 1] ?? source.text.length + 1) - 1;
  return Math.min(lineEnd, (starts[line] ?? lineEnd) + character);
}

/** A cap can fall between the two halves of a character, where no editor can put a mark. */
const beforeHalf = (text: string, offset: number): number =>
  /[\udc00-\udfff]/.test(text.charAt(offset)) ? offset - 1 : offset;

export function rangeOf(span: Span): Range {
  const { source, start, end } = asWritten(span);
  const at = (offset: number) => positionAt(source, beforeHalf(source.text, offset));
  return { start: at(start), end: at(end) };
}

export function trimmed(span: Span): Span {
  const text = textOf(span);
  const end = span.start + text.trimEnd().length;
  return { ...span, start: Math.min(end, span.end - text.trimStart().length), end };
}

/** From a line and column, which count from 1, to the end of that line. */
export function restOfLine(
  tree: Tree,
  at: { file: string; line?: number; column?: number },
): Range {
  const start = { line: (at.line ?? 1) - 1, character: (at.column ?? 1) - 1 };
  const source = textFileIn(tree, at.file);
  if (!source) return { start, end: start };
  const lineEnd = offsetAt(source, { ...start, character: source.text.length });
  return rangeOf({ source, start: offsetAt(source, start), end: lineEnd });
}

export const sharesLine = (a: Range, b: Range): boolean =>
  a.start.line <= b.end.line && b.start.line <= a.end.line;
