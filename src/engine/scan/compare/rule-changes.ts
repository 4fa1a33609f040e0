import type { StatedRule } from '../../../rules/find/find.js';
import { follow, type Trace } from '../../../rules/follow/follow.js';
import { Coverage } from '../../../text/coverage.js';
import { groupBy, uniqueBy } from '../../../text/groups.js';
import { type Source, type Span, whole } from '../../../text/source.js';
import { type Delivery, sourcesDelivered } from '../../deliver/deliveries.js';
import type { Scope } from '../../deliver/scope.js';
import { keyOfStart } from '../../deliver/starts.js';
import type { Survey } from '../../deliver/survey.js';
import { otherPages } from './other-pages.js';

/** How surely a text reaches a model. A higher level is better. */
const LEVELS = ['never', 'on-demand', 'always'] as const;
export type Level = (typeof LEVELS)[number];

/** A rule that is deleted, reworded, or delivered less surely than at the base. */
export type RuleChange = { starts: Delivery[] } & (
  | Exclude<Trace, { kind: 'kept' }>
  | { kind: 'demoted'; rule: StatedRule; span: Span; level: Level }
);

/** Follows the rules of each file that has changed, or that an agent now gets less of. */
export function ruleChanges(base: Survey, head: Survey, scope: Scope): RuleChange[] {
  const readersBefore = readersIn(base);
  const after = new Map(head.deliveries.map((delivery) => [keyOfStart(delivery), delivery]));
  const afterOf = (before: Delivery) => after.get(keyOfStart(before));
  const headFiles = [...readersIn(head).keys()];
  const isUnchanged = new Set(headFiles);

  const affected = [...readersBefore].filter(([source, readers]) => {
    if (scope.isIgnored(source.file ?? '')) return false;
    const getsLess = (before: Delivery) => hasLess(source, before, afterOf(before));
    return !isUnchanged.has(source) || readers.some(getsLess);
  });
  if (affected.length === 0) return [];

  const sources = affected.map(([source]) => source);
  const pages = otherPages(base.tree, head.tree, sources, headFiles);
  const before = [...readersBefore.keys(), ...pages.before];
  const traces = follow(before, [...headFiles, ...pages.after])
    .traces(sources)
    .filter((trace) => !trace.rule.isDoubtful);
  const reported = new Coverage(head.losses.flatMap(({ spans }) => spans));

  const changes = traces.flatMap((trace): RuleChange[] => {
    const { rule } = trace;
    const readers = readersBefore.get(rule.span.source) ?? [];
    if (trace.kind !== 'kept') return [{ ...trace, starts: nearestRoot(readers) }];

    const span = trace.copies[0] as Span;
    // What is cut or unread has a finding of its own.
    if (reported.partsOf(span).length > 0) return [];
    const demotions = readers.flatMap((before) => {
      const now = afterOf(before);
      if (!now) return [];
      const levelNow = (copy: Span) => levelOf(copy, now, pages.namedIn.get(copy.source));
      const rank = LEVELS.indexOf(levelOf(rule.span, before));
      const isAsSure = trace.copies.some((copy) => LEVELS.indexOf(levelNow(copy)) >= rank);
      return isAsSure ? [] : [{ ...now, level: best(trace.copies.map(levelNow)) }];
    });
    return groupBy(nearestRoot(demotions), ({ level }) => level).map((starts) => ({
      kind: 'demoted',
      rule,
      span,
      level: starts[0].level,
      starts,
    }));
  });
  return withoutRepeats(changes);
}

/** Teams keep one rule in several agents' files, and change it in all of them. */
function withoutRepeats(changes: RuleChange[]): RuleChange[] {
  const keyOf = ({ kind, rule, starts }: RuleChange) => `${kind}\0${starts[0]?.cwd}\0${rule.text}`;
  return groupBy(changes, keyOf).map((same) => ({
    ...same[0],
    starts: uniqueBy(
      same.flatMap(({ starts }) => starts),
      keyOfStart,
    ),
  }));
}

/** Each instruction file, with the starts that load it or that it is lost to. */
function readersIn({ deliveries, losses }: Survey): Map<Source, Delivery[]> {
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
  return readers;
}

/** Whether a file that has not changed reaches an agent less surely, in whole or in part. */
function hasLess(source: Source, before: Delivery, after: Delivery | undefined): boolean {
  if (!after) return false;
  const isAtStart = (span: Span) => after.atStart.holds(span);
  const arrives = (span: Span) => isAtStart(span) || after.onDemand.holds(span);
  return (
    !before.atStart.partsOf(whole(source)).every(isAtStart) ||
    !before.onDemand.partsOf(whole(source)).every(arrives)
  );
}

/** An agent can open a page that its instructions point to, unless its settings forbid that. */
function levelOf(span: Span, delivery: Delivery, namedIn: Source[] = []): Level {
  if (delivery.atStart.holds(span)) return 'always';
  const isForbidden = delivery.loader.omissions.some(
    (one) => one.span.source === span.source && one.explain(span).forbidsReading,
  );
  if (isForbidden) return 'never';
  const isPointedTo = namedIn.some((source) => delivery.loader.has(source));
  return isPointedTo || delivery.onDemand.holds(span) ? 'on-demand' : 'never';
}

const best = (levels: Level[]): Level => LEVELS.findLast((one) => levels.includes(one)) ?? 'never';

/** A rule of the root reaches the agents in every folder, and is reported once. */
const nearestRoot = <One extends Delivery>(starts: One[]): One[] =>
  starts.filter(({ cwd }) => cwd === starts[0]?.cwd);
