import type { Source } from './source.js';

/** One change to a file. Offsets are in the source's text, and a missing file counts as empty. */
export type Edit =
  | { kind: 'replace'; file: string; start: number; end: number; text: string }
  | { kind: 'rename'; file: string; to: string; followedBy?: Edit };

/** The line break for text that is added to a file as it was saved. */
export const lineBreakOf = (saved: string): string => (saved.includes('\r\n') ? '\r\n' : '\n');

/** Adds a paragraph of one line at the end of a file. */
export function appendParagraph({ file, text }: Source & { file: string }, line: string): Edit {
  const hasText = text.trim() !== '';
  const gap = hasText ? '\n\n'.slice(/\n{0,2}$/.exec(text.slice(-2))?.[0].length) : '';
  return { kind: 'replace', file, start: text.length, end: text.length, text: `${gap}${line}\n` };
}
