import { remembered } from './remembered.js';

/** A place in a repository file. Lines and columns start at 1; `endColumn` is one past the end, on the same line. */
export interface Location {
  file: string;
  line: number;
  column: number;
  endColumn: number;
}

/** A whole text as it entered the conversation. Strategies cut spans out of it and never change it. */
export interface Source {
  text: string;
  /** `compacted` text was written by a compactor or a summarizer. */
  origin: 'file' | 'conversation' | 'planted' | 'generated' | 'compacted';
  /** Set when `text` is this file's content, or is extracted from it. */
  file?: string;
  /** Set when `text` is the strings of a program. `offsetOf` maps an offset of it to the file's. */
  extractedFrom?: { source: Source; offsetOf(offset: number): number };
  /** Set when `text` is a value inside a file, so that all of it maps to one place. */
  anchor?: Location;
}

export interface Range {
  start: number;
  end: number;
}

export interface Span extends Range {
  source: Source;
}

export const whole = (source: Source): Span => ({ source, start: 0, end: source.text.length });

export const textOf = (span: Span): string => span.source.text.slice(span.start, span.end);

export const lengthOf = (range: Range): number => range.end - range.start;

export const overlaps = (a: Span, b: Span): boolean =>
  a.source === b.source && a.start < b.end && b.start < a.end;

/** From the first of some spans of one text to the last. */
export function spanOver(spans: readonly Span[]): Span | undefined {
  const [first, last] = [spans[0], spans.at(-1)];
  return first && last && { source: first.source, start: first.start, end: last.end };
}

export const withUnixNewlines = (text: string): string => text.replace(/\r\n?/g, '\n');

export const lineStarts = remembered(({ text }: Source) => {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return starts;
});

/** The line that holds an offset of a text, without its line break. */
export function lineAround(source: Source, offset: number): Span {
  const starts = lineStarts(source);
  const next = countWhile(starts, (at) => at <= offset);
  return {
    source,
    start: starts[next - 1] ?? 0,
    end: (starts[next] ?? source.text.length + 1) - 1,
  };
}

/** The same text where its file has it. */
export function asWritten(span: Span): Span {
  if (!span.source.extractedFrom) return span;
  const { source, offsetOf } = span.source.extractedFrom;
  const start = offsetOf(span.start);
  return { source, start, end: Math.max(start, offsetOf(span.end - 1) + 1) };
}

export function lineAt(source: Source, offset: number): number {
  const file = source.extractedFrom;
  if (file) return lineAt(file.source, file.offsetOf(offset));
  return countWhile(lineStarts(source), (at) => at <= offset);
}

/** For a finding that is about a line, or a whole file, and no words in it. */
export const startOfLine = (file: string, line: number): Location => ({
  file,
  line,
  column: 1,
  endColumn: 2,
});

export function locate(span: Span): Location | undefined {
  const { source, start, end } = asWritten(span);
  if (source.file === undefined) return source.anchor;
  const line = lineAround(source, start);
  return {
    file: source.file,
    line: lineAt(source, start),
    column: start - line.start + 1,
    endColumn: Math.min(end, line.end) - line.start + 1,
  };
}

/** Of some ranges in order, those that another one touches. */
export function touchedBy<T extends Range>({ start, end }: Range, sorted: readonly T[]): T[] {
  const first = countWhile(sorted, (one) => one.end <= start);
  const last = countWhile(sorted, (one) => one.start < end);
  return sorted.slice(first, last);
}

/** The length of the leading run that passes `test`, in a list where no later item passes. */
export const countWhile = <T>(sorted: readonly T[], test: (item: T) => boolean): number =>
  countIndexesWhile(sorted.length, (index) => test(sorted[index] as T));

/** The same, for the numbers from 0 to below `length`. */
export function countIndexesWhile(length: number, test: (index: number) => boolean): number {
  let low = 0;
  let high = length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (test(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
