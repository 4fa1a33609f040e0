import { coded } from '../text/coded.js';
import { fold } from '../text/folded-text.js';
import { remembered } from '../text/remembered.js';
import { spaceBetween, UNSPACED } from '../text/scripts.js';
import type { Range, Source } from '../text/source.js';
import type { Match, Matcher } from './matcher.js';

const caseDiffers = coded(
  'letter-case',
  () => 'the letter case differs, and `match: exact` compares it',
);

const FOLDABLE = /[^\S\n]*\n[\s>]*|\s{2,}|[^\S ]|[^\s!-~]/gu;
const LOOKALIKES: Record<string, string> = {
  '‘': "'",
  '’': "'",
  '“': '"',
  '”': '"',
  '\u200b': '',
  '\u00ad': '',
};
const WORD_CHARACTER = new RegExp(`(?![${UNSPACED}])[\\p{L}\\p{N}]`, 'u');

const foldForm = (text: string) =>
  fold(text, FOLDABLE, (part, at) =>
    /^\s/.test(part)
      ? spaceBetween(text, at, at + part.length)
      : (LOOKALIKES[part] ?? part.normalize('NFKD')),
  );

/** "10" must not be found in "100" or "10.5", nor "cafe" in "café". */
function splitsWord(text: string, at: number): boolean {
  if (/\p{M}/u.test(text.charAt(at))) return true;
  if (/\d[.,]\d/.test(text.slice(Math.max(0, at - 2), at + 2))) {
    return /\d/.test(text.charAt(at - 1) + text.charAt(at));
  }
  return WORD_CHARACTER.test(text.charAt(at - 1)) && WORD_CHARACTER.test(text.charAt(at));
}

function occurrences(text: string, wanted: string): Range[] {
  const found: Range[] = [];
  for (let start = text.indexOf(wanted); start >= 0; start = text.indexOf(wanted, start + 1)) {
    const end = start + wanted.length;
    if (!splitsWord(text, start) && !splitsWord(text, end)) found.push({ start, end });
  }
  return found;
}

/** Folding reads the whole text, so it is done once for all searches. */
const foldedTextOf = remembered(({ text }: Source) => foldForm(text));

function matchesIn(source: Source, wanted: string): Match[] {
  const folded = foldedTextOf(source);
  const spanOf = (range: Range) => ({ source, ...folded.original(range) });

  const same = occurrences(folded.text, wanted);
  if (same.length > 0) {
    return same.map((at) => ({ verdict: 'verbatim', score: 1, span: spanOf(at) }));
  }
  return occurrences(folded.text.toLowerCase(), wanted.toLowerCase()).map((at) => ({
    verdict: 'altered',
    score: 0,
    span: spanOf(at),
    difference: caseDiffers({}),
  }));
}

export const exact: Matcher = {
  thresholdOf: () => 1,
  index:
    (sources) =>
    ({ instruction }) => {
      const wanted = foldForm(instruction).text.trim();
      return wanted === '' ? [] : sources.flatMap((source) => matchesIn(source, wanted));
    },
};
