import { posix } from 'node:path';
import { has } from '../../../repository/renames.js';
import type { Tree } from '../../../repository/tree.js';
import { asRule } from '../../../rules/find/find.js';
import type { Trace } from '../../../rules/follow/follow.js';
import { Coverage } from '../../../text/coverage.js';
import { groupBy, uniqueBy } from '../../../text/groups.js';
import { FRONT_MATTER } from '../../../text/markdown.js';
import { overlaps, type Span, textOf } from '../../../text/source.js';
import type { Cause } from '../../compare/causes.js';
import type { Delivery } from '../../deliver/deliveries.js';
import { keyOfStart } from '../../deliver/starts.js';
import { foldersToTry, type Mention, mentionsIn, targetFrom } from '../dangling/mentions.js';
import type { Change } from './change.js';
import { type Drop, hasLetters } from './reach.js';

/** A sentence that is deleted or reworded, with the starts that read it. */
export type RuleChange = { starts: Delivery[] } & Exclude<Trace, { kind: 'kept' }>;

/** `explained` are the findings that show a line of the change as their cause. */
export function ruleChanges(
  { affected, head, sentences }: Change,
  traces: Trace[],
  drops: Drop[],
  explained: { from?: string; cause?: Cause; spans: Span[]; code?: string }[],
): RuleChange[] {
  // Another agent's file may still have a sentence that this one's has lost.
  const deleted = groupBy(
    drops.filter(({ copy }) => !copy),
    ({ sentence }) => `${sentence.source.file}\0${sentence.index}`,
  ).map(
    (same): RuleChange => ({
      kind: 'removed',
      rule: asRule(same[0].sentence),
      starts: same.map(({ before }) => before),
    }),
  );
  // An open comment both hides a rule and sets it aside.
  const hidden = new Coverage(
    explained.flatMap(({ code, cause, spans }) => (code === 'unread' && cause ? spans : [])),
  );
  const edited = traces.flatMap((trace) =>
    trace.kind === 'kept' ||
    (trace.kind === 'changed' && hidden.holds(trace.span) && sentences.copiesOf(trace.rule.span)[0])
      ? []
      : { ...trace, starts: affected.get(trace.rule.span.source) ?? [] },
  );
  const namings = uniqueBy(explained, ({ from, cause }) => JSON.stringify([from, cause?.location]));
  const isCause = ({ rule: { span } }: RuleChange) =>
    namings.some(
      ({ from, cause }) =>
        from &&
        from !== span.source.file &&
        cause?.location.file === span.source.file &&
        textOf(span).includes(posix.basename(from)),
    );
  const leadIns = new Set(
    edited.flatMap(({ rule }) => (rule.isDoubtful ? [] : rule.span.ancestors)),
  );
  // These only arrange the text, and what an edit of them does shows in the rules under them.
  const isLayout = ({ rule: { span, isDoubtful }, kind }: RuleChange) =>
    isDoubtful &&
    (span.block.kind === 'heading' ||
      span.block.kind === 'header-row' ||
      !hasLetters(span) ||
      (kind === 'changed' && leadIns.has(span)) ||
      span.start < (FRONT_MATTER.exec(span.source.text)?.[0].length ?? 0));
  return withoutRepeats(
    [...edited, ...deleted].filter(
      (one) => one.starts[0] && !isCause(one) && !isLayout(one) && !followsRename(head.tree, one),
    ),
  );
}

/** The sentence is as it was, but for paths that were gone and now lead somewhere. */
function followsRename(tree: Tree, change: RuleChange): boolean {
  if (change.kind !== 'changed') return false;
  const pathsIn = (span: Span) => mentionsIn(span.source).filter((one) => overlaps(one, span));
  const restOf = (span: Span) =>
    pathsIn(span).reduce((text, one) => text.replace(textOf(one), ''), textOf(span));
  const exists = ({ source, path }: Mention) =>
    foldersToTry(source.file ?? '')
      .flatMap((folder) => targetFrom(folder, path) ?? [])
      .some((target) => has(tree, target));
  const [was, is] = [pathsIn(change.rule.span), pathsIn(change.span)];
  const edited = was.filter(({ path }, at) => path !== is[at]?.path);
  const isRepaired = (old: Mention) =>
    !exists(old) && is.slice(was.indexOf(old)).slice(0, 1).some(exists);
  return (
    edited.length > 0 &&
    restOf(change.rule.span) === restOf(change.span) &&
    edited.every(isRepaired)
  );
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
