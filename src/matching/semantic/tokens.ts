import type { Range } from '../../text/source.js';
import type { Cue } from './english/cues.js';
import { cues, foreignWords, numberWords, rewrites, synonyms, verbs } from './english/lexicon.js';
import { stemOf } from './stems.js';
import type { Word } from './words.js';

/** The punctuation before a token. After a `label` (a colon, a dash or an opening quote) comes what it announces. */
export type Pause = 'none' | 'comma' | 'label' | 'stop';

/** A word or a set phrase: a cue that shapes the rule, or a `term` that is part of what it is about. */
export interface Token extends Range {
  kind: Cue | 'term';
  /** For a term, the same for all its forms and synonyms. */
  concept: string;
  /** The first word, in lower case. */
  word: string;
  /** As written. */
  text: string;
  /** A number, path, flag or other thing that has no synonym. */
  isValue: boolean;
  isNumber: boolean;
  /** It follows "the" or the like, so it is no verb. */
  isNoun: boolean;
  pause: Pause;
}

const BOUNDS = new Set<Token['kind']>(['most', 'least', 'more', 'less']);
const DURATION = /^(?:millisecond|second|minut|hour|dai|week|month|year)$/;
const DETERMINER = /^(?:the|a|an|my|your|our|their|its|every|each|any|all|\w+'s)$/;
const MIN_QUOTED_WORDS = 3;

export const isTerm = (token: Token): boolean => token.kind === 'term';
export const isBound = (token: Token): boolean => BOUNDS.has(token.kind);

/** A verb in the form that an order has. */
export const isBareVerb = (token: Token | undefined): boolean =>
  token?.kind === 'term' &&
  !token.isNoun &&
  verbs.has(token.concept) &&
  !/(?:[^e]ed|ing|[^s]s|ion|ment|al)$/.test(token.word);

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
  if (/[:：—–|]|\s--?\s/.test(gap) && !/[.!?]\s/.test(gap)) return 'label';
  if (/[.;!?。；]\W*\s|[;。；]|\s\(|\)/.test(gap)) return 'stop';
  const quoted = /(?:\s["“]|[「『])[*_`]*$/.test(gap)
    ? /^[^"”」』]*/.exec(text.slice(word.start, word.start + 200))?.[0]
    : undefined;
  if (quoted && (word.kind === 'glyph' || quoted.split(/\s+/).length >= MIN_QUOTED_WORDS)) return 'label';
  if (/[」』]/.test(gap)) return 'stop';
  return /[,，、]/.test(gap) ? 'comma' : 'none';
}

/** "Use pnpm, not npm": what follows the negation is a thing, not another order. */
function isContrast(token: Token, tokens: Token[], index: number): boolean {
  const [previous, next] = [tokens[index - 1], tokens.slice(index + 1).find(({ kind }) => kind !== 'filler')];
  if (!previous || !next || !/^(?:not|never)$/i.test(token.text) || token.pause === 'label' || token.pause === 'stop')
    return false;
  const isThing =
    next.kind === 'term'
      ? !verbs.has(next.concept) && !/(?:ed|ing)$/.test(next.word)
      : /^(?:from|inside|on|before|after)$/.test(next.kind);
  const isSetOff =
    token.pause === 'comma' || previous.kind === 'but' || (previous.kind === 'term' && token.word === 'not');
  const sentence = tokens.slice(0, index);
  return (
    isThing &&
    isSetOff &&
    !/^(?:before|after)$/.test(next.kind) &&
    !sentence.some(({ kind }) => /^(?:not|never|banned|avoid|if)$/.test(kind)) &&
    (token.word === 'not' ||
      !tokens.slice(index + 2).some(({ kind, word }) => kind === 'filler' && /^(?:the|a|an|your)$/.test(word)) ||
      next.kind !== 'term')
  );
}

/** Many cues are ordinary words too: "the rate limit", "a forbidden API", "user data". */
function kindInContext(token: Token, tokens: Token[], index: number, hasNumber: boolean): Token['kind'] {
  const previous = token.pause === 'none' ? tokens[index - 1] : undefined;
  const next = tokens[index + 1]?.pause === 'none' ? tokens[index + 1] : undefined;
  const modifiesNext = next !== undefined && isTerm(next);
  const isAttribute =
    /^(?:required|optional|allowed|preferred|recommended)$/i.test(token.text) &&
    modifiesNext &&
    previous &&
    previous.kind !== 'be' &&
    previous.kind !== 'only';
  switch (token.kind) {
    case 'be':
      return token.word === 'get' &&
        (!previous || /^(?:must|always|should|and|to)$/.test(previous.kind)) &&
        !next?.word.endsWith('ed')
        ? 'term'
        : 'be';
    case 'not':
    case 'never':
      return isContrast(token, tokens, index) ? 'insteadOf' : token.kind;
    case 'if':
      return token.word === 'while' && token.pause === 'comma' ? 'but' : 'if';
    case 'only':
      if (token.word !== 'alone' || !tokens.some((one) => one.concept === 'keep')) return 'only';
      token.concept = stemOf('modify');
      return 'term';
    case 'outside':
      // "an outside host"
      if (token.word !== 'outside' || !modifiesNext || !(token.isNoun || previous?.kind === 'to')) return 'outside';
      token.concept = stemOf('external');
      return 'term';
    case 'except':
      // "No region other than this one"
      return tokens.slice(Math.max(0, index - 3), index).some((one) => one.word === 'no') ? 'outside' : 'except';
    case 'term':
      if (token.word === 'like' && next?.isNumber) return 'filler';
      if (token.word === 'user' && previous?.word === 'per') return 'term';
      if (
        token.concept === 'keep' &&
        tokens.slice(index, index + 10).some((one) => one.kind === 'outOf' || one.word === 'alone')
      )
        return 'not';
      return token.word === 'user' &&
        !(modifiesNext && !isBareVerb(next) && next.word !== 'approval' && next.concept !== 'ask')
        ? 'filler'
        : 'term';
    case 'most':
    case 'least':
      return hasNumber ? token.kind : 'term';
    case 'more':
    case 'less':
      if (tokens.slice(index + 1, index + 4).some((one) => one.isNumber)) return token.kind;
      if (token.word === 'over' && tokens.slice(0, index).some((one) => /^(?:prefer|favou?r|choose)/.test(one.word)))
        return 'insteadOf';
      return token.word === 'within' || token.word === 'under' ? 'inside' : 'term';
    case 'banned':
      return modifiesNext && previous && previous.kind !== 'be' && /(?:en|ed)$/.test(token.text.toLowerCase())
        ? 'term'
        : 'banned';
    case 'hedge':
      // "Never recommend a dose"
      if (
        /^(?:recommend|suggest|consider)/.test(token.word) &&
        /^(?:not|never|banned|from)$/.test(previous?.kind ?? '') &&
        !token.word.endsWith('ed')
      )
        return 'term';
      return isAttribute ? 'term' : 'hedge';
    case 'must':
    case 'may':
      return isAttribute ? 'term' : token.kind;
    case 'after':
      // "After 30 days" is an amount of time, not an order of events.
      if (next?.isNumber && DURATION.test(tokens[index + 2]?.concept ?? '')) return 'on';
      return token.word === 'once' && (!next || next.word === 'per' || next.word === 'a') ? 'term' : 'after';
    case 'which':
      return previous && (isTerm(previous) || previous.kind === 'filler')
        ? 'which'
        : token.word === 'that'
          ? 'this'
          : token.pause === 'comma' && token.word === 'which'
            ? 'because'
            : 'which';
    case 'outOf':
      return tokens.slice(0, index).some((one) => one.concept === 'keep') ? 'inside' : 'from';
    case 'filler':
      return (token.word === 'every' && next?.isNumber) || (token.isNoun && token.concept === 'ask')
        ? 'term'
        : 'filler';
    case 'on':
      if (
        token.word === 'with' &&
        previous?.kind === 'only' &&
        tokens.slice(index, index + 6).some(({ concept }) => concept === 'ask')
      )
        return 'after';
      return token.word === 'using' && previous?.kind !== 'term' ? 'term' : 'on';
    default:
      return token.kind;
  }
}
