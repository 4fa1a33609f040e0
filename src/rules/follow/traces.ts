// Finds where each sentence went, and asks the matcher about what stands there.
import { type EditVerdict, isIntact, judgeEdit, type Version } from '../../matching/edit.js';
import type { Coded } from '../../text/coded.js';
import type { Passage } from '../../text/passages.js';
import { setAsideIn } from '../../text/set-aside.js';
import { textOf } from '../../text/source.js';
import {
  asRule,
  completionsOf,
  impliesRule,
  isCompletion,
  isRule,
  leadInOf,
  type StatedRule,
  wordingOf,
} from '../find/find.js';
import { plainText } from '../plain-text.js';
import { type Edit, quoteOfEdit } from './quote.js';
import type { Revision } from './revision.js';
import { newAround, successorsOf, twinsOf } from './successors.js';
import { keyOf, keyOfText } from './wording.js';

type Fate =
  | { kind: 'kept'; copies: Passage[] }
  | {
      kind: 'changed';
      span: Passage;
      /** The new text, with as much around it as shows the difference. */
      now: string;
      verdict: 'damaged' | 'unsure' | 'stricter';
      difference?: Coded;
    }
  | { kind: 'removed' };

/** What a change has made of one sentence. */
export type Trace = { rule: StatedRule } & Fate;

const HAS_WORDS = /[\p{L}\p{N}]/u;

/** A passage that is no rule, and that still has its words, has no trace. */
export function tracesOf(passages: Passage[], revision: Revision): Trace[] {
  const fates = new Map(passages.map((passage) => [passage, fateOf(passage, revision)]));
  const isRemoved = (passage?: Passage) => !!passage && fates.get(passage)?.kind === 'removed';
  // A lead-in and its list are one rule if they go together. Otherwise the items say what is lost.
  const goneWhole = new Set(
    passages.filter((one) => isRemoved(one) && completionsOf(one).every(isRemoved)),
  );

  return [...fates].flatMap(([passage, fate]): Trace | [] => {
    if (!fate) return [];
    const rule = asRule(passage);
    if (fate.kind === 'kept') return rule.isDoubtful ? [] : { rule, ...fate };
    const isOfWhole = isCompletion(passage) && goneWhole.has(passage.ancestors.at(-1) as Passage);
    const isLeftBehind = fate.kind === 'removed' && !goneWhole.has(passage);
    const isLimitEdited =
      fate.kind === 'changed' && impliesRule(passage) && revision.placeOf(passage).includes(fate.span);
    const isAsked = !rule.isDoubtful || isCompletion(passage) || isLimitEdited;
    const isCertain = isAsked && !isOfWhole && !isLeftBehind;
    const text = isOfWhole ? plainText(passage) : goneWhole.has(passage) ? rule.text : wordingOf(passage);
    return { rule: { ...rule, text, isDoubtful: !isCertain }, ...fate };
  });
}

/** The surest evidence comes first. */
function fateOf(sentence: Passage, revision: Revision): Fate | undefined {
  if (!HAS_WORDS.test(textOf(sentence))) return undefined;
  const own = revision.ownCopyOf(sentence);
  if (own && !isRule(sentence)) return undefined;
  if (own) return fateOfCopies(sentence, [own, ...revision.copiesOf(sentence)], revision);

  const rankOf = (copy: Passage) =>
    Number(revision.isAdded(copy)) + 2 * Number(copy.source.file === sentence.source.file);
  const copies = revision
    .copiesOf(sentence)
    .filter((copy) => revision.canStandIn(copy, sentence))
    .sort((a, b) => rankOf(b) - rankOf(a));
  const successors = successorsOf(sentence, revision);
  const isAsked = isRule(sentence) || isCompletion(sentence);
  const isJudged = (now: Passage) =>
    isAsked || (impliesRule(sentence) && revision.placeOf(sentence).includes(now));
  const judged = successors.map((now) => ({
    now,
    ...(isJudged(now) ? judge(sentence, now, revision) : { verdict: 'unrelated' as const }),
  }));
  const same = judged.filter(({ verdict }) => verdict === 'same').map(({ now }) => now);
  const [nearest] = judged;

  // Damage in the rule's own place stands, unless the rule has moved away from there.
  const isEdited =
    nearest?.verdict === 'damaged' && revision.placeOf(sentence).includes(nearest.now);
  if (isEdited && !copies.some(revision.isAdded)) return changed(sentence, nearest, revision);
  if (copies.length > 0) return fateOfCopies(sentence, [...copies, ...same], revision);
  if (same.length > 0) return { kind: 'kept', copies: same };

  const twins = (isAsked ? twinsOf(sentence, revision) : []).filter(
    (twin) => judgeEdit(versionOf(sentence), versionOf(twin)).verdict === 'same',
  );
  if (twins.length > 0) return { kind: 'kept', copies: twins };
  return nearest ? changed(sentence, nearest, revision) : { kind: 'removed' };
}

const versionOf = (passage: Passage, others: Passage[] = []): Version => ({
  wording: wordingOf(passage),
  places: [passage, ...others],
});

function judge(sentence: Passage, now: Passage, revision: Revision): EditVerdict {
  const isCopy = keyOf(now) === keyOf(sentence);
  return judgeEdit(versionOf(sentence), versionOf(now, isCopy ? newAround(sentence, now, revision).about : []));
}

/** A rule's words can stay while a heading, a neighbour or a strike-through takes it back. */
function fateOfCopies(sentence: Passage, copies: Passage[], revision: Revision): Fate {
  const kept = { kind: 'kept', copies } as const;
  const now = copies[0] as Passage;
  if (now === sentence || !isRule(sentence)) return kept;
  const hasOtherLeadIn = keyOfText(leadInOf(sentence) ?? '') !== keyOfText(leadInOf(now) ?? '');
  const isTouched =
    hasOtherLeadIn ||
    setAsideIn(now).length > setAsideIn(sentence).length ||
    Object.values(newAround(sentence, now, revision)).some((found) => found.length > 0);
  if (!isTouched) return kept;

  const edit = judge(sentence, now, revision);
  const isNew = edit.verdict !== 'same' && (hasOtherLeadIn || isIntact(versionOf(sentence)));
  return isNew ? changed(sentence, { now, ...edit }, revision) : kept;
}

function changed(sentence: Passage, edit: Edit, revision: Revision): Fate {
  const { now, verdict, difference } = edit;
  return {
    kind: 'changed',
    span: now,
    now: quoteOfEdit(sentence, edit, revision),
    verdict: verdict === 'damaged' || verdict === 'stricter' ? verdict : 'unsure',
    difference,
  };
}
