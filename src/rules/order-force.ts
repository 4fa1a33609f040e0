// Tells orders from descriptions by their words alone. It runs on every sentence of a lost text,
// where the matcher's parser would take longer than the rest of a scan.
import { wrappedPattern } from '../text/wrapped-pattern.js';
import { foreignForceOf } from './foreign-force.js';
import {
  FINITE_VERBS,
  FUNCTION_WORDS,
  MOSTLY_NOUNS,
  NOUN_VERBS,
  OBJECT_OPENERS,
  PLAIN_VERBS,
} from './order-words.js';

export const FORCE = { absolute: 3, binding: 2.5, firm: 2, plain: 1, none: 0 };

const CODE = /`[^`]*`|"[^"]{0,200}"|“[^”]{0,200}”|\]\([^)]*\)/g;
const CLAUSE_BREAK = /[:;—–→(]|\s--?\s|,\s(?:so|then|but)\b/;
const CONDITION = wrappedPattern()`
  ^(?:if|when|whenever|before|after|for|in|on|once|unless|while|where|to|otherwise|instead|inside|
  within|during|with|under|as|by|because|since)\b`;
const LEAD_IN = /^(?:(?:please|also|then|first|now|just|so|and|but|you|instead|\w{3,}ly) )+/;
const BINDING = wrappedPattern()`
  \b(?:must|shall|mandatory|forbidden|prohibited|banned|off limits|off-limits|
  (?:not|never|only) (?:allowed|permitted|acceptable)|(?:is|are) required|may (?:not|only|never))\b`;
export const ADVICE =
  /\b(?:should|shouldn't|ought to|(?:needs?|has|have) to|(?:is|are) preferred)\b/;
const WORDS_TO_FINITE_VERB = 3;

/** How strongly a sentence on one line is worded as an order. */
export function orderForceOf(sentence: string): number {
  const text = sentence.replace(CODE, (code) => (code[0] === ']' ? '' : 'CODE')).replace(/’/g, "'");
  const lower = text.toLowerCase();
  const clauses = lower.split(CLAUSE_BREAK).flatMap(withoutCondition);
  return Math.max(
    foreignForceOf(text),
    BINDING.test(lower) ? FORCE.binding : FORCE.none,
    ADVICE.test(lower) ? FORCE.plain : FORCE.none,
    ...clauses.map((clause, index) => forceOfClause(clause, index === 0)),
  );
}

/** In "When X, Y, do Z" the order can start after any comma. */
function withoutCondition(clause: string): string[] {
  const bare = clause.replace(/^[^\p{L}]+/u, '');
  const [first = '', ...rest] = bare.split(', ');
  if (CONDITION.test(bare)) return [first, ...rest];
  return [bare, ...rest.filter((part) => /^(?:and )?(?:do not|don't)\b/.test(part))];
}

function forceOfClause(clause: string, opensSentence: boolean): number {
  // "Branch, format and push" lists things.
  if (/^\w+[,/]/.test(clause.replace(LEAD_IN, ''))) return FORCE.none;
  const words = clause.replace(LEAD_IN, '').match(/[\p{L}\d][\p{L}\d'./_-]*/gu) ?? [];
  const [first = '', second = ''] = words;
  if (second === '') return FORCE.none;
  // ", never null" and "never throws" go on with a description.
  const verbFollows = isVerb(second) || (opensSentence && !/(?:[^s]s|ed)$/.test(second));
  if (first === 'never' || first === 'always') return verbFollows ? FORCE.absolute : FORCE.none;
  if (first === "don't" || `${first} ${second}` === 'do not') return FORCE.firm;
  if (first === 'only') return isVerb(second) ? FORCE.firm : FORCE.none;
  if (first === 'no') return opensSentence && !hasFiniteVerb(words, 8) ? FORCE.firm : FORCE.none;
  if (!isImperative(words)) return FORCE.none;
  const isLimited = words.some((word) => /^(?:never|always|only|not|before|avoid)$/.test(word));
  return isLimited ? FORCE.firm : FORCE.plain;
}

const isVerb = (word: string): boolean =>
  PLAIN_VERBS.has(word) || NOUN_VERBS.has(word) || MOSTLY_NOUNS.has(word);

export const hasFiniteVerb = (words: string[], within: number): boolean =>
  words.slice(1, within + 1).some((word) => FINITE_VERBS.has(word));

function isImperative(words: string[]): boolean {
  const [first = '', second = ''] = words;
  // "Set by the parser" and "Use for plugins" describe the thing that is named before them.
  const isNote = /^(?:set|read|use) (?:by|only by|for|when)\b/.test(words.join(' '));
  if (FINITE_VERBS.has(second) || second === 'of' || isNote) return false;
  if (PLAIN_VERBS.has(first)) return true;
  if (OBJECT_OPENERS.has(second)) {
    return /^[a-z-]+$/.test(first) && !FUNCTION_WORDS.has(first) && !isInflected(first);
  }
  if (hasFiniteVerb(words, WORDS_TO_FINITE_VERB)) return false;
  if (NOUN_VERBS.has(first)) return words.length > 2 || second === 'code' || second.endsWith('s');
  const hasObject = words.slice(1, 5).some((word) => word === 'code' || FUNCTION_WORDS.has(word));
  const hasParticiple = words.slice(2, 4).some((word) => /[^e]ed$/.test(word));
  return MOSTLY_NOUNS.has(first) && hasObject && !hasParticiple;
}

const isInflected = (word: string): boolean => /(?:[^s]s|[^e]ed|ing|ly)$/.test(word);
