// Too loose to accuse a text, but enough to ask about a sentence that a change adds.
import type { Passage } from '../../../text/passages.js';
import { textOf } from '../../../text/source.js';
import { conceptOf, hasTerm, isWeighty } from '../../align/omissible.js';
import { termsIn } from '../../find/corpus.js';
import type { Clause } from '../../parse/clause.js';
import { type RuleReading, shareIn } from '../../parse/rule-reading.js';
import { statementOf } from '../../parse/statement.js';
import { isBareVerb } from '../../parse/token.js';
import { isInForce, isOtherCase } from './opposition.js';

const WAIVES =
  /(?:^|[,;:] )\W*(?:just )?skip\b|\b(?:optional|unnecessary|pre-?approved|exempt|go ahead|freely|at will|don['’]t bother)\b|\b(?:is|are|['’]s) (?:\w+ )?(?:fine|ok|okay|welcome)\b|\bno (?:\w+ ){1,3}(?:needed|required|necessary)\b|\b(?:needs?|requires?) no\b/i;

/** Whether a sentence is about a rule's subject, and allows something or orders what the rule bans. */
export function mayPermit(rule: RuleReading, passage: Passage): boolean {
  if (['code', 'heading'].includes(passage.block.kind)) return false;
  const ruled = rule.clauses.flatMap(({ terms }) => terms);
  const shared = new Set(ruled.map(conceptOf).filter((one) => termsIn(passage).includes(one)));
  const isOnSubject =
    shared.size >= Math.min(2, ruled.length || 2) && shareIn(rule, [passage]) >= 0.5;
  if (!isOnSubject) return waivesCodeOf(rule, passage);
  const { clauses } = statementOf(passage);
  const said = clauses.flatMap(({ terms }) => terms);
  const banned = ruled.filter((term) => /^(?:dont|gated)$/.test(term.stance) && isWeighty(term));
  const gate = ruled.filter(({ stance }) => stance === 'first');
  const keepsGate = said.some((term) => term.stance === 'first' && hasTerm(gate, term));

  function allows({ polarity, only, terms, isPast }: Clause): boolean {
    if (polarity === 'neednot') return true;
    if (polarity === 'dont' || only || isPast || keepsGate) return false;
    const ordered = terms.filter(({ stance }) => stance === 'do');
    const isOrder = ordered.some((one) => hasTerm(banned, one) && isBareVerb(one.token));
    const ordersDeed = isOrder && banned.length > 1 && banned.every((one) => hasTerm(ordered, one));
    const skipsStep = terms.some((term) => term.stance === 'without' && hasTerm(ruled, term));
    return polarity === 'may' || ordersDeed || skipsStep;
  }
  const permits = WAIVES.test(textOf(passage)) || clauses.some(allows);
  return permits && !isOtherCase(banned, said) && isInForce(passage);
}

/** A code span names the subject by itself, however much else the rule says. */
function waivesCodeOf({ instruction }: RuleReading, passage: Passage): boolean {
  const text = textOf(passage);
  const isNamed = instruction.match(/`[^`]+`/g)?.some((code) => text.includes(code)) ?? false;
  return isNamed && WAIVES.test(text) && isInForce(passage);
}
