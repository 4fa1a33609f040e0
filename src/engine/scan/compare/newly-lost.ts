import { diffArrays } from 'diff';
import { groupBy } from '../../../text/groups.js';
import { passagesOf } from '../../../text/passages.js';
import { UNSPACED } from '../../../text/scripts.js';
import { countWhile } from '../../../text/source.js';
import type { Fragment } from '../../deliver/fragments.js';

/** A diff with more changed fragments than this is taken as one rewrite. */
const MAX_EDITS = 2000;
/** A fragment that has this share of its word pairs from removed text is an edit of that text. */
const MIN_SHARE_OF_EDIT = 0.5;

/**
 * `existing` text was lost at the base too, perhaps in other words. `pushed` text arrived then, and
 * `added` text is the change's own.
 */
export type History = 'existing' | 'pushed' | 'added';

interface Replacement {
  removed: Fragment[];
  added: Fragment[];
}

export interface Sides {
  lostBefore: Fragment[];
  lostAfter: Fragment[];
  /** The keys of the fragments that arrive whole. */
  arrivedBefore: Set<string>;
  arrivesAfter: Set<string>;
}

/** Tells, for each fragment that an agent loses, whether the change is to blame. */
export function historyOfLost(sides: Sides): (fragment: Fragment) => History {
  const { lostBefore, lostAfter, arrivedBefore, arrivesAfter } = sides;
  const replacements = withoutMoves(replacementsBetween(lostBefore, lostAfter));
  const history = new Map<Fragment, History>();
  const isEditable = ({ key, hasWords }: Fragment) => hasWords && !arrivesAfter.has(key);
  const removedPairs = new Set(
    replacements.flatMap(({ removed }) => removed.filter(isEditable)).flatMap(wordPairsOf),
  );

  const isAdded = new Set(replacements.flatMap(({ added }) => added));
  const oldBlocks = new Set(
    lostAfter.filter((one) => one.hasWords && !isAdded.has(one)).map(blockOf),
  );

  for (const { removed, added } of replacements) {
    const written = added.filter(({ key }) => !arrivedBefore.has(key));
    const replaced = removed.filter(isEditable);
    const isRelated = sharesWord(replaced, written);
    const isRewrite = isRelated && lineCount(written) <= lineCount(replaced);
    for (const fragment of added) {
      const isEdit =
        isRewrite ||
        isMadeOf(removedPairs, fragment) ||
        (isRelated && oldBlocks.has(blockOf(fragment)));
      if (arrivedBefore.has(fragment.key)) history.set(fragment, 'pushed');
      else if (!isEdit) history.set(fragment, 'added');
    }
  }

  // More words on a line that was lost already are an edit of that line.
  const oldLines = new Set(
    lostAfter.filter((one) => one.hasWords && !history.has(one)).map(lineOf),
  );
  return (fragment) => {
    const found = history.get(fragment) ?? 'existing';
    return found === 'added' && oldLines.has(lineOf(fragment)) ? 'existing' : found;
  };
}

const lineOf = ({ source, line }: Fragment): string => `${source.file}:${line}`;

/** The paragraph or list item that a fragment ends in. */
function blockOf({ source, end }: Fragment): unknown {
  const passages = passagesOf(source);
  return passages[countWhile(passages, ({ start }) => start < end) - 1]?.block;
}

/** Text that has nothing in common with what it replaces is new, and no edit. */
function sharesWord(removed: Fragment[], added: Fragment[]): boolean {
  const marksOf = (one: Fragment) => [...wordPairsOf(one), ...(one.key.match(/\p{L}{4,}/gu) ?? [])];
  const marks = new Set(removed.flatMap(marksOf));
  return added.flatMap(marksOf).some((mark) => marks.has(mark));
}

const lineCount = (fragments: Fragment[]): number =>
  new Set(fragments.filter(({ hasWords }) => hasWords).map(lineOf)).size;

function wordPairsOf({ key }: Fragment): string[] {
  const words = key.match(new RegExp(`[${UNSPACED}]|[^ ${UNSPACED}]+`, 'g')) ?? [];
  return words.slice(1).map((word, index) => `${words[index]} ${word}`);
}

function isMadeOf(pairs: Set<string>, fragment: Fragment): boolean {
  const own = wordPairsOf(fragment);
  const shared = own.filter((pair) => pairs.has(pair));
  return own.length > 0 && shared.length >= own.length * MIN_SHARE_OF_EDIT;
}

function replacementsBetween(before: Fragment[], after: Fragment[]): Replacement[] {
  const keysOf = (fragments: Fragment[]) => fragments.map(({ key }) => key);
  const parts = diffArrays(keysOf(before), keysOf(after), { maxEditLength: MAX_EDITS });
  if (!parts) return [{ removed: before, added: after }];

  const replacements: Replacement[] = [{ removed: [], added: [] }];
  let [oldIndex, newIndex] = [0, 0];
  for (const { added, removed, count } of parts) {
    const open = replacements.at(-1) as Replacement;
    if (added) open.added = after.slice(newIndex, newIndex + count);
    else if (removed) open.removed = before.slice(oldIndex, oldIndex + count);
    else replacements.push({ removed: [], added: [] });
    if (!added) oldIndex += count;
    if (!removed) newIndex += count;
  }
  return replacements;
}

/** Text that only moved within what is lost is neither removed nor added. */
function withoutMoves(replacements: Replacement[]): Replacement[] {
  const departed = groupBy(
    replacements.flatMap(({ removed }) => removed),
    ({ key }) => key,
  );
  const waiting = new Map(departed.map((copies) => [copies[0].key, copies]));
  const moved = new Set<Fragment>();
  // From the end, since of two equal fragments the one nearer the cap is the one pushed out.
  for (const arrival of replacements.flatMap(({ added }) => added).toReversed()) {
    const departure = waiting.get(arrival.key)?.pop();
    if (departure) moved.add(departure).add(arrival);
  }
  const stayed = (fragments: Fragment[]) => fragments.filter((one) => !moved.has(one));
  return replacements.map(({ removed, added }) => ({
    removed: stayed(removed),
    added: stayed(added),
  }));
}
