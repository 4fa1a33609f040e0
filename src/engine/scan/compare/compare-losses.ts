import { isUsualFile } from '../../../agents/instruction-files.js';
import { textFileIn } from '../../../repository/checkout.js';
import { Coverage } from '../../../text/coverage.js';
import { runsOf } from '../../../text/groups.js';
import { locate, type Span, textOf } from '../../../text/source.js';
import { type Cause, editAt, importedFileGone } from '../../compare/causes.js';
import { addsLine } from '../../compare/hunks.js';
import { type Delivery, spansDelivered } from '../../deliver/deliveries.js';
import { type Fragment, fragmentsOf } from '../../deliver/fragments.js';
import type { Loss } from '../../deliver/losses/loss.js';
import type { Survey } from '../../deliver/survey.js';
import { blame, culpritsOf } from './blame.js';
import type { Change } from './change.js';
import { historyOfLost } from './newly-lost.js';
import type { Drop } from './reach.js';

export interface ComparedLoss extends Loss {
  change?: 'new' | 'existing' | 'fixed';
  /** For a new loss: true if the text arrived at the base, and false if the change brings it. */
  isPushed?: boolean;
  /** The file that the base had the text in. */
  from?: string;
  cause?: Cause;
  /** The lines of the change that accept it. */
  excuse?: Cause;
}

/** One start on one side of a change. The base may lack the start. */
interface Side {
  delivery?: Delivery;
  losses: Loss[];
  doubts: Loss[];
}

/**
 * Splits each loss that a loader reports into what the change did and what the base had, and adds
 * what it cured. Of a file in `borrowed` nobody knows what the base had.
 */
export function compareLosses(
  change: Change,
  drops: Drop[],
  borrowed: Set<string>,
): ComparedLoss[] {
  return change.pairs.flatMap((pair) => {
    const [known, after] = [sideOf(change.base, pair.before), sideOf(change.head, pair.after)];
    if (known.losses.length + after.losses.length === 0) return [];
    const isGuessed = ({ file, code, delivery }: Loss) =>
      borrowed.has(file) ||
      (code === 'cut' &&
        delivery.loader.caps.some(
          ({ files }) => files.includes(file) && files.some((one) => borrowed.has(one)),
        ));
    const before = { ...known, losses: known.losses.filter((loss) => !isGuessed(loss)) };
    const own = drops.filter((drop) => drop.after === pair.after);
    return [
      ...compareReferences(change, before, after),
      ...compareTexts(change, before, after, own),
    ];
  });
}

function sideOf({ losses, doubts }: Survey, delivery?: Delivery): Side {
  const isOwn = (loss: Loss) => loss.delivery === delivery;
  return { delivery, losses: losses.filter(isOwn), doubts: doubts.filter(isOwn) };
}

const hasText = ({ spans }: Loss): boolean => spans.length > 0;

const hasFile = ({ delivery }: Side, file: string): boolean =>
  [...(delivery?.loader.routes.keys() ?? [])].some((source) => source.file === file);

function compareReferences({ base, hunksIn }: Change, before: Side, after: Side): ComparedLoss[] {
  const broken = ({ losses }: Side) => losses.filter((loss) => !hasText(loss));
  const keyOf = ({ reference, file }: Loss) => (reference ? textOf(reference) : file);
  const isIn = (side: Side, loss: Loss) => broken(side).some((one) => keyOf(one) === keyOf(loss));
  // A repair that lets a file in is not to blame for what that file has said all along.
  const isUncovered = ({ reference, file }: Loss) =>
    reference &&
    !hasFile(before, file) &&
    [textFileIn(base.tree, file), ...before.losses.map(({ spans }) => spans[0]?.source)].some(
      (source) => source?.text.includes(textOf(reference)),
    );
  function causeOf({ reference }: Loss): Cause | undefined {
    const at = reference && locate(reference);
    const hunk = at && hunksIn(at.file).find((one) => addsLine(one, at.line));
    return at && (hunk ? editAt(hunk, at.line) : importedFileGone(at));
  }
  return [
    ...broken(after).map(
      (loss): ComparedLoss =>
        isIn(before, loss) || isUncovered(loss)
          ? { ...loss, change: 'existing' }
          : { ...loss, change: 'new', cause: causeOf(loss) },
    ),
    ...broken(before)
      .filter((loss) => !isIn(after, loss))
      .map((loss): ComparedLoss => ({ ...loss, change: 'fixed' })),
  ];
}

function compareTexts(change: Change, before: Side, after: Side, drops: Drop[]): ComparedLoss[] {
  const lostIn = (losses: Loss[]) => fragmentsOf(losses.flatMap(({ spans }) => spans));
  const [arrivedBefore, arrivesAfter] = [arrivingKeys(before), arrivingKeys(after)];
  const dropped = new Coverage(
    drops.flatMap(({ copy, isReworded }) => (copy && !isReworded ? copy : [])),
  );
  const historyByLines = historyOfLost({
    lostBefore: lostIn([...before.losses, ...before.doubts]),
    lostAfter: lostIn(after.losses),
    arrivedBefore,
    arrivesAfter,
  });
  // Lines tell which part of a sentence is new, and sentences hold however they are wrapped.
  const historyOf = (one: Fragment) =>
    dropped.partsOf(one).length > 0 ? 'pushed' : historyByLines(one);
  // A fence or a second copy of a sentence is no loss by itself, but goes with the text around it.
  const matters = (one: Fragment) =>
    one.hasWords && (!arrivesAfter.has(one.key) || dropped.partsOf(one).length > 0);

  function newLoss(loss: Loss, run: Fragment[]): ComparedLoss {
    const spans = partsWithin(loss.spans, run);
    const is = run.find((one) => matters(one) && historyOf(one) === 'pushed');
    const fresh = { ...loss, spans, change: 'new', isPushed: is !== undefined } as const;
    const was =
      is &&
      (drops.find(({ copy }) => copy?.source === is.source && copy.end > is.start)?.sentence ?? is);
    if (!is || !was || !before.delivery) return fresh;
    const blamed = { before: before.delivery, after: loss.delivery, was, is, loss };
    const cause = blame(change, blamed, loss.code === 'cut' ? [] : culpritsOf(change, blamed));
    return { ...fresh, from: was.source.file, cause };
  }

  const lost = after.losses.filter(hasText).flatMap((loss): ComparedLoss[] => {
    // Whoever edits a document need not know that some import of it has never worked.
    const isOldDocument =
      loss.code === 'unread' &&
      loss.why.code !== 'misnamed' &&
      !isUsualFile(loss.file) &&
      !/(?:^|\/)\./.test(loss.file) &&
      before.losses.some(({ file }) => file === loss.file);
    const isNew = (one: Fragment) => !isOldDocument && historyOf(one) !== 'existing';
    const runs = runsBetween(fragmentsOf(loss.spans), isNew).filter((run) => run.some(matters));
    const fresh = runs.map((run) => newLoss(loss, run));
    const taken = new Coverage(fresh.flatMap(({ spans }) => spans));
    const rest = loss.spans.flatMap((span) => taken.gapsIn(span));
    const isOld = fragmentsOf(rest).some((one) => one.hasWords && !isNew(one));
    return isOld ? [...fresh, { ...loss, spans: rest, change: 'existing' }] : fresh;
  });

  const isCured = ({ hasWords, key }: Fragment) =>
    hasWords && arrivesAfter.has(key) && !arrivedBefore.has(key);
  const fixed = before.losses.flatMap((loss): ComparedLoss[] => {
    const spans = runsOf(fragmentsOf(loss.spans), ({ key }) => String(arrivesAfter.has(key)))
      .filter((run) => run.some(isCured))
      .flatMap((run) => partsWithin(loss.spans, run));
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

/** With the white space that belongs to the run, so that the parts of a loss add up to it. */
function partsWithin(spans: Span[], run: Fragment[]): Span[] {
  const [first, last] = [run[0] as Fragment, run.at(-1) as Fragment];
  const { source } = first;
  const opensLoss = source.text.slice(spans[0]?.start, first.start).trim() === '';
  const end = source.text.length - source.text.slice(last.end).trimStart().length;
  return new Coverage(spans).partsOf({ source, start: opensLoss ? 0 : first.start, end });
}
