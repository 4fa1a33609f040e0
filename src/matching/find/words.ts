import { endOfTagAt } from '../../text/elements.js';
import { fold } from '../../text/folded-text.js';
import { UNSPACED } from '../../text/scripts.js';
import type { Range } from '../../text/source.js';
import { ENDINGS, SHORT_FORMS } from '../lexicon/word-forms.js';

export interface Word extends Range {
  /** Lower case, in one Unicode form, without formatting. */
  text: string;
  /**
   * A `name` is a path, flag, address or identifier. A `glyph` is one character of a script without
   * spaces.
   */
  kind: 'word' | 'number' | 'name' | 'symbol' | 'glyph';
}

// A variation selector, as in ⚠️, is a mark and no part of a word.
const LETTER = `(?![${UNSPACED}\\ufe0e\\ufe0f])[\\p{L}\\p{N}\\p{M}]`;
// Bounded, because the engine keeps a stack frame for each repetition of a group.
const LETTERS = `(?:[A-Za-z0-9]|(?![\\0-\\x7f])${LETTER}){1,1000}`;
const TAGS =
  'a|b|i|u|p|em|strong|code|kbd|span|mark|br|li|ul|ol|td|th|tr|div|summary|details|h[1-6]|' +
  'rules?|important|instructions?';

/**
 * What a reader does not see: a link's target, a footnote's mark, tags, and a numbered key as a
 * bullet.
 */
export const MARKUP = new RegExp(
  [
    '\\]\\((?:[^()\\s]|\\([^()\\s]{0,100}\\)){1,500}(?: "[^"\\n]{0,200}")?\\)',
    '(?<=[^\\s\\]]\\s?)\\]\\[[\\w -]{0,40}\\]|\\[\\^\\w{1,20}\\]:?',
    `(?<!\`)</?(?:${TAGS})(?: [^<>\\n]{0,200})?/?>|&nbsp;|\\d\\ufe0f?\\u20e3`,
  ].join('|'),
  'gu',
);

/** In "**Keep it in pkg/**", the stars are no glob. */
const END_OF_BOLD = '\\*\\*(?!`)(?<=(?:^|\\s)\\*\\*[^\\s*/][^*]{0,300}\\*\\*)';

const TOKEN = new RegExp(
  [
    // Markup, and the markers that start a line.
    `(${MARKUP.source}|^[ \\t>]*(?:[-*+] |#{1,6} |\\d{1,3}[.)] |>){1,100})`,
    // Letters and digits, with the punctuation that makes them a path, a flag or a version.
    `((?:--?(?=[A-Za-z0-9])|[~.*]{0,2}/[*./]{0,6}|\\*?\\.(?=[A-Za-z])|[@#]|\\$(?!\\d))?` +
      LETTERS +
      `(?:(?:[-'’_.@=+\\u00ad\\u2011]|__|\\\\_|:(?=\\S)/{0,2}|` +
      `,(?=\\d{3}(?!\\d))|[/\\\\][*./]{0,6})` +
      `${LETTERS}){0,100}` +
      `(?:/(?:(?!${END_OF_BOLD})\\*{1,2}(?![*]))?|\\+\\+|#(?!\\w))?)`,
    `([${UNSPACED}]\\p{M}*)`,
    '([<>!=]=|->|=>|&&|[≤≥≠=%&$€£→]|(?<=\\s)[<>/+](?=\\s)|[<>](?=\\s?\\d)|[❌✅⛔🚫✓✔✗✘])',
  ].join('|'),
  'gmu',
);

/** A code span, in which nothing is syntax, or else an escape, a tag or a character entity. */
const SYNTAX = /`[^`]{1,500}`|\\[!-/:-@[-`{-~]|<\/?[A-Za-z][^<>]{0,360}>|&#?\w{2,4};/g;
const MAY_HAVE_SYNTAX = /[\\<&]/;
const ENTITIES: Record<string, string> = {
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&apos;': "'",
  '&#39;': "'",
};

const PLAIN_WORD = /^[a-z]+$/i;

/**
 * The words of a text, so that wrapping, emphasis, quotes, case and contractions make no
 * difference.
 */
export function wordsOf(text: string, range: Range = { start: 0, end: text.length }): Word[] {
  const body = text.slice(range.start, range.end);
  if (!MAY_HAVE_SYNTAX.test(body)) return wordsOfPlain(body, range.start);

  const shown = fold(body, SYNTAX, (part, at) => {
    if (part.startsWith('\\')) return part.slice(1);
    if (part.startsWith('<')) return endOfTagAt(text, range.start + at) === undefined ? part : ' ';
    return ENTITIES[part] ?? part;
  });
  return wordsOfPlain(shown.text, 0).map((word) => {
    const { start, end } = shown.original(word);
    return { ...word, start: range.start + start, end: range.start + end };
  });
}

function wordsOfPlain(body: string, offset: number): Word[] {
  const words: Word[] = [];
  // This runs for every word, mostly before it is optimised, so it does without iterators.
  TOKEN.lastIndex = 0;
  for (let match = TOKEN.exec(body); match; match = TOKEN.exec(body)) {
    const { 0: raw, 1: markup, 2: letters, 3: glyph } = match;
    if (markup !== undefined) continue;
    const start = offset + match.index;
    const end = start + raw.length;
    if (letters === undefined) {
      words.push({ text: raw.normalize('NFKC'), kind: glyph ? 'glyph' : 'symbol', start, end });
    } else if (PLAIN_WORD.test(raw) && !SHORT_FORMS.has(raw.toLowerCase())) {
      words.push({ text: raw.toLowerCase(), kind: 'word', start, end });
    } else {
      for (const [part, kind] of partsOf(raw)) words.push({ text: part, kind, start, end });
    }
  }
  return words;
}

/** Classes of all letters take a millisecond to compile, which ASCII text need not pay. */
function isSpelledOut(word: string): boolean {
  if (/^[!-~]*$/.test(word)) return /^[a-z]+(?:['-][a-z]+)*$/.test(word);
  return /^[\p{L}\p{M}]+(?:['-][\p{L}\p{M}]+)*$/u.test(word);
}

function partsOf(raw: string): [string, Word['kind']][] {
  const form = raw
    .normalize('NFKC')
    .replaceAll('’', "'")
    .replaceAll('\u00ad', '')
    .replaceAll('\u2010', '-')
    .replaceAll('\\_', '_');
  const lower = form.toLowerCase();
  const amount = /^(-?\d[\d,]*(?:\.\d+)?)-?([a-z]{1,12})?$/.exec(lower);
  if (amount) {
    const [, digits = '', unit] = amount;
    return [
      [digits.replaceAll(',', ''), 'number'],
      ...(unit ? [[unit, 'word'] as [string, 'word']] : []),
    ];
  }
  // As with a dash, which parts them anyway.
  if (/^\d{1,4}-\d{1,4}$/.test(lower)) return lower.split('-').map((end) => [end, 'number']);
  if (/^(?:yy(?:yy)?|mm|dd)(?:-(?:yy(?:yy)?|mm|dd))+$/.test(lower)) return [[lower, 'name']];
  // `git branch -d` and `git branch -D` are different commands.
  if (!isSpelledOut(lower)) {
    return [[/^-[A-Za-z]+$/.test(form) ? form : lower, 'name']];
  }
  return lower
    .split('-')
    .flatMap(expand)
    .map((part) => [part, 'word']);
}

function expand(word: string): string[] {
  const fullForm = SHORT_FORMS.get(word);
  if (fullForm) return fullForm;
  const [, stem, ending] = /^(.+?)(n't|'re|'ll|'ve|'m)$/.exec(word) ?? [];
  return stem && ending ? [stem, ENDINGS[ending] as string] : [word];
}
