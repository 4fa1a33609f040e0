// A rule's words can stay while a heading, a neighbour or a strike-through takes it back.
import { assess } from '../../matching/assess.js';
import { searchIn } from '../../matching/registry.js';
import { isKept } from '../../matching/verdict.js';
import { type Passage, passagesOf } from '../../text/passages.js';
import { lengthOf, overlaps, textOf } from '../../text/source.js';
import { runSync } from '../../text/task.js';
import { wrappedPattern } from '../../text/wrapped-pattern.js';
import { commandOver, type StatedRule } from '../stated-rules.js';
import type { Difference } from './difference.js';
import { keyOf } from './wording.js';

const TAKES_BACK = wrappedPattern('i')`
  \b(?:except\w*|exempt\w*|unless|however|fine|ok|okay|allowed|acceptable|optional|no longer|ignore|
  skip|waived?|appl(?:y|ies)|you (?:may|can)|feel free|obsolete|outdated)\b`;
/** A longer neighbour is a rule of its own, with exceptions of its own. */
const MAX_REMARK_LENGTH = 160;
const STRIKES = /~~|<\/?(?:del|s)>|<!--/g;

export const neighbourOf = (passage: Passage, step: -1 | 1): Passage | undefined =>
  passagesOf(passage.source)[passage.index + step];

/** A sentence with its headings and the sentences beside it. */
export function textAround(passage: Passage): string {
  const near = [-2, -1, 0, 1, 2].map((step) => passagesOf(passage.source)[passage.index + step]);
  const isOfOnePiece = (other: Passage | undefined): other is Passage =>
    other?.block === passage.block || other?.ancestors.at(-1) === passage;
  return [...passage.ancestors, ...near.filter(isOfOnePiece)].map(textOf).join('\n');
}

/** Whether `copy` has anything around it that could take a rule back, and that `rule` had not. */
function hasNewSurroundings(rule: Passage, copy: Passage): boolean {
  const formOf = ({ source, block }: Passage) =>
    `${block.kind === 'code'} ${source.text.slice(block.start, block.end).match(STRIKES)}`;
  const nearOf = (passage: Passage) =>
    [neighbourOf(passage, -1), neighbourOf(passage, 1)].filter((one) => one !== undefined);
  const known = new Set([...rule.ancestors, ...nearOf(rule)].map(keyOf));
  const mayTakeBack = (one: Passage) =>
    lengthOf(one) <= MAX_REMARK_LENGTH && TAKES_BACK.test(textOf(one));
  const suspects = [...copy.ancestors, ...nearOf(copy).filter(mayTakeBack)];
  return (
    formOf(rule) !== formOf(copy) ||
    commandOver(rule) !== commandOver(copy) ||
    suspects.some((one) => !known.has(keyOf(one)))
  );
}

/** What the matcher makes of the rule at one place, whatever the rest of that file has. */
function assessAt({ text }: StatedRule, at: Passage) {
  const rule = { id: '', instruction: text };
  const matches = runSync(searchIn([at.source])(rule)).filter(({ span }) => overlaps(span, at));
  return assess(rule, matches);
}

export function differenceAround(rule: StatedRule, copy: Passage): Difference | undefined {
  if (copy === rule.span || !hasNewSurroundings(rule.span, copy)) return undefined;
  const { verdict, difference } = assessAt(rule, copy);
  if (isKept(verdict)) return undefined;
  const lostItsCommand = commandOver(rule.span) !== undefined && !commandOver(copy);
  const wasIntact = isKept(assessAt(rule, rule.span).verdict);
  return wasIntact || lostItsCommand ? { difference, isLoosened: true } : undefined;
}
