// Finds where each sentence went, and asks the matcher about what stands there.
import { isIntact, isStricter, judgeEdit, only, type Version } from '../../matching/edit.js';
import type { Coded } from '../../text/coded.js';
import { uniqueBy } from '../../text/groups.js';
import type { Passage } from '../../text/passages.js';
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
import { sentencesAt } from '../whole-sentences.js';
import { type Edit, quoteOfEdit } from './quote.js';
import type { Revision } from './revision.js';
import { isAbout, isTouched, successorsOf, twinsOf } from './successors.js';
import { keyOfText, shareOf } from './wording.js';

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
    const isLimit = fate.kind === 'changed' && isLimitInPlace(passage, fate.span, revision);
    const isCertain = (isAsked(passage) || isLimit) && !isOfWhole && !isLeftBehind;
    const text = isOfWhole
      ? plainText(passage)
      : goneWhole.has(passage)
        ? rule.text
        : wordingOf(passage);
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
  if (copies.length > 0 && !isAsked(sentence)) return { kind: 'kept', copies };
  const edits = editsOf(sentence, revision);
  const same = edits.filter(({ verdict }) => verdict === 'same').map(({ now }) => now);
  const [nearest] = edits;

  // Damage in the rule's own place stands, unless the rule has moved away from there.
  const isEdited =
    nearest?.verdict === 'damaged' && revision.placeOf(sentence).includes(nearest.now);
  if (isEdited && !copies.some(revision.isAdded)) return changed(sentence, nearest, revision);
  if (copies.length > 0) return fateOfCopies(sentence, [...copies, ...same], revision);
  if (same.length > 0) return { kind: 'kept', copies: same };

  const twins = (isAsked(sentence) ? twinsOf(sentence, revision) : []).filter(
    (twin) => judgeEdit(versionOf(sentence), only(twin)).verdict === 'same',
  );
  if (twins.length > 0) return { kind: 'kept', copies: twins };
  return nearest ? changed(sentence, nearest, revision) : { kind: 'removed' };
}

const isAsked = (passage: Passage): boolean => isRule(passage) || isCompletion(passage);

const isLimitInPlace = (passage: Passage, now: Passage, revision: Revision): boolean =>
  impliesRule(passage) && revision.placeOf(passage).includes(now);

const versionOf = (passage: Passage): Version => ({ wording: wordingOf(passage), passage });

/** What the new text of each file makes of a sentence, the likeliest first. */
function editsOf(sentence: Passage, revision: Revision): Edit[] {
  const successors = uniqueBy(successorsOf(sentence, revision), ({ source }) => source.file ?? '');
  const [first] = successors;
  if (!isAsked(sentence) && !(first && isLimitInPlace(sentence, first, revision))) {
    return first ? [{ now: first, verdict: 'unrelated' }] : [];
  }
  // A rule can be spread over a list or a table, of which no one passage has much.
  const pieces = revision
    .placeOf(sentence)
    .filter((one) => shareOf(textOf(sentence), textOf(one)) > 0);
  const sources = (first ? successors : pieces.slice(0, 1)).map(({ source }) => source);
  return sources.flatMap((source, at): Edit | [] => {
    const edit = judgeEdit(versionOf(sentence), { source, has: revision.isWritten });
    const [found] = edit.span ? sentencesAt(edit.span).filter(revision.isWritten) : [];
    const successor = successors[at];
    const isShown = edit.verdict === 'same' || edit.verdict === 'damaged';
    if (found && (isShown || found === successor)) return { ...edit, now: found };
    if (isShown && successor) return { ...edit, now: successor };
    return successor ? { verdict: 'unsure', now: successor } : [];
  });
}

/** A rule's words can stay while a heading, a neighbour or a strike-through takes it back. */
function fateOfCopies(sentence: Passage, copies: Passage[], revision: Revision): Fate {
  const kept = { kind: 'kept', copies } as const;
  const now = copies[0] as Passage;
  if (now === sentence || !isRule(sentence)) return kept;
  const hasOtherLeadIn = keyOfText(leadInOf(sentence) ?? '') !== keyOfText(leadInOf(now) ?? '');
  if (!hasOtherLeadIn && !isTouched(sentence, now, revision)) return kept;

  const has = (one: Passage) => one === now || (revision.isWritten(one) && isAbout(one, sentence));
  const edit = judgeEdit(versionOf(sentence), { source: now.source, has });
  const isNew = edit.verdict !== 'same' && (hasOtherLeadIn || isIntact(versionOf(sentence)));
  return isNew ? changed(sentence, { now, ...edit }, revision) : kept;
}

function changed(sentence: Passage, edit: Edit, revision: Revision): Fate {
  const { now, verdict, difference } = edit;
  const [was, is] = [textOf(sentence), textOf(now)];
  const isClose = isAsked(sentence) && Math.max(shareOf(was, is), shareOf(is, was)) === 1;
  const asksMore =
    verdict === 'unsure' && isClose && isStricter(versionOf(sentence), versionOf(now));
  return {
    kind: 'changed',
    span: now,
    now: quoteOfEdit(sentence, edit, revision),
    verdict: verdict === 'damaged' ? verdict : asksMore ? 'stricter' : 'unsure',
    difference: asksMore ? undefined : difference,
  };
}
