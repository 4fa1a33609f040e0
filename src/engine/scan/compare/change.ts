import { memoize } from '../../../repository/memoize.js';
import { renamedBetween } from '../../../repository/renames.js';
import { follow } from '../../../rules/follow/follow.js';
import { type Source, type Span, whole } from '../../../text/source.js';
import { differ, type Hunk } from '../../compare/hunks.js';
import { type Delivery, sourcesDelivered } from '../../deliver/deliveries.js';
import type { Scope } from '../../deliver/scope.js';
import { keyOfStart } from '../../deliver/starts.js';
import type { Survey } from '../../deliver/survey.js';
import { otherPages } from './other-pages.js';

/** One start on both sides of a change. The base may lack it. */
export interface Pair {
  before?: Delivery;
  after: Delivery;
}

/** A change, as the agents see it. */
export interface Change {
  base: Survey;
  head: Survey;
  scope: Scope;
  pairs: Pair[];
  /** The base's instruction files that have changed, or that an agent gets less of, with their readers. */
  affected: Map<Source, Delivery[]>;
  /** Says where each sentence went. */
  sentences: ReturnType<typeof follow>;
  hunksIn(file: string): Hunk[];
}

export function changeBetween(
  base: Survey,
  head: Survey,
  scope: Scope,
  edited: () => string[],
): Change {
  const after = byStart(head.deliveries);
  const readersBefore = readersIn(base);
  const opened = [...readersIn(head).keys()];
  const isUnchanged = new Set(opened);
  const affected = new Map(
    [...readersBefore].filter(([source, readers]) => {
      const getsLess = (before: Delivery) => hasLess(source, before, after.get(keyOfStart(before)));
      return (
        !scope.isIgnored(source.file ?? '') && (!isUnchanged.has(source) || readers.some(getsLess))
      );
    }),
  );
  const former = [...affected.keys()];
  const pages =
    former.length > 0
      ? otherPages({ base: base.tree, head: head.tree, former, opened, edited: edited() })
      : { before: [], after: [] };
  const before = new Set([...readersBefore.keys(), ...pages.before]);
  return {
    base,
    head,
    scope,
    pairs: pairsOf(base, head),
    affected,
    sentences: follow([...before], [...opened, ...pages.after]),
    hunksIn: differ(base.tree, head.tree),
  };
}

const byStart = (deliveries: Delivery[]) =>
  new Map(deliveries.map((one) => [keyOfStart(one), one]));

/** A start folder that is renamed is still the same start. */
function pairsOf(base: Survey, head: Survey): Pair[] {
  const folderNow = memoize((cwd: string) => renamedBetween(base.tree, head.tree, cwd) ?? cwd);
  const renamed = base.deliveries.map(
    (one) => [keyOfStart({ ...one, cwd: folderNow(one.cwd) }), one] as const,
  );
  const before = new Map([...renamed, ...byStart(base.deliveries)]);
  return head.deliveries.map((after) => ({ before: before.get(keyOfStart(after)), after }));
}

/** Each instruction file, with the starts that load it or that it is lost to. */
function readersIn({ deliveries, losses, doubts }: Survey): Map<Source, Delivery[]> {
  const readers = new Map<Source, Delivery[]>();
  const add = (source: Source, delivery: Delivery) => {
    const known = readers.get(source);
    if (!known) readers.set(source, [delivery]);
    else if (!known.includes(delivery)) known.push(delivery);
  };
  for (const delivery of deliveries) {
    for (const source of sourcesDelivered([delivery])) add(source, delivery);
  }
  for (const { spans, delivery } of losses) if (spans[0]) add(spans[0].source, delivery);
  for (const { spans } of doubts)
    if (spans[0] && !readers.has(spans[0].source)) readers.set(spans[0].source, []);
  return readers;
}

/** Whether a file that has not changed reaches an agent less surely, in whole or in part. */
export function hasLess(source: Source, before: Delivery, after: Delivery | undefined): boolean {
  if (!after) return false;
  const isAtStart = (span: Span) => after.atStart.holds(span);
  const arrives = (span: Span) => isAtStart(span) || after.onDemand.holds(span);
  return (
    !before.atStart.partsOf(whole(source)).every(isAtStart) ||
    !before.onDemand.partsOf(whole(source)).every(arrives)
  );
}
