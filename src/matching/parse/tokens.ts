import { TAG } from '../../text/elements.js';
import { codeSpansIn } from '../../text/set-aside.js';
import type { Range } from '../../text/source.js';
import { stemOf } from '../find/stems.js';
import { MARKUP, type Word } from '../find/words.js';
import { cues, foreignWords, numberWords, synonyms } from '../lexicon/lexicon.js';
import { LASTING } from '../lexicon/surroundings.js';
import { WORDS } from '../lexicon/word-classes.js';
import { readInContext } from './cues-in-context.js';
import { plainWords } from './plain-words.js';
import { isArrow, type Pause, type Token } from './token.js';

const MIN_QUOTED_WORDS = 3;
/** A quoted message ends, and the next one starts within a few words. */
const NEXT_MESSAGE = /^["”](?:,| and(?: then| later))(?: and)? ["“]/;
const MAX_LINK_LENGTH = 20;

export function isEnglish(words: readonly Word[]): boolean {
  return !words.some(
    ({ kind, text }) =>
      kind === 'glyph' ||
      foreignWords.has(text) ||
      (kind === 'word' && /[^\p{Script=Latin}']/u.test(text)),
  );
}

const isDeterminer = (word = ''): boolean => WORDS.determiners.has(word) || word.endsWith("'s");

export function tokensOf(text: string, written: readonly Word[]): Token[] {
  const words = plainWords(text, written);
  const texts = words.map((word) => word.text);
  const stems = texts.map(stemOf);
  const pauses = words.map((word, index) => pauseBetween(text, words[index - 1], word));
  const code = codeSpansAround(text, written);
  const tokens: Token[] = [];

  for (let index = 0, limit = 0; index < words.length; ) {
    const word = words[index] as Word;
    // No phrase reaches across punctuation.
    if (limit <= index) for (limit = index + 1; pauses[limit] === 'none'; ) limit++;
    const isInCode = code.some(({ start, end }) => start < word.start && word.end < end);
    const isAllOfCode = text[word.start - 1] === '`' && text[word.end] === '`';
    const isCode = word.kind === 'symbol' ? isAllOfCode : isInCode || isAllOfCode;
    const cue = isCode ? undefined : cues.at(texts, index, limit);
    const synonym = synonyms.at(stems, index, limit);
    const isCue =
      cue !== undefined && cue.length >= (synonym && synonym.length > 1 ? synonym.length : 0);
    const length = (isCue ? cue : synonym)?.length ?? 1;
    const amount = word.kind === 'number' ? Number(word.text) : numberWords.get(word.text);
    const end = (words[index + length - 1] as Word).end;
    // "Go" and "Make" inside a sentence are no verbs.
    const isProperName =
      index > 0 &&
      pauses[index] === 'none' &&
      (/^(?:Go|Make)$/.test(text.slice(word.start, end)) ||
        /^use (?:go|make)$/.test(`${texts[index - 1]} ${word.text}`));
    tokens.push({
      kind: isCue ? cue.value : 'term',
      // Versions are not amounts: 3.10 is not 3.1.
      concept:
        word.kind === 'number' ? word.text : String(amount ?? synonym?.value ?? stems[index]),
      stem: stems.slice(index, index + length).join(' '),
      word: word.text,
      text: text.slice(word.start, end),
      isValue: isCode || amount !== undefined || word.kind === 'name' || isProperName,
      isNoun: pauses[index] === 'none' && isDeterminer(texts[index - 1]),
      isOwned: pauses[index] === 'none' && WORDS.possessives.has(texts[index - 1]),
      isNumber: amount !== undefined,
      pause: pauses[index] as Pause,
      start: word.start,
      end,
    });
    index += length;
  }
  markLastingPhrases(text, tokens);
  readInContext(tokens);
  return tokens;
}

/** The backticks before a passage's first word belong to it. */
function codeSpansAround(text: string, words: readonly Word[]): Range[] {
  const first = words[0]?.start ?? 0;
  const lead = /[^\s\w]*$/.exec(text.slice(Math.max(0, first - 20), first))?.[0] ?? '';
  const start = first - lead.length;
  return codeSpansIn(text, { start, end: (words.at(-1)?.end ?? 0) + 20 });
}

function opensQuotedSentence(text: string, gap: string, word: Word): boolean {
  if (!/(?:\s["“]|[「『])[*_`]*$/.test(gap)) return false;
  const [quoted = ''] = text.slice(word.start, word.start + 200).split(/["”」』]/, 1);
  return word.kind === 'glyph' || quoted.split(/\s+/).length >= MIN_QUOTED_WORDS;
}

/** "For the rest of this session" limits nothing. */
function markLastingPhrases(text: string, tokens: Token[]): void {
  const offset = tokens[0]?.start ?? 0;
  const sentence = text.slice(offset, (tokens.at(-1)?.end ?? 0) + 1).replaceAll('\n', ' ');
  for (const { 0: phrase, index } of sentence.matchAll(LASTING)) {
    const range = { start: offset + index, end: offset + index + phrase.length };
    for (const token of tokens) {
      if (token.start >= range.start && token.start < range.end) token.kind = 'filler';
    }
  }
}

function pauseBetween(text: string, before: Word | undefined, word: Word): Pause {
  const gap = before
    ? text
        .slice(before.end, word.start)
        .replace(/^\(\)/, '')
        .replace(MARKUP, ' ')
        .replace(TAG, ' ')
        .replace(/&#?\w+;/g, ' ')
    : '';
  // "**Safety** Never push"
  const isCapital = /^\p{Lu}\p{Ll}/u.test(text.slice(word.start, word.end));
  if (gap === '** ' && isCapital && cues.at([word.text], 0)) return 'label';
  if (gap === ' ' || gap === '') return isArrow(before?.text) ? 'comma' : 'none';
  if (/[:：—–|]|\s--?\s|^\]\s/.test(gap) && !/[.!?]\s/.test(gap)) return 'label';
  if (/[.;!?。；]\W*\s|[;。；]|\s\(|\)/.test(gap)) return 'stop';
  if (opensQuotedSentence(text, gap, word)) return 'label';
  const gapStart = word.start - gap.length;
  if (NEXT_MESSAGE.test(text.slice(gapStart, word.start + MAX_LINK_LENGTH))) return 'stop';
  if (/[」』]/.test(gap)) return 'stop';
  return /[,，、]/.test(gap) ? 'comma' : 'none';
}
