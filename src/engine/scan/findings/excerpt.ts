// The few lines of a file that show where a loss starts and ends.
import { Coverage } from '../../../text/coverage.js';
import { lineStarts, type Range, type Source, type Span, textOf } from '../../../text/source.js';
import type { Loss } from '../../deliver/losses/loss.js';
import type { ExcerptLine, Finding } from '../report.js';

const LINES_BEFORE = 2;
const FIRST_LINES = 3;
const LINES_AFTER = 1;
const MAX_LINE_LENGTH = 120;
/** How many characters precede the loss when the start of its line is left out. */
const LEAD_IN = 40;

type Extent = Pick<Finding, 'line' | 'endLine'>;

/** Nothing for text that is extracted from a file, since its lines are not the file's. */
export function excerptOf(loss: Loss, { line, endLine }: Extent): ExcerptLine[] {
  const source = (loss.reference ?? loss.spans[0])?.source;
  if (!source || source.extractedFrom) return [];
  const numbers = new Set([
    ...linesWithText(source, line - 1, -1, LINES_BEFORE).reverse(),
    ...linesWithText(source, line, 1, FIRST_LINES).filter((one) => one <= endLine),
    endLine,
    ...linesWithText(source, endLine + 1, 1, LINES_AFTER),
  ]);
  return [...numbers].map((number) => {
    const span = spanOfLine(source, number);
    return shortened(number, textOf(span), lostRangeIn(span, loss));
  });
}

function spanOfLine(source: Source, line: number): Span {
  const starts = lineStarts(source);
  return {
    source,
    start: starts[line - 1] ?? 0,
    end: (starts[line] ?? source.text.length + 1) - 1,
  };
}

function linesWithText(source: Source, from: number, step: 1 | -1, limit: number): number[] {
  const total = lineStarts(source).length;
  const found: number[] = [];
  for (let line = from; line >= 1 && line <= total && found.length < limit; line += step) {
    if (/\S/.test(textOf(spanOfLine(source, line)))) found.push(line);
  }
  return found;
}

/**
 * A cut goes by all that the cap takes. Its finding may have only a part of that, and the lines
 * beside that part must not look as if they arrived.
 */
function lostRangeIn(line: Span, { code, reference, spans, delivery }: Loss): Range | null {
  const cuts = delivery.loader.omissions.filter(({ kind }) => kind === 'cut' && code === 'cut');
  const lost = reference ? [reference] : [...spans, ...cuts.map(({ span }) => span)];
  const parts = new Coverage(lost).partsOf(line);
  const [first, last] = [parts[0], parts.at(-1)];
  return first && last ? { start: first.start - line.start, end: last.end - line.start } : null;
}

function shortened(line: number, whole: string, lost: Range | null): ExcerptLine {
  if (whole.length <= MAX_LINE_LENGTH) return { line, text: whole, lost };
  const from = Math.max(0, (lost?.start ?? 0) - LEAD_IN);
  const to = from + MAX_LINE_LENGTH;
  const [opening, closing] = [from > 0 ? '…' : '', to < whole.length ? '…' : ''];
  // Half of a surrogate pair at either end would not be valid text.
  const text = opening + whole.slice(from, to).replace(/\p{Cs}/gu, '…') + closing;
  const inText = (offset: number) => Math.min(text.length, offset - from + opening.length);
  return { line, text, lost: lost && { start: inText(lost.start), end: inText(lost.end) } };
}
