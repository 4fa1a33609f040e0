import { lightVerbs, verbs } from '../matching/lexicon/lexicon.js';
import type { Clause } from '../matching/parse/clause.js';
import { firstWord, isAuxiliary } from '../matching/parse/splitting.js';
import { isBareVerb, type Token } from '../matching/parse/token.js';
import { wrappedPattern } from '../text/wrapped-pattern.js';

/** "No idea why" and "no tests failed" ban nothing. */
const REMARK = wrappedPattern()`
  ^no (?:idea|clue|problem|worries|luck|thanks|rush|way|need)\b|(?:failed|passed|found|needed|
  changed|happened)$`;
const BINDING_WORD = /^(?:must|shall|mandatory|forbidden|prohibited)$/;
const NOT_ALLOWED = /\b(?:is|are) (?:not|never) (?:allowed|permitted)\b/;
const FROM_NOW_ON = /^(?:from now on|going forward)$/i;

/** "FORBIDDEN: `pip`" and "`release.sh` - never use this". */
export function isLabelledBan(clauses: Clause[]): boolean {
  const halves = clauses.slice(0, 2);
  const [thing, ...others] = halves
    .flatMap(({ terms }) => terms)
    .filter(({ token }) => !lightVerbs.has(token.concept));
  const isBan =
    halves.length === 2 &&
    halves.every(({ polarity, softener }) => polarity === 'dont' && !softener);
  return isBan && thing?.token.isValue === true && others.length === 0;
}

/**
 * How strongly a sentence is worded as a rule. `inherits` says that its first clause has its
 * polarity from a lead-in.
 */
export const forceOfSentence = (clauses: Clause[], inherits: boolean): number =>
  Math.max(
    isLabelledBan(clauses) ? 3 : 0,
    ...clauses
      .filter(standsAlone(clauses))
      .map((clause) => forceOf(clause, inherits && clause === clauses[0])),
  );

/**
 * The sentence's first clause, or a later one that is plainly an order. Others continue a
 * description: ", never null".
 */
const standsAlone = (clauses: Clause[]) => (clause: Clause) =>
  clause === clauses.find(({ isLabel, isOrder }) => !isLabel || isOrder) ||
  ((clause.tokens[0]?.pause !== 'comma' || clause.tokens[0].word === 'do') &&
    isAddressed(clause) &&
    isBareVerb(clause.terms[0]?.token));

const isPronoun = (token: Token, index: number, tokens: Token[]): boolean =>
  token.kind === 'this' && (/^(?:it|them)$/.test(token.word) || tokens[index + 1]?.kind !== 'term');

/**
 * 3 for "never" and "always", 2.5 for "must", 2 for "don't" and "only", 1 for a plain order, and 0
 * for anything else.
 */
function forceOf(clause: Clause, inherits: boolean): number {
  const { mood, only, softener, terms, tokens, frame, polarity, isPast, isLabel } = clause;
  const main = terms.filter(({ marker }) => !marker);
  const isGated = terms.some(({ marker }) => marker?.kind === 'before');
  if (isPast || main.length === 0 || polarity === 'may' || polarity === 'neednot') return 0;
  if (inherits) return softener ? 1 : 3;
  if (isGuess(clause)) return 0;
  const isStanding = tokens.some(
    ({ text }) =>
      FROM_NOW_ON.test(text) ||
      (/^(?:don['’]t|do not) want$/i.test(text) && tokens.some(({ word }) => word === 'you')),
  );
  if (isStanding && !softener && terms.length > 1) return 2;
  // "Run before committing" and "Don't skip it" need a neighbour to say what.
  const lacksObject =
    main.length === 1 &&
    (lightVerbs.has(main[0]?.token.concept ?? '') || tokens.some(({ kind }) => kind === 'this'));
  const leansOnNeighbour =
    terms.length < 4 && tokens.some(terms.length < 3 ? ({ kind }) => kind === 'this' : isPronoun);
  if (terms.length < 2 || lacksObject || leansOnNeighbour) return 0;
  if (isAddressed(clause)) return softener ? 1 : forceOfMood(mood);

  if (mood && isDuty(clause)) return softener ? 1 : 2.5;
  // "Pushing is not allowed" is as often an error that someone reports, so it is no standing rule.
  if (mood?.kind === 'should' || NOT_ALLOWED.test(wordsOf(tokens))) return 1;
  const isPlainOrder = isBareVerb(firstWord(tokens.slice(frame.length))) && !isLabel;
  if (!isPlainOrder) return 0;
  return (only || isGated) && !softener ? 2 : 1;
}

const wordsOf = (tokens: Token[]): string => tokens.map(({ text }) => text.toLowerCase()).join(' ');

/** "Tests must pass" binds. "Returns what callers must free" opens with a verb, and describes. */
function isDuty({ tokens, terms }: Clause): boolean {
  const binding = tokens.find(({ word }) => BINDING_WORD.test(word));
  if (!binding) return false;
  const subject = terms.filter(({ token }) => token.start < binding.start);
  const [first, second] = subject;
  const mayOpenWithVerb =
    first !== undefined &&
    first.token === tokens[0] &&
    /[^s]s$/.test(first.token.word) &&
    verbs.has(first.token.concept);
  const hasObject = second !== undefined && second.preposition === undefined;
  return !(mayOpenWithVerb && hasObject);
}

function forceOfMood(mood: Token | undefined): number {
  if (mood?.kind === 'never' || mood?.kind === 'always' || mood?.kind === 'banned') return 3;
  return mood?.kind === 'must' ? 2.5 : 2;
}

/** "It must have failed" */
function isGuess({ mood, tokens }: Clause): boolean {
  if (mood?.word !== 'must') return false;
  const [have, participle, next] = tokens.slice(tokens.indexOf(mood) + 1);
  return (
    have?.word === 'have' && /ed$|^been$/.test(participle?.word ?? '') && next?.kind !== 'term'
  );
}

/**
 * "The tool never calls git" describes. In an order, the word of force comes first and a plain verb
 * follows.
 */
function isAddressed({ mood, terms, tokens, isLabel }: Clause): boolean {
  const main = terms.find(({ marker }) => !marker);
  if (!mood || !main || mood.start > main.token.start) return false;
  // "We need to add a field" is a task.
  if (/^(?:need|needs|have|has)$/.test(mood.word)) return false;
  const before = tokens[tokens.indexOf(mood) - 1];
  if (mood.word === 'no') {
    return (
      tokens[0] === mood &&
      tokens[0].pause === 'none' &&
      terms.length <= 4 &&
      !isLabel &&
      !tokens.some(isAuxiliary) &&
      !REMARK.test(tokens.map(({ word }) => word).join(' '))
    );
  }
  if (mood.word === 'not') {
    return (
      /^(?:do|must|should|shall|let's)$/.test(before?.word ?? '') && tokens[0]?.kind !== 'this'
    );
  }
  const followsComma = tokens[0]?.pause === 'comma' || tokens[0]?.kind === 'and';
  return (
    isBareVerb(main.token) ||
    (!followsComma && tokens[0]?.kind !== 'this' && !/(?:[^s]s|ed|ing)$/.test(main.token.word))
  );
}
