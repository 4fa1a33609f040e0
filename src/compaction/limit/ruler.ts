import { savedOffsets } from '../../repository/saved-text.js';
import type { FileSource } from '../../repository/tree.js';
import {
  countIndexesWhile,
  countWhile,
  lineStarts,
  type Source,
  type Span,
} from '../../text/source.js';
import { CHARACTERS_PER_TOKEN } from '../message.js';

export const UNITS = ['character', 'byte', 'line', 'token'] as const;
export type Unit = (typeof UNITS)[number];

/** Measures some files, one after the other, in one unit. */
export interface Ruler {
  total: number;
  /** How much lies wholly before a text, and wholly after it. */
  around(span: Span): { before: number; after: number };
  /** The offset in one file at which the first `amount` of all ends. */
  headEnd(source: Source, amount: number): number;
  /** The offset in one file at which the last `amount` of all starts. */
  tailStart(source: Source, amount: number): number;
}

/** How much of a file lies before an offset. A part of a line or token is a fraction. */
type Measure = (offset: number) => number;

export function rulerOf(sources: FileSource[], unit: Unit): Ruler {
  const measures = new Map<Source, Measure>();
  let exactTotal = 0;
  for (const source of sources) {
    const [above, measure] = [exactTotal, measureOf(source, unit)];
    measures.set(source, (offset) => above + measure(offset));
    exactTotal = above + measure(source.text.length);
  }
  const at = (source: Source, offset: number) => measures.get(source)?.(offset) ?? 0;
  /** How many offsets of a file, from 0 to its length, pass a test that no later one passes again. */
  const offsetsWhere = (source: Source, test: (position: number) => boolean) =>
    countIndexesWhile(source.text.length + 1, (offset) => test(at(source, offset)));
  return {
    total: Math.ceil(exactTotal),
    around: ({ source, start, end }) => ({
      before: Math.floor(at(source, start)),
      after: Math.ceil(exactTotal) - Math.ceil(at(source, end)),
    }),
    headEnd: (source, amount) =>
      Math.max(0, offsetsWhere(source, (position) => position <= amount) - 1),
    tailStart: (source, amount) =>
      Math.min(
        source.text.length,
        offsetsWhere(source, (position) => position < exactTotal - amount),
      ),
  };
}

function measureOf(source: FileSource, unit: Unit): Measure {
  if (unit === 'line') return linesBefore(source);
  const sizeOf = unit === 'byte' ? Buffer.byteLength : (text: string) => text.length;
  // A program's prompt is its strings, and any other file counts as it is saved.
  const before = source.extractedFrom
    ? (offset: number) => sizeOf(source.text.slice(0, offset))
    : savedOffsets(source, sizeOf);
  return unit === 'token' ? (offset) => before(offset) / CHARACTERS_PER_TOKEN : before;
}

function linesBefore(source: Source): Measure {
  const starts = lineStarts(source);
  return (offset) => {
    const line = countWhile(starts, (start) => start <= offset) - 1;
    const start = starts[line] ?? 0;
    const length = (starts[line + 1] ?? source.text.length) - start;
    return offset === start ? line : line + (offset - start) / length;
  };
}
