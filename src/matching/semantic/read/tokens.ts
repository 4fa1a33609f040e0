import { cues, foreignWords, numberWords, rewrites, synonyms } from '../english/lexicon.js';
import { stemOf } from '../find/stems.js';
import type { Word } from '../find/words.js';
import { kindInContext } from './cues-in-context.js';
import type { Pause, Token } from './token.js';

const DETERMINER = /^(?:the|a|an|my|your|our|their|its|every|each|any|all|\w+'s)$/;
const MIN_QUOTED_WORDS = 3;

export function isEnglish(words: readonly Word[]): boolean {
  return !words.some(
    ({ kind, text }) =>
      kind === 'glyph' || foreignWords.has(text) || (kind === 'word' && /[^\p{Script=Latin}']/u.test(text)),
  );
}

export function tokensOf(text: string, written: readonly Word[]): Token[] {
  const words = rewritten(written);
  const texts = words.map((word) => word.text);
  const stems = texts.map(stemOf);
  const pauses = words.map((word, index) => pauseBetween(text, words[index - 1], word));
  const tokens: Token[] = [];

  for (let index = 0, limit = 0; index < words.length; ) {
    const word = words[index] as Word;
    // No phrase reaches across punctuation.
    if (limit <= index) for (limit = index + 1; pauses[limit] === 'none'; ) limit++;
    const isCode = text[word.start - 1] === '`' && text[word.end] === '`';
    const cue = isCode ? undefined : cues.at(texts, index, limit);
    const synonym = synonyms.at(stems, index, limit);
    const isCue = cue !== undefined && cue.length >= (synonym && synonym.length > 1 ? synonym.length : 0);
    const length = (isCue ? cue : synonym)?.length ?? 1;
    const amount = word.kind === 'number' ? Number(word.text) : numberWords.get(word.text);
    const end = (words[index + length - 1] as Word).end;
    tokens.push({
      kind: isCue ? cue.value : 'term',
      // Versions are not amounts: 3.10 is not 3.1.
      concept: word.kind === 'number' ? word.text : String(amount ?? synonym?.value ?? stems[index]),
      word: word.text,
      text: text.slice(word.start, end),
      isValue: isCode || amount !== undefined || word.kind === 'name',
      isNoun: pauses[index] === 'none' && DETERMINER.test(texts[index - 1] ?? ''),
      isNumber: amount !== undefined,
      pause: pauses[index] as Pause,
      start: word.start,
      end,
    });
    index += length;
  }
  const hasNumber = tokens.some((token) => token.isNumber);
  tokens.forEach((token, index) => {
    token.kind = kindInContext(token, tokens, index, hasNumber);
  });
  return tokens;
}

const UNITS_AFTER_NUMBER: Record<string, string> = { s: 'second', min: 'minute', d: 'day' };

function rewritten(words: readonly Word[]): Word[] {
  const texts = words.map((word) => word.text);
  const result: Word[] = [];
  for (let index = 0; index < words.length; ) {
    const word = words[index] as Word;
    const previous = result.at(-1);
    const rewrite = rewrites.at(texts, index);
    index += rewrite?.length ?? 1;
    const as = (text: string): Word => ({
      ...word,
      text,
      end: (words[index - 1] as Word).end,
      kind: /\d/.test(text) ? 'number' : 'word',
    });
    const unit = (text: string) =>
      as(Object.hasOwn(UNITS_AFTER_NUMBER, text) ? (UNITS_AFTER_NUMBER[text] as string) : text);
    if (rewrite) result.push(...rewrite.value.split(' ').map(as));
    else if (/^[\d,.]+\/[a-z]+$/.test(word.text))
      result.push(...word.text.replaceAll(',', '').replace('/', ' per ').split(' ').map(unit));
    else if (previous?.kind !== 'number') result.push(word);
    else if (word.text === 'k') result[result.length - 1] = { ...previous, text: String(Number(previous.text) * 1000) };
    // "100 requests/min"
    else if (/^[a-z]+\/[a-z]+$/.test(word.text)) result.push(...word.text.replace('/', ' per ').split(' ').map(unit));
    else result.push(word.kind === 'word' ? unit(word.text) : word);
  }
  return result;
}

function pauseBetween(text: string, before: Word | undefined, word: Word): Pause {
  const gap = before ? text.slice(before.end, word.start) : '';
  if (gap === ' ' || gap === '') return before?.text === '->' || before?.text === '→' ? 'comma' : 'none';
  if (/[:：—–|]|\s--?\s|^\]\s/.test(gap) && !/[.!?]\s/.test(gap)) return 'label';
  if (/[.;!?。；]\W*\s|[;。；]|\s\(|\)/.test(gap)) return 'stop';
  const quoted = /(?:\s["“]|[「『])[*_`]*$/.test(gap)
    ? /^[^"”」』]*/.exec(text.slice(word.start, word.start + 200))?.[0]
    : undefined;
  if (quoted && (word.kind === 'glyph' || quoted.split(/\s+/).length >= MIN_QUOTED_WORDS)) return 'label';
  if (/[」』]/.test(gap)) return 'stop';
  return /[,，、]/.test(gap) ? 'comma' : 'none';
}
