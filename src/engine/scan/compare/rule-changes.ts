import { posix } from 'node:path';
import type { Trace } from '../../../rules/follow/follow.js';
import { groupBy, uniqueBy } from '../../../text/groups.js';
import { textOf } from '../../../text/source.js';
import type { Cause } from '../../compare/causes.js';
import type { Delivery } from '../../deliver/deliveries.js';
import { keyOfStart } from '../../deliver/starts.js';
import type { Change } from './change.js';
import type { Drop } from './reach.js';

/** A sentence that is deleted or reworded, with the starts that read it. */
export type RuleChange = { starts: Delivery[] } & Exclude<Trace, { kind: 'kept' }>;

/** `explained` are the findings that show a line of the change as their cause. */
export function ruleChanges(
  { affected }: Change,
  traces: Trace[],
  drops: Drop[],
  explained: { from?: string; cause?: Cause }[],
): RuleChange[] {
  // Another agent's file may still have a sentence that this one's has lost.
  const deleted = groupBy(
    drops.filter(({ copy }) => !copy),
    ({ sentence }) => `${sentence.source.file}\0${sentence.index}`,
  );
  const losers = new Map(
    deleted.map((same) => [same[0].sentence, same.map(({ before }) => before)]),
  );
  const namings = uniqueBy(explained, ({ from, cause }) => `${from}\0${cause?.location.file}`);
  const isCause = ({ rule: { span } }: Trace) =>
    namings.some(
      ({ from, cause }) =>
        from &&
        cause?.location.file === span.source.file &&
        textOf(span).includes(posix.basename(from)),
    );

  const changes = traces.flatMap((trace): RuleChange[] => {
    const { rule } = trace;
    const starts = trace.kind === 'kept' ? losers.get(rule.span) : affected.get(rule.span.source);
    if (!starts?.[0] || isCause(trace)) return [];
    // A rule of the root reaches the agents in every folder, and is reported once.
    const nearest = starts.filter(({ cwd }) => cwd === starts[0]?.cwd);
    return [{ ...(trace.kind === 'kept' ? { kind: 'removed', rule } : trace), starts: nearest }];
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
