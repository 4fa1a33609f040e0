// Hermes is a Python program: it counts code points, and has its own idea of white space.
import type { Span } from '../../text/source.js';

// biome-ignore lint/suspicious/noControlCharactersInRegex: Python counts these separators as space.
export const SPACE = /[\p{White_Space}\x1c-\x1f]/u;
const ASTRAL = /[\u{10000}-\u{10ffff}]/gu;

export const codePointsIn = (text: string): number =>
  text.length - (text.match(ASTRAL)?.length ?? 0);

/** The offset at which the first `count` code points end. */
export function offsetAfter(text: string, count: number): number {
  let offset = Math.max(0, count);
  for (const { index } of text.matchAll(ASTRAL)) {
    if (index >= offset) break;
    offset++;
  }
  return Math.min(offset, text.length);
}

export function trimEnd({ source, start, end }: Span): Span {
  let last = end;
  while (last > start && SPACE.test(source.text.charAt(last - 1))) last--;
  return { source, start, end: last };
}

export function trimStart({ source, start, end }: Span): Span {
  let first = start;
  while (first < end && SPACE.test(source.text.charAt(first))) first++;
  return { source, start: first, end };
}
