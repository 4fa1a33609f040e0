// The parts of a rule that a rewording is free to drop or to change.

import { isOneOfAKind } from '../lexicon/lexicon.js';
import { WORDS } from '../lexicon/word-classes.js';
import type { Clause } from './clause.js';
import { firstWord, hasPredicate, isModal, isPreposition, opensPart } from './splitting.js';
import { hasKind, isBareVerb, type Token } from './token.js';

const MIN_TERMS_WITHOUT_TITLE = 3;

/** Gives the terms of a title, and of what only explains the rule, the stance of a reason. */
export function markAsides(clauses: Clause[]): void {
  let isExplaining = false;
  for (const [index, clause] of clauses.entries()) {
    const followsOrder = clauses.slice(0, index).some(({ isOrder }) => isOrder);
    const opener = firstWord(clause.tokens);
    isExplaining = isExplaining ? !opensOrder(opener) : followsOrder && opensExplanation(clause);
    const isAside = isExplaining || (index === 0 && isTitle(clause, clauses.slice(1)));
    const tokens = isAside ? clause.tokens : reasonAfterComma(clause, clauses[index - 1]);
    for (const term of clause.terms) if (tokens.includes(term.token)) term.stance = 'reason';
  }
}

const opensOrder = (token: Token | undefined): boolean =>
  isBareVerb(token) || (isModal(token) && token?.word !== 'avoids') || opensPart(token);

/** "— prevents brittle tests" */
const opensExplanation = ({ tokens: [first] }: Clause): boolean =>
  first !== undefined && first.pause !== 'none' && WORDS.explainingVerbs.has(first.word);

/** "Testing: run the suite before each commit". In "Migrations: never edit", it is the object. */
function isTitle({ isLabel, tokens, mood, only }: Clause, rest: Clause[]): boolean {
  const isScope = tokens.some(
    (token) =>
      token.isValue || isOneOfAKind(token.concept) || isPreposition(token) || opensPart(token),
  );
  if (!isLabel || mood || only || isScope || hasPredicate(tokens)) return false;
  const [next] = rest;
  if (!next || hasKind(next.tokens, 'this')) return false;
  const terms = next.terms.filter(({ stance }) => stance !== 'reason');
  const hasObject = terms.slice(1).some(({ preposition, marker }) => !preposition && !marker);
  const isCommand = terms.filter(({ token }) => token.isValue && !token.isNumber).length > 0;
  return hasObject && terms.length >= MIN_TERMS_WITHOUT_TITLE && (next.isOrder || isCommand);
}

/** After a comma, "I hate them" and "the dashboard depends on them" give a reason. */
function reasonAfterComma({ tokens, isOrder }: Clause, previous: Clause | undefined): Token[] {
  const pointsBack = tokens.at(-1)?.kind === 'this';
  const isSubject = ({ word }: Token) =>
    word === 'i' || word === 'we' || (word === 'the' && pointsBack);
  const at = tokens.findIndex((token) => token.pause === 'comma' && isSubject(token));
  if (at < 0) return [];
  const remark = tokens.slice(at);
  const followsOrder =
    at === 0 ? !isOrder && previous?.isOrder : isOrder && !opensPart(firstWord(tokens));
  const saysMore = remark.some(
    (token) => token.isValue || opensOrder(token) || token.kind === 'needs',
  );
  return followsOrder && !saysMore ? remark : [];
}
