import { type Passage, passagesOf } from '../../text/passages.js';
import { lengthOf, textOf } from '../../text/source.js';
import { MAX_SENTENCE_LENGTH } from '../find/order-force.js';
import type { Revision } from '../follow/revision.js';
import { clausesOf } from './clauses.js';
import type { Rewording } from './difference.js';
import type { Mode } from './rewording.js';

/** Two clauses with what stands around them, and how closely to compare them. */
export function inContext(
  clauses: Pick<Rewording, 'before' | 'after'>,
  rule: Passage,
  passage: Passage,
  revision: Revision,
): [Rewording, Mode] {
  const { passages, isEdit } = revision.placeOf(rule);
  const aroundBefore = contextOf(rule, (one) => revision.ownCopyOf(one) === undefined);
  const aroundAfter = contextOf(passage, revision.isAdded);
  const isEdited = isEdit && passages.includes(passage) && !revision.isCondensed(rule.source);
  return [{ ...clauses, aroundBefore, aroundAfter }, isEdited ? 'edited' : 'condensed'];
}

/** The rest of a sentence, with those of its headings and neighbours that the change touched. */
function contextOf(passage: Passage, isTouched: (one: Passage) => boolean): string {
  const { source, index, block, ancestors } = passage;
  const near = passagesOf(source).slice(Math.max(0, index - 2), index + 3);
  const isOfOnePiece = (one: Passage) => one.block === block || one.ancestors.at(-1) === passage;
  const touched = [...ancestors, ...near.filter(isOfOnePiece)].filter(
    (one) => one !== passage && isTouched(one) && lengthOf(one) <= MAX_SENTENCE_LENGTH,
  );
  const details = clausesOf(passage).filter(({ role }) => role === 'detail');
  return [...touched.map(textOf), ...details.map(({ text }) => text)].join('\n');
}
