// New text that may take back a rule, though no check shows that it does.
import { fingerprintOf } from '../../config/acceptance.js';
import { mayPermit } from '../../matching/checks/elsewhere/permissions.js';
import { wordsOf } from '../../matching/find/words.js';
import { readRule } from '../../matching/parse/rule-reading.js';
import { isEnglish } from '../../matching/parse/tokens.js';
import { sourceOf } from '../../repository/tree.js';
import { keyOf } from '../../rules/follow/wording.js';
import { inOrder, joined, sentencesAt } from '../../rules/whole-sentences.js';
import { type Passage, passagesOf } from '../../text/passages.js';
import { type Span, textOf } from '../../text/source.js';
import type { Evaluation } from '../match/evaluate.js';
import { type Declared, runNamed } from './revision.js';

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
  isPermission?: boolean;
}

/** The rule's own text in a file, if no check reads what stands around it. */
function unreadCopyIn({ invariant, stated, span }: Evaluation): Span | undefined {
  const readsMeaning = invariant.match === 'semantic';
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

/** `old` and `now` are evaluations of `before` and `after`. */
export const changedSurroundings = (
  old: Evaluation,
  now: Evaluation,
  before: Declared,
  after: Declared,
) => unreadNeighbours(old, now) ?? addedPermission(now, before, after);

/** A new sentence that the agent reads with a critical rule, on its subject, and that permits. */
function addedPermission(
  now: Evaluation,
  before: Declared,
  after: Declared,
): ChangedSurroundings | undefined {
  const { invariant, stated, span, strategy, meets, sizes } = now;
  if (!stated || sizes[0]?.outcome === 'lost' || invariant.severity !== 'critical')
    return undefined;
  const { instruction } = invariant;
  const own = span ? sentencesAt(span) : [];
  const former = new Set(before.runs.flatMap(({ run }) => run.sources));
  function isNew(passage: Passage): boolean {
    const entry = before.tree.read(passage.source.file ?? '');
    const known = [...former, ...(entry.kind === 'file' ? [sourceOf(entry)] : [])];
    return !known.some((one) => one.file && passagesOf(one).map(keyOf).includes(keyOf(passage)));
  }
  const added = (runNamed(after, strategy)?.run.sources ?? [])
    .filter((source) => source.origin === 'file' && !former.has(source))
    .flatMap(passagesOf)
    .filter((one) => !own.includes(one) && mayPermit(readRule(instruction), one))
    .filter((one) => meets?.(one) && !instruction.includes(textOf(one)) && isNew(one));
  if (!added[0]) return undefined;
  const to = `${instruction} ${joined(added)}`;
  const wording = fingerprintOf(instruction, to);
  return { from: instruction, to, span: added[0], wording, isPermission: true };
}

/** In a language that is not read, any heading or neighbour can take back a rule. */
function unreadNeighbours(old: Evaluation, now: Evaluation): ChangedSurroundings | undefined {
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
