// The one comparison: each sentence that an agent got at the base, and how it gets it now.
import { posix } from 'node:path';
import { isInRulesFolder, isUsualFile } from '../../../agents/instruction-files.js';
import { foldersIn, isCalled } from '../../../agents/own-folders.js';
import { textFileIn } from '../../../repository/checkout.js';
import { isUnder } from '../../../repository/globs.js';
import { hasCode } from '../../../repository/listing.js';
import type { Trace } from '../../../rules/follow/follow.js';
import { type Passage, passagesOf } from '../../../text/passages.js';
import { overlaps, type Source, type Span, textOf } from '../../../text/source.js';
import { type Delivery, sourcesDelivered } from '../../deliver/deliveries.js';
import { type Change, hasLess } from './change.js';

/** How surely a text reaches a model. */
export const LEVEL = { never: 0, onDemand: 1, always: 2 };

/** A sentence that one agent gets less surely than at the base. */
export interface Drop {
  before: Delivery;
  after: Delivery;
  sentence: Passage;
  level: number;
  /** Where it is to be had, or else where it stands. Without one, it is deleted. */
  copy?: Passage;
  /** Only the matcher says that the copy is this sentence. */
  isReworded?: boolean;
}

export function dropsIn(change: Change, traces: Trace[]): Drop[] {
  const rewordings = new Map(
    traces.flatMap((trace) => {
      if (trace.kind === 'removed') return [];
      return [[trace.rule.span, trace.kind === 'kept' ? trace.copies : [trace.span]]];
    }),
  );
  const isEdited = new Set(
    traces.filter(({ kind }) => kind !== 'kept').map(({ rule }) => rule.span),
  );
  return change.pairs.flatMap(({ before, after }) => {
    if (!before) return [];
    const sources = [...sourcesDelivered([before])].filter(
      (source) =>
        change.affected.has(source) &&
        (after.isUsed || isUnder(before.cwd, source.file ?? '')) &&
        hasLess(source, before, after),
    );
    return sources.flatMap((source) => {
      const drops = passagesOf(source).flatMap((sentence) => {
        const drop = dropOf(change, { before, after, sentence }, rewordings.get(sentence));
        // A sentence that is deleted or reworded has a trace that says so.
        return drop && (drop.copy || !isEdited.has(sentence)) ? [drop] : [];
      });
      return [...drops, ...rewrittenOutOfReach(change, { before, after }, source, drops)];
    });
  });
}

const levelIn = ({ atStart, onDemand }: Delivery, span: Span): number =>
  atStart.holds(span) ? LEVEL.always : onDemand.holds(span) ? LEVEL.onDemand : LEVEL.never;

/** An import says nothing by itself. */
export const hasLetters = (span: Span): boolean =>
  /\p{L}/u.test(textOf(span).replace(/^@\S+$/gm, ''));

function dropOf(
  change: Change,
  subject: Pick<Drop, 'before' | 'after' | 'sentence'>,
  rewordings: Passage[] = [],
): Drop | undefined {
  const { before, after, sentence } = subject;
  const { sentences } = change;
  const was = levelIn(before, sentence);
  const own = was === LEVEL.never ? undefined : sentences.ownCopyOf(sentence);
  if (was === LEVEL.never || (own && levelIn(after, own) >= was) || !hasLetters(sentence))
    return undefined;

  const copies = sentences.copiesOf(sentence);
  const isIt = (copy: Passage) => copy === own || sentences.isAdded(copy);
  const levelOf = (copy: Passage) =>
    isIt(copy) || !isForOtherFolder(copy, sentence, after)
      ? levelNow(change, after, copy, isIt(copy))
      : LEVEL.never;
  const all = [...new Set([...copies, ...rewordings])];
  const level = all.reduce((best, copy) => Math.max(best, levelOf(copy)), LEVEL.never);
  if (level >= was) return undefined;
  const copy = all.find((one) => (level > LEVEL.never ? levelOf(one) === level : isIt(one)));
  // A file that is out of reach as a whole takes its new words along.
  const isInHiddenFile =
    copy && copy.source.file === sentence.source.file && !after.loader.has(copy.source);
  return { ...subject, level, copy, isReworded: copy && !copies.includes(copy) && !isInHiddenFile };
}

/** What one package's file has always said does not stand in for another's. */
const isForOtherFolder = (copy: Passage, { source }: Passage, after: Delivery): boolean => {
  const file = copy.source.file ?? '';
  return (
    isUsualFile(file) &&
    !isInRulesFolder(file) &&
    !after.atStart.holds(copy) &&
    !isUnder(posix.dirname(file), source.file ?? '')
  );
};

/** A user can ask for a manual rule or a subagent, and can start the agent in the folder that some text is for. */
function levelNow(
  { head }: Pick<Change, 'head'>,
  after: Delivery,
  copy: Passage,
  isIt: boolean,
): number {
  const level = levelIn(after, copy);
  if (level > LEVEL.never || !isIt) return level;
  const why = omissionOf(after, copy)?.explain(copy);
  const isAhead = why?.awaitsFile && !hasCode(head.tree);
  const isBelow = head.deliveries.some(
    (other) =>
      other.agent === after.agent &&
      other.cwd !== after.cwd &&
      isUnder(after.cwd, other.cwd) &&
      isUnder(other.cwd, copy.source.file ?? '') &&
      levelIn(other, copy) > LEVEL.never,
  );
  const source = textFileIn(head.tree, copy.source.file ?? '');
  const canCall = source && isCalled(foldersIn(head.tree, after.agent, after.loader.chain), source);
  return why?.isManual || isAhead || isBelow || canCall ? LEVEL.onDemand : LEVEL.never;
}

export const omissionOf = ({ loader }: Delivery, span: Span) =>
  loader.omissions.find((one) => overlaps(one.span, span));

/** What is written into a file in the very change that hides it is hidden with it. */
function rewrittenOutOfReach(
  { head, sentences }: Change,
  pair: Pick<Drop, 'before' | 'after'>,
  source: Source,
  drops: Drop[],
): Drop[] {
  const now = textFileIn(head.tree, source.file ?? '');
  if (!now || now === source || now.file !== source.file || sourcesDelivered([pair.after]).has(now))
    return [];
  const got = passagesOf(source).filter((one) => hasLetters(one) && levelIn(pair.before, one));
  const [sentence] = got;
  const stillArrives = (one: Passage) =>
    sentences.copiesOf(one).some((copy) => levelIn(pair.after, copy));
  if (!sentence || drops.some(({ level }) => level) || got.some(stillArrives)) return [];
  return passagesOf(now)
    .filter((copy) => sentences.isAdded(copy) && hasLetters(copy) && !stillArrives(copy))
    .map((copy) => ({
      ...pair,
      sentence,
      copy,
      level: levelNow({ head }, pair.after, copy, true),
    }));
}
