// What an entailment model overlooks, and so is not asked about.
import { wordsOf } from '../find/words.js';
import type { Clause } from '../parse/clause.js';
import { readSentence } from '../parse/reading.js';
import { readRule } from '../parse/rule-reading.js';
import { isModal } from '../parse/splitting.js';
import { isBareVerb, isTerm, type Token, type TokenKind } from '../parse/token.js';
import { isEnglish, tokensOf } from '../parse/tokens.js';

const SOFTENERS: TokenKind[] = ['hedge', 'avoid', 'should', 'unless', 'except'];

const MAX_SWAPPED_TERMS = 2;

const lackedBy = (others: Token[]) => (token: Token) =>
  token.kind !== 'filler' && !others.some(({ concept }) => concept === token.concept);

export function isFitForModel(instruction: string, passage: string): boolean {
  const [rule, words] = [readRule(instruction), wordsOf(passage)];
  if (!rule.isEnglish || !isEnglish(words)) return false;
  const [own, found] = [tokensOf(instruction, rule.words), tokensOf(passage, words)];
  return holdsValues(own, found, rule.clauses) && !dropsOrder(own, found, rule.clauses);
}

export function isFitForUntunedModel(instruction: string, passage: string): boolean {
  const read = (text: string) => tokensOf(text, wordsOf(text));
  const [rule, found] = [read(instruction), read(passage)];
  return !addsSoftener(rule, found) && !swapsThing(rule, found);
}

/**
 * The clauses of a passage that have any of the rule's terms, without "The user said that". The
 * rule implies neither who gave it nor the other rules of its sentence.
 */
export function restatementIn(passage: string, instruction: string): string {
  const { concepts } = readRule(instruction);
  const tokens = readSentence(tokensOf(passage, wordsOf(passage)))
    .filter(({ terms }) => terms.some(({ token }) => concepts.includes(token.concept)))
    .flatMap((clause, index) => clause.tokens.slice(index === 0 ? clause.frame.length : 0));
  return passage.slice(tokens[0]?.start, tokens.at(-1)?.end).replace(/^(?:that|to|me to) /, '');
}

/** In sentences that are otherwise the same, a model takes "logs" for "records". */
function swapsThing(rule: Token[], found: Token[]): boolean {
  const [gone, added] = [rule.filter(lackedBy(found)), found.filter(lackedBy(rule))];
  const isSwap = [gone, added].every(
    (side) => side.length > 0 && side.length <= MAX_SWAPPED_TERMS && side.every(isTerm),
  );
  const isDeed = (token: Token) => isBareVerb(token) || isModal(rule[rule.indexOf(token) - 1]);
  return isSwap && !gone.some(isDeed);
}

const isName = ({ text, pause }: Token, index: number): boolean =>
  index > 0 && pause === 'none' && /^\p{Lu}./u.test(text);

const isValue = (token: Token, index: number): boolean =>
  token.kind === 'term' && (token.isValue || isName(token, index));

/** Those of a title, a reason or an example may go, as long as no other takes their place. */
function holdsValues(rule: Token[], found: Token[], clauses: Clause[]): boolean {
  const isReplaced = found.filter(isValue).some(lackedBy(rule));
  const spare = clauses.flatMap(({ terms, isLabel }) =>
    terms.filter(({ stance, token }) => stance === 'reason' || (isLabel && !token.isValue)),
  );
  // In "add a new one", it counts nothing.
  const mayGo = ({ start, word }: Token) =>
    !isReplaced && (word === 'one' || spare.some(({ token }) => token.start === start));
  return rule.filter(isValue).filter(lackedBy(found)).every(mayGo);
}

/** A model takes a long rule for kept when one of its orders is simply deleted. */
function dropsOrder(rule: Token[], found: Token[], clauses: Clause[]): boolean {
  if (found.filter(isTerm).some(lackedBy(rule))) return false;
  return clauses.some(({ isOrder, isLabel, terms }) => {
    const said = terms.filter(({ stance }) => stance !== 'reason').map(({ token }) => token);
    const demands = isOrder || terms.some(({ stance }) => stance === 'gated');
    return demands && !isLabel && said.filter(lackedBy(found)).length > said.length / 2;
  });
}

function addsSoftener(rule: Token[], found: Token[]): boolean {
  const countIn = (tokens: Token[], kind: TokenKind) =>
    tokens.filter((token) => token.kind === kind).length;
  return SOFTENERS.some((kind) => countIn(found, kind) > countIn(rule, kind));
}
