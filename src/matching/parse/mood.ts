import { placeholders } from '../lexicon/lexicon.js';
import { WORDS } from '../lexicon/word-classes.js';
import type { Clause, Mood, Part } from './clause.js';
import { firstWord, isNegation, isPreposition } from './splitting.js';
import { isBareVerb, type Token, type TokenKind } from './token.js';

export function moodOf(tokens: Token[]): Mood {
  const find = (...kinds: TokenKind[]) => tokens.find(({ kind }) => kinds.includes(kind));
  // "❌ Never" and "neither … nor" say it once.
  const negations = tokens.filter(
    (token, index) =>
      isNegation(token) &&
      !(
        tokens.slice(0, index).some(isNegation) &&
        (token.word === 'nor' || !/\w/.test(tokens.find(isNegation)?.word ?? ''))
      ),
  );
  const waiver = find('neednot');
  if (waiver) return { polarity: 'neednot', mood: waiver };
  if (negations.length % 2 === 1) {
    return {
      polarity: 'dont',
      mood: negations.findLast(({ word }) => /\w/.test(word)) ?? negations[0],
    };
  }
  if (negations.length > 0) return { polarity: 'may', mood: negations[0] };
  const duty = find('must', 'always', 'should');
  return duty || !find('may')
    ? { polarity: 'do', mood: duty }
    : { polarity: 'may', mood: find('may') };
}

export function softenerOf(main: Part, parts: Part[]): Token | undefined {
  const inParts = parts.flatMap((part) => (part.marker?.kind === 'because' ? [] : part.tokens));
  return (
    main.tokens.find(({ kind }) => kind === 'hedge' || kind === 'avoid') ??
    inParts.find(({ kind }) => kind === 'hedge' || kind === 'avoid') ??
    parts
      .find(({ marker }) => marker?.kind === 'needs')
      ?.tokens.find(({ kind }) => kind === 'should') ??
    main.tokens.find(({ kind }) => kind === 'should')
  );
}

/**
 * "Never:" and "Forbidden commands" pass their polarity on. "Never break the build" is a rule of
 * its own.
 */
export function moodPassedBy(clause: Clause, endsInColon: boolean): Mood | undefined {
  const { mood, terms, tokens, polarity, softener } = clause;
  if (!mood && !softener) return undefined;
  const content = terms.filter(({ token }) => !placeholders.has(token.concept));
  const pointsAhead = tokens.some(({ word }) => WORDS.announcers.has(word));
  const last = tokens.at(-1);
  const isUnfinished = isPreposition(last) || (content.length === 1 && isBareVerb(last));
  const isOpen =
    content.length === 0 ||
    (mood?.kind === 'banned' && mood === firstWord(tokens)) ||
    (pointsAhead && !tokens.some(({ word }) => word === 'instead')) ||
    (endsInColon && isUnfinished);
  // "Do's and don'ts" has both.
  const isMixed =
    tokens.some(({ kind }) => kind === 'and' || kind === 'or') && content.length === 0;
  // "Setup (recommended)" recommends a way, and its steps are not optional within it.
  if (!mood && tokens[0]?.pause === 'stop') return undefined;
  // "Never break these" and "you should follow these rules" are about the rules, and change none.
  const isAboutRules =
    content.length <= 1 && terms.some(({ token }) => WORDS.heeding.has(token.word));
  if (
    isAboutRules ||
    tokens.some(({ word }, index) => word === 'optional' && tokens[index - 1]?.word === 'not')
  ) {
    return undefined;
  }
  const isAnswer = tokens.length === 1 && mood?.word === 'no';
  return isOpen && !isMixed && !isAnswer ? { polarity, mood, softener } : undefined;
}
