// The rewordings and removals that a change declares as deliberate.
import { fingerprintOf, isAdded, REMOVED } from '../../config/acceptance.js';
import type { Suite } from '../../config/suite.js';
import { coded } from '../../text/coded.js';
import { formerEvaluation } from './doubts.js';
import type { Declared } from './revision.js';
import { type ChangedSurroundings, changedSurroundings } from './surroundings.js';
import type { Weakening } from './weakenings.js';

const accepted = (code: string, what: string) =>
  coded(code, () => `${what}, and \`compaction-guard accept\` declares that as meant.`)({});

const removal = accepted('removal-accepted', 'It was removed with its rule');
const rewording = accepted('rewording-accepted', 'It was reworded');
const surroundings = accepted('surroundings-accepted', 'The text around the rule has changed');

/** Each different change around a rule whose surroundings are not read. */
export function changesAround(before: Declared, after: Declared): ChangedSurroundings[] {
  const changes = after.evaluations.flatMap((now) => {
    const old = formerEvaluation(before, now);
    return (old && changedSurroundings(old, now)) ?? [];
  });
  return [...new Map(changes.map((change) => [change.wording, change])).values()];
}

/** What became of an invariant's wording, if this very change declares just that. */
export function acceptedChange(
  before: Declared,
  after: Declared | undefined,
  head: Suite[],
): Pick<Weakening, 'message' | 'rewording'> | undefined {
  const declares = (suite: Suite, id: string, wording: string) =>
    isAdded({ id, wording }, before.suite.accepted, suite.accepted);
  const from = before.invariant.instruction;

  if (!after) {
    const suite = head.find(({ file }) => file === before.suite.file);
    const isDeclared = suite && declares(suite, before.invariant.id, REMOVED);
    return isDeclared ? { message: removal, rewording: { from, to: '' } } : undefined;
  }

  const { id, instruction: to } = after.invariant;
  if (!after.suite.accepted.some((one) => one.id === id)) return undefined;
  if (from !== to) {
    const isDeclared = declares(after.suite, id, fingerprintOf(to));
    return isDeclared ? { message: rewording, rewording: { from, to } } : undefined;
  }
  const change = changesAround(before, after).find((one) => declares(after.suite, id, one.wording));
  return change && { message: surroundings, rewording: { from: change.from, to: change.to } };
}
