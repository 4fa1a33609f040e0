import { WORDS } from '../lexicon/word-classes.js';
import type { Clause } from './clause.js';
import { firstWord, isModal, opensPart } from './splitting.js';
import { isBareVerb, type Token } from './token.js';

/** A rewording is free to drop what only explains the rule, so its terms count as a reason. */
export function markAsides(clauses: Clause[]): void {
  let isExplaining = false;
  for (const [index, clause] of clauses.entries()) {
    const followsOrder = clauses.slice(0, index).some(({ isOrder }) => isOrder);
    const opener = firstWord(clause.tokens);
    isExplaining = isExplaining ? !opensOrder(opener) : followsOrder && opensExplanation(clause);
    if (isExplaining) for (const term of clause.terms) term.stance = 'reason';
  }
}

const opensOrder = (token: Token | undefined): boolean =>
  isBareVerb(token) || (isModal(token) && token?.word !== 'avoids') || opensPart(token);

/** "— prevents brittle tests" */
const opensExplanation = ({ tokens: [first] }: Clause): boolean =>
  first !== undefined && first.pause !== 'none' && WORDS.explainingVerbs.has(first.word);
