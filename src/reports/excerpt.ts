import { inert } from '../text/phrases.js';
import { lineAt, lineStarts, type Span } from '../text/source.js';
import type { Colors } from './terminal.js';

const CONTEXT_LINES = 1;
const MAX_MARKED_LINES = 8;
const EXCERPT_WIDTH = 110;
/** How many characters precede the span when the start of its line is left out. */
const LEAD_IN = 20;

/** The numbered lines around a span, with carets under it, as a compiler shows them. */
export function markedLines({ source, start, end }: Span, colors: Colors): string[] {
  const starts = lineStarts(source);
  const firstMarked = lineAt(source, start);
  const lastMarked = Math.min(lineAt(source, end - 1), firstMarked + MAX_MARKED_LINES - 1);
  const firstShown = Math.max(1, firstMarked - CONTEXT_LINES);
  const lastShown = Math.min(starts.length, lastMarked + CONTEXT_LINES);
  const gutter = (label: string) => colors.dim(`${label.padStart(5)} |`);

  const lines: string[] = [];
  for (let line = firstShown; line <= lastShown; line++) {
    const lineStart = starts[line - 1] ?? 0;
    const lineEnd = (starts[line] ?? source.text.length + 1) - 1;
    const startsFarRight = line === firstMarked && start - lineStart > EXCERPT_WIDTH / 2;
    const from = startsFarRight ? start - LEAD_IN : lineStart;
    const to = Math.min(lineEnd, from + EXCERPT_WIDTH);
    const ellipsis = startsFarRight ? '…' : '';
    const text = ellipsis + inert(source.text.slice(from, to));
    lines.push(`${gutter(String(line))} ${text}`.trimEnd());

    const isMarked = line >= firstMarked && line <= lastMarked;
    if (!isMarked) continue;
    const indent = ' '.repeat(Math.max(0, start - from) + ellipsis.length);
    const carets = '^'.repeat(Math.max(0, Math.min(end, to) - Math.max(start, from)));
    lines.push(`${gutter('')} ${indent}${colors.cyan(carets)}`);
  }
  return lines;
}
