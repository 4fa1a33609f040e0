// Tells orders from descriptions by their words alone. It runs on every sentence of a lost text,
// where the matcher's parser would take longer than the rest of a scan.
import { wrappedPattern } from '../../text/wrapped-pattern.js';
import { foreignForceOf } from './foreign-force.js';
import {
  FINITE_VERBS,
  FUNCTION_WORDS,
  GERMAN_ORDER,
  JAPANESE_ORDER,
  MOSTLY_NOUNS,
  NOUN_VERBS,
  OBJECT_OPENERS,
  PLAIN_VERBS,
} from './order-words.js';

export const FORCE = { absolute: 3, binding: 2.5, firm: 2, plain: 1, none: 0 };

/** No sentence that a person wrote is longer. What follows is not read for its meaning. */
export const MAX_SENTENCE_LENGTH = 3000;

const CODE = /`[^`]*`|"[^"]{0,200}"|“[^”]{0,200}”|\]\([^)]*\)/g;
const CLAUSE_BREAK = /[:;—–→(]|\s--?\s|,\s(?:so|then|but)\b|\sso (?=only|never|always|do not)/;
const CONDITION = wrappedPattern()`
  ^(?:if|when|whenever|before|after|for|in|on|once|unless|while|where|to|otherwise|instead|inside|
  within|during|with|under|as|by|because|since)\b`;
const LEAD_IN = /^(?:(?:please|also|then|first|now|just|so|and|but|you|instead|\w{3,}ly) )+/;
const BINDING = wrappedPattern()`
  \b(?:must(?:n't)?(?! have (?:been|\w+ed)\b(?! \w))|shall|mandatory|forbidden|prohibited|banned|disallowed|off[- ]limits|
  (?:not|never|only) (?:allowed|permitted|acceptable)|(?:allowed|permitted) only|
  (?:is|are) (?:the |always )?required|may (?:not(?! have)|only|never)|under no circumstances|
  ^only (?:\S+ ){1,4}(?:may|can))\b`;
const ADVICE = wrappedPattern()`
  \b(?:should|shouldn't|ought to|(?:needs?|has|have) to|(?:is|are) (?:preferred|discouraged)|
  (?:important|essential|remember) to|^(?:all|every|each) (?:\S+ ){1,4}(?:requires?|needs?)|
  ^(?:before|after) [^:]{1,60}(?=: code)|^one (?:\S+ ){1,3}per|
  required (?:for|in|on) (?:all|every|each)|
  ^we (?:never|always|only|prefer|avoid|do not|don't)|^max(?:imum)?\b.{0,30}\d+|
  (?:is|are) (?:capped at|limited to) \d+)\b`;
/** "Returns what callers must free" says what a thing does. */
const DESCRIBES = /^[a-z]+[^su]s (?:an?|the|what) /;
const LASTING = /\b(?:from now on|going forward)\b/;
const DENIED_WISH = /^i (?:don't|do not|never) want you to /;
/** "No idea why" and "no tests failed" ban nothing. */
const REMARK = wrappedPattern()`
  ^no (?:idea|clue|problem|worries|luck|thanks|rush|way|need)\b|
  (?:failed|passed|found|needed|changed|happened)\W*$`;
const BAN = wrappedPattern()`
  \b(?:never|(?:do|must|should|shall|may|is|are) not|(?:do|must|should)n't|avoid|forbidden|
  prohibited|banned)\b|(?:^|: )no |❌|⛔|🚫`;
/** After one of these, "use" and "runs" are no verbs of the sentence. */
const PREPOSITION = /^(?:to|from|of|for|in|on|with)$/;
const ENGLISH = /\b(?:the|and|is|of|to|with)\b/;
const SHOUTED = /\b(?:ONLY|NEVER|ALWAYS)\b/;
const WORDS_TO_FINITE_VERB = 3;

/** In lower case, and with one word for each quotation, whose own words order nothing. */
const masked = (sentence: string): string =>
  sentence
    .slice(0, MAX_SENTENCE_LENGTH)
    .replace(CODE, (code) => (code[0] === ']' ? '' : 'code'))
    .replace(/’/g, "'")
    .toLowerCase();

const wordsIn = (clause: string): string[] => clause.match(/[\p{L}\d][\p{L}\d'./_-]*/gu) ?? [];

/** How strongly a sentence on one line is worded as an order. */
export function orderForceOf(sentence: string): number {
  const text = masked(sentence);
  const clauses = text.split(CLAUSE_BREAK).flatMap(withoutCondition);
  const isAdvice =
    ADVICE.test(text) ||
    JAPANESE_ORDER.test(text) ||
    (!ENGLISH.test(text) && GERMAN_ORDER.test(text));
  return Math.max(
    foreignForceOf(text),
    BINDING.test(text) && !DESCRIBES.test(text) ? FORCE.binding : FORCE.none,
    DENIED_WISH.test(text) ? FORCE.firm : FORCE.none,
    isAdvice || SHOUTED.test(sentence.replace(CODE, '')) ? FORCE.plain : FORCE.none,
    ...clauses.map((clause, index) => forceOfClause(clause, index === 0)),
  );
}

export const forbids = (sentence: string): boolean => BAN.test(masked(sentence));

export const isOrder = (sentence: string): boolean => orderForceOf(sentence) !== FORCE.none;

/** Whether a text has a subject and a verb, and so says how things are. */
export const isStatement = (text: string): boolean =>
  hasFiniteVerb(wordsIn(masked(text)), Infinity);

/** "Test error paths" is an order among orders, and names a thing anywhere else. */
export function couldBeOrder(sentence: string): boolean {
  const [opening = ''] = masked(sentence).split(CLAUSE_BREAK);
  const words = wordsIn(opening);
  const [first = '', second] = words;
  return second !== undefined && isVerb(first) && !opensWithSubject(words);
}

/** In "When X, Y, do Z" the order can start after any comma. */
function withoutCondition(clause: string): string[] {
  const bare = clause.replace(/^[^\p{L}]+/u, '').replace(/^(never|do not), [\w ]+,/, '$1');
  const [first = '', ...rest] = bare.split(', ');
  if (CONDITION.test(bare)) return [first, ...rest];
  return [bare, ...rest.filter((part) => /^(?:and )?(?:do not|don't)\b/.test(part))];
}

function forceOfClause(clause: string, opensSentence: boolean): number {
  const bare = clause.replace(LEAD_IN, '');
  const words = wordsIn(bare.replace(/\.$/, ''));
  const [first = '', second = ''] = words;
  if (second === '') return FORCE.none;
  // ", never null" and "never throws" go on with a description.
  const verbFollows = isVerb(second) || (opensSentence && !/(?:[^su]s|[^e]ed)$/.test(second));
  if (first === 'never' || first === 'always') return verbFollows ? FORCE.absolute : FORCE.none;
  if (first === "don't" || `${first} ${second}` === 'do not') return FORCE.firm;
  if (first === 'only') return isVerb(second) ? FORCE.firm : FORCE.none;
  if (first === 'no') {
    const isBan = opensSentence && !hasFiniteVerb(words, 8) && !REMARK.test(bare);
    return isBan ? FORCE.firm : FORCE.none;
  }
  const listsThings = /^\w+[,/]/.test(bare) && !isPlainVerb(first);
  if (listsThings || !isImperative(words)) return FORCE.none;
  const isLimited = words.some((word) => /^(?:never|always|only|not|before|avoid)$/.test(word));
  return isLimited || LASTING.test(bare) ? FORCE.firm : FORCE.plain;
}

const isPlainVerb = (word: string): boolean =>
  PLAIN_VERBS.has(word) || /^[a-z]{4,}(?:ize|ify)$/.test(word);

const isVerb = (word: string): boolean =>
  isPlainVerb(word) || NOUN_VERBS.has(word) || MOSTLY_NOUNS.has(word);

const hasFiniteVerb = (words: string[], within: number): boolean =>
  words
    .slice(1, within + 1)
    .some((word, at) => FINITE_VERBS.has(word) && !PREPOSITION.test(words[at] ?? ''));

/** "Test files live here" and "Debug builds verify it", but not "Run tests when they fail". */
function opensWithSubject(words: string[]): boolean {
  const opening = words.slice(0, WORDS_TO_FINITE_VERB + 2).filter((word) => word !== 'only');
  const condition = opening.findIndex((word) => /^(?:if|when|that|to|before|after)$/.test(word));
  const main = condition < 0 ? opening : opening.slice(0, condition);
  const followsPlural = (word: string, at: number) =>
    isVerb(word) && /[^su']s$/.test(main[at - 1] ?? '');
  return hasFiniteVerb(main, WORDS_TO_FINITE_VERB) || main.some(followsPlural);
}

function isImperative(words: string[]): boolean {
  const [first = '', second = ''] = words;
  // "Set by the parser" and "Use for plugins" describe the thing that is named before them.
  const isNote = /^(?:set|read|use) (?:by|only by|for|when)\b/.test(words.join(' '));
  if (second === 'of' || isNote) return false;
  if (isPlainVerb(first)) return !/^(?:is|are|was|were|has)$/.test(second);
  if (FINITE_VERBS.has(second)) return false;
  if (OBJECT_OPENERS.has(second)) {
    return /^[a-z-]+$/.test(first) && !FUNCTION_WORDS.has(first) && !isInflected(first);
  }
  if (opensWithSubject(words)) return false;
  if (NOUN_VERBS.has(first)) return words.length > 2 || second === 'code' || second.endsWith('s');
  const hasObject = words.slice(1, 5).some((word) => word === 'code' || FUNCTION_WORDS.has(word));
  const hasParticiple = words.slice(2, 4).some((word) => /[^e]ed$/.test(word));
  return MOSTLY_NOUNS.has(first) && hasObject && !hasParticiple;
}

const isInflected = (word: string): boolean => /(?:[^s]s|[^e]ed|ing|ly)$/.test(word);
