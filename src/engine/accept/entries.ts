// The list under `accepted`, which holds the entries of one change and no more.
import {
  type Acceptance,
  fingerprintOf,
  isAdded,
  REMOVED,
  timesIn,
} from '../../config/acceptance.js';
import type { Amendment } from '../../config/amend.js';
import type { Suite } from '../../config/suite.js';
import { changesAround } from '../compare/accepted.js';
import type { Declared } from '../compare/revision.js';

/** One invariant in the base, in the working tree and as it will be. It may be in only one. */
export interface Outcome {
  id: string;
  before?: Declared;
  current?: Declared;
  next?: Declared;
}

export const isRewritten = ({ current, next }: Outcome): boolean =>
  next !== undefined && next.invariant.instruction !== current?.invariant.instruction;

/** The entries that the comparison with the base will look for. */
function entriesFor(outcome: Outcome): Acceptance[] {
  const { id, before, next } = outcome;
  if (!next) return [{ id, wording: REMOVED }];
  const { instruction } = next.invariant;
  const differs = before ? before.invariant.instruction !== instruction : isRewritten(outcome);
  const around = before ? changesAround(before, next).map(({ wording }) => wording) : [];
  return [...(differs ? [fingerprintOf(instruction)] : []), ...around].map((wording) => ({
    id,
    wording,
  }));
}

/** Whether the file lacks something that this outcome needs. */
export function isPending(outcome: Outcome, suite: Suite): boolean {
  const inBase = outcome.before?.suite.accepted ?? [];
  const isRemoved = outcome.current !== undefined && !outcome.next;
  const isUndeclared = (entry: Acceptance) => !isAdded(entry, inBase, suite.accepted);
  return isRemoved || isRewritten(outcome) || entriesFor(outcome).some(isUndeclared);
}

/**
 * Entries that the base has too are spent. They go only if `hasLanded` says that the base is the
 * branch that this change merges into, and no earlier commit of the change itself.
 */
export function amendmentOf(
  suite: Suite,
  outcomes: Outcome[],
  { inBase, hasLanded }: { inBase: Acceptance[]; hasLanded: boolean },
): Amendment {
  const needed = outcomes.flatMap(entriesFor);
  const isSuperseded = ({ id, wording }: Acceptance) =>
    outcomes.some(
      (one) =>
        one.id === id && wording !== (one.next && fingerprintOf(one.next.invariant.instruction)),
    );
  const isSpent = (entry: Acceptance) =>
    hasLanded && timesIn(inBase, entry) > 0 && !isAdded(entry, inBase, suite.accepted);
  const dropped = suite.accepted.filter(
    (entry) => timesIn(needed, entry) === 0 && (isSpent(entry) || isSuperseded(entry)),
  );
  // To accept again what the base has accepted before takes one more entry than the base has.
  const added = needed.flatMap((entry) => {
    const lacking = timesIn(inBase, entry) + 1 - timesIn(suite.accepted, entry);
    return Array.from({ length: Math.max(0, lacking) }, () => entry);
  });
  return {
    instructions: new Map(
      outcomes.filter(isRewritten).map(({ id, next }) => [id, next?.invariant.instruction ?? '']),
    ),
    removed: new Set(outcomes.filter(({ next }) => !next).map(({ id }) => id)),
    dropped: new Set(dropped),
    added,
  };
}
