// Whether what has become of a rule may no longer say the same.
import { assess } from '../../matching/assess.js';
import { searchIn } from '../../matching/registry.js';
import { isKept } from '../../matching/verdict.js';
import type { Coded } from '../../text/coded.js';
import { type Passage, passagesOf } from '../../text/passages.js';
import { overlaps, type Span } from '../../text/source.js';
import { runSync } from '../../text/task.js';
import { commandOver, type StatedRule } from '../stated-rules.js';
import type { Counterpart } from './counterparts.js';
import { keyOf } from './wording.js';

export interface Difference {
  difference?: Coded;
  /** It asks for less than it did, or for the opposite. */
  isLoosened: boolean;
}

/** What the matcher makes of the rule at one place, whatever the rest of that file has. */
function assessAt({ text }: StatedRule, at: Span) {
  const rule = { id: '', instruction: text };
  const matches = runSync(searchIn([at.source])(rule));
  return assess(
    rule,
    matches.filter(({ span }) => overlaps(span, at)),
  );
}

function surroundingsOf(passage: Passage): string {
  const { source, index, ancestors, block } = passage;
  const all = passagesOf(source);
  const neighbours = [all[index - 1], all[index + 1]].filter((one) => one !== undefined);
  const marks = source.text.slice(block.start, block.end).match(/~~|<\/?(?:del|s)>|<!--/g);
  return [block.kind === 'code', marks, ...[...ancestors, ...neighbours].map(keyOf)].join('\n');
}

/** For a rule whose own words are unchanged. */
export function changeAround(rule: StatedRule, copy: Passage): Difference | undefined {
  if (copy === rule.span || surroundingsOf(copy) === surroundingsOf(rule.span)) return undefined;
  const { verdict, difference } = assessAt(rule, copy);
  if (isKept(verdict)) return undefined;
  const lostItsCommand = commandOver(rule.span) !== undefined && !commandOver(copy);
  const wasIntact = isKept(assessAt(rule, rule.span).verdict);
  return wasIntact || lostItsCommand ? { difference, isLoosened: true } : undefined;
}

export function changeInWording(rule: StatedRule, found: Counterpart): Difference | undefined {
  const { verdict, difference } = assessAt(rule, found.span);
  if (isKept(verdict)) return undefined;
  return { difference, isLoosened: verdict === 'weakened' || verdict === 'contradicted' };
}
