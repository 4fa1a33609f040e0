import type { Coded } from '../../text/coded.js';
import { passagesOf } from '../../text/passages.js';
import type { Source, Span } from '../../text/source.js';
import { plainText } from '../plain-text.js';
import type { StatedRule } from '../stated-rules.js';

/** What a change has made of one rule. */
export type RuleTrace = { rule: StatedRule } & (
  | { kind: 'kept'; copies: Span[] }
  | { kind: 'changed'; span: Span; now: string; difference?: Coded; isLoosened: boolean }
  | { kind: 'removed' }
);

/**
 * Follows rules of the texts `before` into the texts `after`. A file that has not changed is the
 * same source in both.
 */
export function traceRules(rules: StatedRule[], _before: Source[], after: Source[]): RuleTrace[] {
  return rules.map((rule) => {
    const copies = after
      .flatMap(passagesOf)
      .filter((one) => plainText(one) === plainText(rule.span));
    return copies.length > 0 ? { rule, kind: 'kept', copies } : { rule, kind: 'removed' };
  });
}
