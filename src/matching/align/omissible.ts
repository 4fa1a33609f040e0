// Words that a rewording may drop or add.

import { areInterchangeable, lightVerbs, verbs } from '../lexicon/lexicon.js';
import { CONCEPTS } from '../lexicon/word-classes.js';
import type { Clause, Term } from '../parse/clause.js';
import { isBareVerb } from '../parse/token.js';

/** Each term that both sides have, with the other side's. */
export type Matched = Map<Term, Term>;

export const matchedWithThemselves = (terms: Term[]): Matched =>
  new Map(terms.map((term) => [term, term]));

export const conceptOf = (term: Term): string => term.token.concept;

export const hasTerm = (terms: Term[], term: Term): boolean =>
  terms.some((other) => conceptOf(other) === conceptOf(term));

/** In "written consent" it is no verb. */
const isLightVerb = ({ token, isPassive, stance }: Term): boolean =>
  lightVerbs.has(token.concept) &&
  !token.isValue &&
  !(token.word === 'written' && !isPassive && stance === 'first');

export const isWeighty = (term: Term): boolean =>
  !lightVerbs.has(conceptOf(term)) && !CONCEPTS.kindNouns.has(conceptOf(term));

/** "main" and "`.env`" are names, where "the tests" and "a release" are not. */
const isName = ({ token }: Term): boolean =>
  token.isValue || !(token.isNoun || isBareVerb(token) || /(?:[^s]s|ing)$/.test(token.word));

/**
 * "branch" after "main" adds nothing. In "never delete branches" it is the whole point, and in
 * "test helpers" it narrows.
 */
function isKindOfName(term: Term, { tokens, terms, isJoined }: Clause, matched: Matched): boolean {
  if (!CONCEPTS.kindNouns.has(conceptOf(term)) || term.token.isValue) return false;
  const beside = (step: number) =>
    terms.find(({ token }) => token === tokens[tokens.indexOf(term.token) + step]);
  const [before, after] = [
    term.token.pause === 'none' || isJoined ? beside(-1) : undefined,
    beside(1),
  ];
  const partner = before && matched.get(before);
  const hasName =
    partner !== undefined && (before !== terms[0] || !isBareVerb(before?.token) || isJoined);
  // "files in vendor/" and "commands with sudo"
  if (!hasName) {
    return (
      CONCEPTS.containedKinds.has(conceptOf(term)) &&
      terms.some(
        (one) =>
          one.token.start > term.token.start &&
          matched.has(one) &&
          (one.token.isValue || one.preposition?.word === 'with'),
      )
    );
  }
  const isHead =
    after?.token.pause !== 'none' || !matched.has(after) || /ly$/.test(after.token.word);
  return isHead && isName(partner);
}

const isMeasure = (term: Term, { terms }: Clause): boolean =>
  CONCEPTS.measures.has(conceptOf(term)) && terms.some(({ token }) => token.isNumber);

/** A term that can be there or not without changing the rule. */
export const isOmissible = (term: Term, clause: Clause, matched: Matched): boolean =>
  isLightVerb(term) || isKindOfName(term, clause, matched) || isMeasure(term, clause);

export const isVerb = (term: Term): boolean =>
  verbs.has(conceptOf(term)) &&
  !term.token.isNoun &&
  !term.token.isValue &&
  conceptOf(term) !== 'respond';

/**
 * Either may be left out, but one in the other's place is a change: "keep the backups", "drop the
 * backups".
 */
export const areRivals = (a: Term, b: Term): boolean =>
  !areInterchangeable(conceptOf(a), conceptOf(b)) &&
  ((isVerb(a) && isVerb(b)) ||
    [CONCEPTS.kindNouns, CONCEPTS.measures].some(
      (group) => group.has(conceptOf(a)) && group.has(conceptOf(b)),
    ));
