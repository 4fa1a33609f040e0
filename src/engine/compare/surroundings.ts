// In a language that is not read, a heading or a neighbour can take back a rule unnoticed.
import { fingerprintOf } from '../../config/acceptance.js';
import { wordsOf } from '../../matching/find/words.js';
import { isEnglish } from '../../matching/parse/tokens.js';
import { keyOf } from '../../rules/follow/wording.js';
import { inOrder, joined, sentencesAt } from '../../rules/whole-sentences.js';
import { type Passage, passagesOf } from '../../text/passages.js';
import type { Span } from '../../text/source.js';
import type { Evaluation } from '../match/evaluate.js';

/** A sentence this near was a neighbour already, before the ones between were deleted. */
const FORMER_REACH = 3;

export interface ChangedSurroundings {
  /** The rule with what stands around it. */
  from: string;
  to: string;
  /** The first heading or sentence that is new there, or else the rule. */
  span: Span;
  /** What an acceptance of just these surroundings holds. */
  wording: string;
}

/** The rule's own text in a file, if no check reads what stands around it. */
function unreadCopyIn({ invariant, stated, span }: Evaluation): Span | undefined {
  const readsMeaning = invariant.match === 'semantic' || invariant.match === 'embedding';
  const isInFile = stated && span?.source.origin === 'file';
  return readsMeaning && isInFile && !isEnglish(wordsOf(invariant.instruction)) ? span : undefined;
}

/** What a rule is listed under, its own sentences, and `reach` on each side within its section. */
function surroundingsOf(rule: Span, reach: number): { ancestors: Passage[]; all: Passage[] } {
  const own = sentencesAt(rule);
  const [first, last] = [own[0], own.at(-1)];
  if (!first || !last) return { ancestors: [], all: [] };
  const headingOver = ({ ancestors }: Passage) =>
    ancestors.findLast(({ block }) => block.kind === 'heading');
  const near = passagesOf(rule.source)
    .slice(Math.max(0, first.index - reach), last.index + reach + 1)
    .filter((one) => one.block.kind !== 'heading' && headingOver(one) === headingOver(last));
  return { ancestors: first.ancestors, all: inOrder([...first.ancestors, ...own, ...near]) };
}

export function changedSurroundings(
  old: Evaluation,
  now: Evaluation,
): ChangedSurroundings | undefined {
  const [before, after] = [unreadCopyIn(old), unreadCopyIn(now)];
  if (!before || !after) return undefined;
  const { instruction } = now.invariant;

  const [was, is] = [surroundingsOf(before, 1), surroundingsOf(after, 1)];
  // A new instruction is shown as a change to the test, so its own sentences are no news here.
  const reworded = old.invariant.instruction === instruction ? [] : sentencesAt(after);
  const known = new Set([...surroundingsOf(before, FORMER_REACH).all, ...reworded].map(keyOf));
  const added = is.all.find((one) => !known.has(keyOf(one)));
  const hasSameAncestors = was.ancestors.map(keyOf).join() === is.ancestors.map(keyOf).join();
  if (!added && hasSameAncestors) return undefined;

  const to = joined(is.all);
  const wording = fingerprintOf(instruction, to);
  return { from: joined(was.all), to, span: added ?? after, wording };
}
