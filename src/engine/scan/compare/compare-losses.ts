import { Coverage } from '../../../text/coverage.js';
import { runsOf } from '../../../text/groups.js';
import type { Span } from '../../../text/source.js';
import { textOf } from '../../../text/source.js';
import type { Cause } from '../../compare/causes.js';
import { differ } from '../../compare/hunks.js';
import { type Delivery, spansDelivered } from '../../deliver/deliveries.js';
import { type Fragment, fragmentsOf } from '../../deliver/fragments.js';
import type { Loss } from '../../deliver/losses/loss.js';
import { keyOfStart } from '../../deliver/starts.js';
import type { Survey } from '../../deliver/survey.js';
import { causeOfLoss } from './cause.js';
import { historyOfLost } from './newly-lost.js';

export interface ComparedLoss extends Loss {
  change?: 'new' | 'existing' | 'fixed';
  /** For a new loss: true if the text arrived at the base, and false if the change brings it. */
  isPushed?: boolean;
  cause?: Cause;
}

/** One start on one side of a change. The base may lack the start. */
interface Side {
  delivery?: Delivery;
  losses: Loss[];
}

/** Splits each loss into what the change did and what the base had, and adds what it cured. */
export function compareLosses(base: Survey, head: Survey): ComparedLoss[] {
  const hunksIn = differ(base.tree, head.tree);
  const [sideBefore, sideAfter] = [sidesOf(base), sidesOf(head)];
  return head.deliveries.flatMap((delivery) => {
    const [before, after] = [sideBefore(delivery), sideAfter(delivery)];
    if (before.losses.length + after.losses.length === 0) return [];
    const blame = (loss: Loss, isPushed: boolean): ComparedLoss => ({
      ...loss,
      change: 'new',
      isPushed,
      cause: causeOfLoss({ loss, isPushed, before: before.delivery, hunksIn }),
    });
    return [...compareReferences(before, after, blame), ...compareTexts(before, after, blame)];
  });
}

type Blame = (loss: Loss, isPushed: boolean) => ComparedLoss;

function sidesOf({ deliveries, losses }: Survey): (start: Delivery) => Side {
  const sides = new Map<string, Side>(
    deliveries.map((delivery) => [keyOfStart(delivery), { delivery, losses: [] }]),
  );
  for (const loss of losses) sides.get(keyOfStart(loss.delivery))?.losses.push(loss);
  return (start) => sides.get(keyOfStart(start)) ?? { losses: [] };
}

const hasText = ({ spans }: Loss): boolean => spans.length > 0;

function compareReferences(before: Side, after: Side, blame: Blame): ComparedLoss[] {
  const broken = ({ losses }: Side) => losses.filter((loss) => !hasText(loss));
  const keyOf = ({ reference, file }: Loss) => (reference ? textOf(reference) : file);
  const isIn = (side: Side, loss: Loss) => broken(side).some((one) => keyOf(one) === keyOf(loss));
  return [
    ...broken(after).map(
      (loss): ComparedLoss =>
        isIn(before, loss) ? { ...loss, change: 'existing' } : blame(loss, false),
    ),
    ...broken(before)
      .filter((loss) => !isIn(after, loss))
      .map((loss): ComparedLoss => ({ ...loss, change: 'fixed' })),
  ];
}

function compareTexts(before: Side, after: Side, blame: Blame): ComparedLoss[] {
  const lostOn = ({ losses }: Side) => fragmentsOf(losses.flatMap(({ spans }) => spans));
  const arrivesAfter = arrivingKeys(after);
  const historyOf = historyOfLost({
    lostBefore: lostOn(before),
    lostAfter: lostOn(after),
    arrivedBefore: arrivingKeys(before),
    arrivesAfter,
  });
  // A fence or a second copy of a sentence is no loss by itself, but goes with the text around it.
  const matters = ({ hasWords, key }: Fragment) => hasWords && !arrivesAfter.has(key);

  const lost = after.losses.filter(hasText).flatMap((loss) => {
    const isNew = (fragment: Fragment) => historyOf(fragment) !== 'existing';
    const runs = runsBetween(fragmentsOf(loss.spans), isNew).filter((run) => run.some(matters));
    const fresh = runs.map((run) => {
      const isPushed = run.some((one) => matters(one) && historyOf(one) === 'pushed');
      return blame({ ...loss, spans: partsWithin(loss.spans, run) }, isPushed);
    });
    const taken = new Coverage(fresh.flatMap(({ spans }) => spans));
    const rest = loss.spans.flatMap((span) => taken.gapsIn(span));
    const isOld = fragmentsOf(rest).some((one) => one.hasWords && !isNew(one));
    return isOld ? [...fresh, { ...loss, spans: rest, change: 'existing' as const }] : fresh;
  });

  const arrivedBefore = arrivingKeys(before);
  const isCured = ({ hasWords, key }: Fragment) =>
    hasWords && arrivesAfter.has(key) && !arrivedBefore.has(key);
  const fixed = before.losses.flatMap((loss): ComparedLoss[] => {
    const spans = fragmentsOf(loss.spans).filter(isCured);
    return spans.length > 0 ? [{ ...loss, spans, change: 'fixed' }] : [];
  });
  return [...lost, ...fixed];
}

function arrivingKeys({ delivery }: Side): Set<string> {
  if (!delivery) return new Set();
  const { atStart, onDemand } = delivery;
  const arriving = fragmentsOf(spansDelivered(delivery)).filter(
    (fragment) => atStart.holds(fragment) || onDemand.holds(fragment),
  );
  return new Set(arriving.map(({ key }) => key));
}

/** The runs of new fragments. An old fence between two new sentences does not part them. */
function runsBetween(fragments: Fragment[], isNew: (fragment: Fragment) => boolean): Fragment[][] {
  const telling = fragments.filter((one) => one.hasWords || isNew(one));
  return runsOf(telling, (one) => String(isNew(one))).filter(([first]) => isNew(first));
}

function partsWithin(spans: Span[], run: Fragment[]): Span[] {
  const [first, last] = [run[0] as Fragment, run.at(-1) as Fragment];
  return new Coverage(spans).partsOf({ source: first.source, start: first.start, end: last.end });
}
