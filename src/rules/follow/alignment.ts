// Lines up two versions of a file. A full diff would take quadratic time on a rewrite.
import { groupBy, indexBy, runsOf } from '../../text/groups.js';
import { type Passage, passagesOf } from '../../text/passages.js';
import type { Source } from '../../text/source.js';
import { keyOf, keyOfText } from './wording.js';

export interface Alignment {
  /** From each old sentence that still stands to the new one. */
  copies: Map<Passage, Passage>;
  /** The new sentences in the place of each one that is gone, the nearest first. */
  places: Map<Passage, Passage[]>;
  /** The new sentences that are no copies. */
  written: Passage[];
}

const OFFSETS = [0, 1, -1, 2, -2, 3, -3];

export function align(before: Source, after: Source): Alignment {
  const [old, current] = [passagesOf(before), passagesOf(after)];
  const copies = new Map<Passage, Passage>();
  const taken = new Set<Passage>();
  const pair = (passage: Passage, copy: Passage) => {
    copies.set(passage, copy);
    taken.add(copy);
  };
  // A sentence can stand twice, so those with the same surroundings are paired first.
  for (const signatureOf of [withNeighbours, withParent, keyOf]) {
    const free = indexBy(current.filter((one) => !taken.has(one)).reverse(), signatureOf);
    for (const passage of old.filter((one) => !copies.has(one))) {
      const copy = free.get(signatureOf(passage))?.pop();
      if (copy) pair(passage, copy);
    }
  }
  for (const [passage, copy] of rewrapped(old, current, taken)) {
    if (!copies.has(passage)) copies.set(passage, copy);
  }
  const written = current.filter((one) => !taken.has(one));
  const gone = old.filter((one) => !copies.has(one));
  return { copies, places: placesOf(gone, written, copies), written };
}

const keyAt = (passage: Passage | undefined): string => (passage ? keyOf(passage) : '');

const withParent = (passage: Passage): string =>
  `${keyOf(passage)}\n${keyAt(passage.ancestors.at(-1)).slice(0, 200)}`;

function withNeighbours(passage: Passage): string {
  const all = passagesOf(passage.source);
  return [withParent(passage), keyAt(all[passage.index - 1]), keyAt(all[passage.index + 1])].join();
}

/** A line break can end a sentence, so one paragraph can be split in two ways. */
function rewrapped(old: Passage[], current: Passage[], taken: Set<Passage>): [Passage, Passage][] {
  const byBlock = (passages: Passage[]) => groupBy(passages, ({ block }) => `${block.start}`);
  const keyOfBlock = ([{ source, block }]: [Passage, ...Passage[]]) =>
    keyOfText(source.text.slice(block.start, block.end), block.kind === 'code');
  const open = byBlock(current).filter((block) => block.some((one) => !taken.has(one)));
  const byKey = new Map(open.map((block) => [keyOfBlock(block), block]));
  if (byKey.size === 0) return [];
  return byBlock(old).flatMap((block) => {
    const same = byKey.get(keyOfBlock(block));
    if (!same || same.map(keyOf).join() === block.map(keyOf).join()) return [];
    for (const copy of same) taken.add(copy);
    return block.map((passage, at): [Passage, Passage] => [passage, same[at] ?? same[0]]);
  });
}

/** A run of deleted sentences has the place of the new run that starts or ends where it did. */
function placesOf(
  gone: Passage[],
  written: Passage[],
  copies: Map<Passage, Passage>,
): Map<Passage, Passage[]> {
  const runs = adjacent(written);
  const starting = new Map(runs.map((run) => [run[0], run]));
  const ending = new Map(runs.map((run) => [run.at(-1), run]));
  const places = new Map<Passage, Passage[]>();
  if (!written[0] || !gone[0]) return places;
  const [old, current] = [passagesOf(gone[0].source), passagesOf(written[0].source)];
  const indexNow = (index: number, atEdge: number) => {
    const neighbour = old[index];
    return (neighbour && copies.get(neighbour)?.index) ?? atEdge;
  };

  for (const run of adjacent(gone)) {
    const first = current[indexNow(run[0].index - 1, -1) + 1];
    const last = current[indexNow(run[0].index + run.length, current.length) - 1];
    const replacement = (first && starting.get(first)) ?? ending.get(last);
    if (!replacement) continue;
    for (const [at, passage] of run.entries()) {
      const middle = Math.floor((at * replacement.length) / run.length);
      const passages = OFFSETS.flatMap((offset) => replacement[middle + offset] ?? []);
      places.set(passage, passages);
    }
  }
  return places;
}

/** Along a run, a sentence's index and its place in the list rise together. */
const adjacent = (passages: Passage[]) => runsOf(passages, ({ index }, at) => index - at);
