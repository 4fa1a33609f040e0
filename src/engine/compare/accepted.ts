// The rewordings and removals that a change declares as deliberate.
import { fingerprintOf, isAdded, REMOVED } from '../../config/acceptance.js';
import type { Suite } from '../../config/suite.js';
import { type Coded, coded } from '../../text/coded.js';
import { rewordingOf } from './counterparts.js';
import { formerEvaluation } from './doubts.js';
import type { Declared } from './revision.js';
import { type ChangedSurroundings, changedSurroundings } from './surroundings.js';
import type { Weakening } from './weakenings.js';

const removal = coded(
  'removal-accepted',
  () => 'The invariant is removed, and its author accepted that.',
)({});

export const REWORDING_ACCEPTED = 'rewording-accepted';

const rewording = coded(REWORDING_ACCEPTED, ({ difference }: { difference?: Coded }) =>
  difference
    ? `Its author accepted a new wording with another meaning: ${difference.toProse()}.`
    : 'Its author accepted a new wording.',
);

const surroundings = coded(
  'surroundings-accepted',
  () => 'Its author accepted a change to the text around the rule.',
)({});

export type Accepted = Required<Pick<Weakening, 'message' | 'rewording'>>;

/** How the meaning differs, if a check shows that it does. */
export function shownDifference(from: string, to: string): Coded | undefined {
  const { difference, isUnsure, verdict } = rewordingOf(from, to);
  return isUnsure || verdict === 'missing' ? undefined : difference;
}

/** Each different change around a rule that may take it back. */
export function changesAround(before: Declared, after: Declared): ChangedSurroundings[] {
  const changes = after.evaluations.flatMap((now) => {
    const old = formerEvaluation(before, now);
    return (old && changedSurroundings(old, now, before, after)) ?? [];
  });
  return [...new Map(changes.map((change) => [change.wording, change])).values()];
}

/** What became of an invariant's wording, as far as this very change declares just that. */
export function acceptedChanges(
  before: Declared,
  after: Declared | undefined,
  head: Suite[],
): Accepted[] {
  const declares = (suite: Suite, id: string, wording: string) =>
    isAdded({ id, wording }, before.suite.accepted, suite.accepted);
  const from = before.invariant.instruction;

  if (!after) {
    const suite = head.find(({ file }) => file === before.suite.file);
    const isDeclared = suite && declares(suite, before.invariant.id, REMOVED);
    return isDeclared ? [{ message: removal, rewording: { from, to: '' } }] : [];
  }

  const { id, instruction: to } = after.invariant;
  if (!after.suite.accepted.some((one) => one.id === id)) return [];
  const around = changesAround(before, after)
    .filter(({ wording }) => declares(after.suite, id, wording))
    .map((change) => ({ message: surroundings, rewording: { from: change.from, to: change.to } }));
  if (from === to || !declares(after.suite, id, fingerprintOf(to))) return around;
  const message = rewording({ difference: shownDifference(from, to) });
  return [{ message, rewording: { from, to } }, ...around];
}
