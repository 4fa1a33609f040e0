// The line between "cannot tell" and "missing", for a passage that no reading pairs with the rule.
import type { Passage } from '../text/passages.js';
import { neighboursOf } from './parse/joined-readings.js';
import { type RuleReading, shareIn } from './parse/rule-reading.js';
import { isNegation } from './parse/splitting.js';
import { statementOf } from './parse/statement.js';
import { hasKind, type TokenKind } from './parse/token.js';

/**
 * How much of the rule's concepts a passage needs. A summarizer rewords freely, whereas an order in
 * a file that shares little with the rule is usually the next rule.
 */
const MIN_SHARE = { dutyInSummary: 0.25, orderInSummary: 1 / 3, orderOrNote: 0.5, statement: 0.7 };

const FIRM: TokenKind[] = ['must', 'always', 'never', 'not', 'banned', 'only', 'until', 'said'];

/** From here on, a passage may be a rewording whatever kind of sentence it is. */
export const MIN_SIMILARITY = 0.55;

/** "The migration was merged" has the words of a rule about migrations, and is not that rule. */
export function resembles(rule: RuleReading, passage: Passage, similarity: number): boolean {
  const row = passage.block.kind === 'row' ? neighboursOf(passage) : [];
  const share = shareIn(rule, [passage, ...row, ...passage.ancestors.slice(-1)]);
  const ruleDescribes = !rule.clauses.some(({ isOrder }) => isOrder);
  const current = statementOf(passage).clauses.filter(({ isPast }) => ruleDescribes || !isPast);
  if (current.length === 0) return false;
  if (similarity >= MIN_SIMILARITY) return true;

  const givesOrder = current.some(({ isOrder, tokens }) => isOrder || tokens.some(isNegation));
  const isFirm = current.some(({ tokens }) => hasKind(tokens, ...FIRM));
  if (passage.source.origin !== 'file' && (givesOrder || isFirm)) {
    return share >= (isFirm ? MIN_SHARE.dutyInSummary : MIN_SHARE.orderInSummary);
  }
  const isNote = passage.block.kind === 'item' || current.some(({ isLabel }) => isLabel);
  const mayBeRule = givesOrder || isNote || ruleDescribes;
  return share >= (mayBeRule ? MIN_SHARE.orderOrNote : MIN_SHARE.statement);
}
