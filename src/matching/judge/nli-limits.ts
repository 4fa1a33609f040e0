// What an entailment model overlooks, and so is not asked about.
import { wordsOf } from '../find/words.js';
import type { Token, TokenKind } from '../parse/token.js';
import { isEnglish, tokensOf } from '../parse/tokens.js';

const SOFTENERS: TokenKind[] = ['hedge', 'avoid', 'should', 'unless', 'except'];

export function isFitForModel(instruction: string, passage: string): boolean {
  const [ruleWords, passageWords] = [wordsOf(instruction), wordsOf(passage)];
  if (!isEnglish(ruleWords) || !isEnglish(passageWords)) return false;
  const [rule, found] = [tokensOf(instruction, ruleWords), tokensOf(passage, passageWords)];
  return holdsValues(rule, found) && !addsSoftener(rule, found);
}

const isName = ({ text, pause }: Token, index: number): boolean =>
  index > 0 && pause === 'none' && /^\p{Lu}./u.test(text);

function holdsValues(rule: Token[], found: Token[]): boolean {
  return rule
    .filter((token, index) => token.kind === 'term' && (token.isValue || isName(token, index)))
    .every((value) => found.some(({ concept }) => concept === value.concept));
}

function addsSoftener(rule: Token[], found: Token[]): boolean {
  const countIn = (tokens: Token[], kind: TokenKind) =>
    tokens.filter((token) => token.kind === kind).length;
  return SOFTENERS.some((kind) => countIn(found, kind) > countIn(rule, kind));
}
