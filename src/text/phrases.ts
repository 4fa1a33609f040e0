import type { Location } from './source.js';

// Not toLocaleString: its first call loads locale data, which costs as much as a small run.
export const number = (value: number): string => String(value).replace(/\B(?=(\d{3})+$)/g, ',');

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${number(amount)} ${amount === 1 ? noun : plural}`;

export const list = (items: readonly string[], joiner = 'and'): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;

const MAX_NAMED = 3;

/** "a, b, c and 7 more" */
export function someOf(names: readonly string[]): string {
  const others = names.length - MAX_NAMED;
  return list(others > 1 ? [...names.slice(0, MAX_NAMED), `${number(others)} more`] : names);
}

export const place = ({ file, line }: Pick<Location, 'file' | 'line'>): string => `${file}:${line}`;

/** "AGENTS.md:225-529" */
export const lines = ({ file, line, endLine }: { file: string; line: number; endLine: number }) =>
  endLine > line ? `${file}:${line}-${endLine}` : `${file}:${line}`;

/** As in the agents' own caps, so that Codex's 32,768 bytes are 32 KB. */
export const BYTES_PER_KB = 1024;

export function size(bytes: number): string {
  if (bytes < BYTES_PER_KB) return count(bytes, 'byte');
  const kilobytes = bytes / BYTES_PER_KB;
  return `${kilobytes < 10 ? kilobytes.toFixed(1) : number(Math.round(kilobytes))} KB`;
}

export const onOneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();

export function shorten(text: string, maxLength: number): string {
  const flat = onOneLine(text);
  return flat.length <= maxLength
    ? flat
    : `${flat.slice(0, maxLength - 1).replace(/[\ud800-\udbff]$/, '')}…`;
}

/** Marks a user's words inside one of our sentences. Formatters render the backticks as code. */
export const quote = (text: string): string => `\`${shorten(text.replaceAll('`', ''), 120)}\``;

/** One line that neither a terminal nor a workflow runner takes as a command. */
export function inert(text: string): string {
  return text
    .replace(/[\t\n\r\u0085\u2028\u2029]+/g, ' ')
    .replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\ufffe\uffff]/gu, '')
    .replaceAll('##[', '##\u200b[')
    .replace(/^(\s*):(?=:)/, '$1:\u200b');
}
