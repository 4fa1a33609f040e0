import { type Diagnostic, note, warning } from '../../compaction/explanation.js';
import { LOGS, type Suite, type Waiver } from '../../config/suite.js';
import { coded } from '../../text/coded.js';
import { quote } from '../../text/phrases.js';
import { nearest } from '../../text/user-error.js';
import type { MatchedSuite } from '../match/match.js';

interface Loss {
  id: string;
  strategy: string;
  stated: boolean;
}

const aboutWaiver = <Data extends object>(code: string, predicate: (data: Data) => string) =>
  coded(
    code,
    (data: Data & { id: string }) => `The waiver for ${quote(data.id)} ${predicate(data)}`,
  );

const forOneChange = aboutWaiver(
  'waiver-for-one-change',
  () => 'matters only in the change that adds it. Remove it once that has landed.',
);
const namesNothing = aboutWaiver(
  'waiver-names-nothing',
  ({ kind, similar }: { kind: 'invariant' | 'strategy'; similar?: string }) =>
    `names no ${kind} of this file. ${similar ? `Did you mean ${quote(similar)}?` : 'Remove it.'}`,
);
const expired = aboutWaiver(
  'waiver-expired',
  ({ until }: { until?: string }) => `expired on ${until}. Fix the loss, or set a new date.`,
);
const doesNotApply = aboutWaiver(
  'waiver-does-not-apply',
  () => 'does not apply: it names a strategy, and the rule is missing or changed in the files.',
);
const notNeeded = aboutWaiver(
  'waiver-not-needed',
  () => 'is not needed now. Remove it, or it will hide the next loss.',
);

/** A waiver holds through its last day, in UTC. */
export const isCurrent = ({ until }: Waiver): boolean =>
  until === undefined || new Date().toISOString().slice(0, 10) <= until;

/**
 * A waiver for one strategy excuses what that strategy does to the rule. It does not excuse
 * deleting or reversing the rule in the files, or one old waiver would hide every later edit.
 */
function covers(waiver: Waiver, loss: Loss): boolean {
  if (waiver.covers === 'change' || waiver.id !== loss.id) return false;
  return waiver.strategy === undefined || (waiver.strategy === loss.strategy && loss.stated);
}

export const waiverFor = (loss: Loss, waivers: Waiver[]): Waiver | undefined =>
  waivers.find((waiver) => covers(waiver, loss) && isCurrent(waiver));

/** The waivers that excuse neither a loss nor, as those in `excuses` do, a weakening. */
export function idleWaivers(
  { suite, evaluations }: MatchedSuite,
  excuses: ReadonlySet<Waiver | undefined>,
): Diagnostic[] {
  const losses = evaluations
    .filter(({ passed }) => !passed)
    .map(({ invariant, strategy, stated }) => ({ id: invariant.id, strategy, stated }));
  return suite.waivers
    .filter((waiver) => !excuses.has(waiver))
    .flatMap((waiver) => whyIdle(waiver, suite, losses) ?? []);
}

function whyIdle(waiver: Waiver, suite: Suite, losses: Loss[]): Diagnostic | undefined {
  const { id, strategy, until, at } = waiver;
  if (waiver.covers === 'change') return note(forOneChange({ id }), at);

  const ids = suite.invariants.map((invariant) => invariant.id);
  if (!ids.includes(id)) {
    return warning(namesNothing({ id, kind: 'invariant', similar: nearest(id, ids) }), at);
  }
  const names = [...suite.strategies.map(({ name }) => name), LOGS];
  if (strategy !== undefined && !names.includes(strategy)) {
    return warning(namesNothing({ id, kind: 'strategy', similar: nearest(strategy, names) }), at);
  }
  if (!isCurrent(waiver)) return warning(expired({ id, until }), at);
  if (losses.some((loss) => covers(waiver, loss))) return undefined;
  const isUnstated = losses.some((loss) => loss.id === id && !loss.stated);
  return isUnstated ? warning(doesNotApply({ id }), at) : note(notNeeded({ id }), at);
}
