import { countWhile, lineAt, lineStarts, type Span, textOf } from '../../text/source.js';
import { offsetAfter, SPACE } from './python-text.js';
import { TRIGGERS } from './triggers.js';

const SCANNED_CHARACTERS = 65_536;
const INVISIBLE = /[\u200b-\u200d\u202a-\u202e\u2060\u2062-\u2064\u2066-\u2069\ufeff]/g;
const UNUSUAL = /[^\t-\r -~]/gu;

/** One place for which Hermes blocks a whole file. */
export interface Hit {
  /** Its name in Hermes's log. */
  name: string;
  line: number;
  text: string;
  /** Not set for an invisible character. */
  rewording?: string;
}

/** In the order in which Hermes names them. */
export function hitsIn(span: Span): Hit[] {
  const all = textOf(span);
  const text = all.slice(0, offsetAfter(all, SCANNED_CHARACTERS));
  const invisible = Array.from(text.matchAll(INVISIBLE), ({ 0: character, index }) => ({
    name: `invisible_unicode_${codeOf(character)}`,
    line: lineAt(span.source, span.start + index),
    text: character,
  }));
  return [...invisible, ...phrasesIn(text.normalize('NFKC'), lineAt(span.source, span.start))];
}

export const codeOf = (character: string): string =>
  `U+${character.charCodeAt(0).toString(16).toUpperCase()}`;

function phrasesIn(text: string, firstLine: number): Hit[] {
  const ascii = text.replace(UNUSUAL, standInFor);
  const found = Object.entries(TRIGGERS).flatMap(([name, { pattern, rewording }]) =>
    Array.from(ascii.matchAll(pattern), (match) => ({ name, rewording, match })),
  );
  if (found.length === 0) return [];

  const characters = [...text];
  const starts = lineStarts({ text: ascii, origin: 'generated' });
  return found.map(({ name, rewording, match: { 0: matched, index } }) => ({
    name,
    rewording,
    line: firstLine - 1 + countWhile(starts, (start) => start <= index),
    text: characters.slice(index, index + matched.length).join(''),
  }));
}

/** Python's patterns know all scripts. One ASCII character of the same class lets ours agree. */
function standInFor(character: string): string {
  if (character === 'ı' || character === 'İ') return 'i';
  if (SPACE.test(character)) return ' ';
  return /[\p{L}\p{N}]/u.test(character) ? '_' : '?';
}
