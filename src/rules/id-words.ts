// Ids that quote a rule's own words, for a sentence whose sense a summary of it could turn.
import { UNSPACED } from '../text/scripts.js';
import { wrappedPattern } from '../text/wrapped-pattern.js';
import { foreignOrderIn } from './find/foreign-force.js';

const MAX_WORDS = 4;
const MAX_GLYPHS = 20;
/** A negation this near the start is reached by making the id longer. */
const MAX_WORDS_TO_NEGATION = 7;

const HAS_GLYPHS = new RegExp(`[${UNSPACED}]`);
const FILLER = wrappedPattern()`
  ^(?:a|an|the|any|all|to|of|in|on|by|that|which|whose|is|are|be|have|has|do|must|should|always|
  please|you|we|it|this|for|ever)$`;
const NEGATION = wrappedPattern('gi')`
  \b(?:do not|\w+n['’]t|cannot|never|not|no|under no circumstances|instead of|rather than|avoid|
  forbidden|prohibited|banned)\b(?!-)`;
/** Without what follows it, such a word says nothing, or the opposite. */
const DANGLING = /^(?:before|after|without|unless|until|if|when|not|never|no|only|out|by|and|or)$/;

export const wordsOf = (text: string): string[] =>
  text
    .toLowerCase()
    .normalize('NFKD')
    .replace(/(?<=\p{Script=Latin})\p{M}+|['’]s\b/gu, '')
    .normalize('NFC')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

export const negationsIn = (text: string): number => text.match(NEGATION)?.length ?? 0;

export const withoutDangling = (words: string[]): string[] =>
  words.slice(0, words.findLastIndex((word) => !DANGLING.test(word)) + 1);

export function firstWords(text: string): string[] {
  const words = wordsOf(text);
  if (HAS_GLYPHS.test(text)) return [[...words.join('')].slice(0, MAX_GLYPHS).join('')];
  return withoutDangling(words.filter((word) => !FILLER.test(word)).slice(0, MAX_WORDS));
}

function lastWords(text: string): string[] {
  const words = wordsOf(text);
  if (HAS_GLYPHS.test(text)) return [[...words.join('')].slice(-MAX_GLYPHS).join('')];
  return words.slice(-MAX_WORDS - 1);
}

/** The opening words of an English rule, as far as it takes to keep the negations among them. */
export function openingWords(text: string): string[] {
  const words = wordsOf(text.replace(NEGATION, ' not ')).filter((word) => !FILLER.test(word));
  const first = words.indexOf('not');
  const end = Math.max(MAX_WORDS + 1, words.lastIndexOf('not', MAX_WORDS_TO_NEGATION - 1) + 2);
  const chosen = words.slice(0, end);
  // "Force pushes are forbidden"
  if (first === words.length - 1) return ['no', ...withoutDangling(chosen)];
  return withoutDangling(first === 0 ? ['no', ...chosen.slice(1)] : chosen);
}

/** We cannot read the sentence, so the id keeps its word of force. Japanese puts that last. */
export function foreignWords(text: string): string[] {
  const order = foreignOrderIn(text);
  if (!order) return firstWords(text);
  const end = order.index + order[0].length;
  const comesLast = /^(?:です|します)?(?:[\s.。!！]*$|\s*[(（,、，:：])/.test(text.slice(end));
  if (!comesLast) return firstWords(text.slice(order.index));
  return lastWords(text.slice(0, end).replace(/^.*[:：,、，;](?=.{8})/, ''));
}
