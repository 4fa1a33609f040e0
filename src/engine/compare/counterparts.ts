import { posix } from 'node:path';
import type { Suite } from '../../config/suite.js';
import { type Assessment, assessIn } from '../../matching/assess.js';
import { isKept } from '../../matching/verdict.js';
import type { Declared } from './revision.js';
import { optionsKey } from './twins.js';

/** Each invariant of the base, and what it has become. */
export type Counterparts = Map<Declared, Declared | undefined>;

/** What a later wording does to an earlier rule. */
export function rewordingOf(before: string, after: string): Assessment {
  if (before === after) return { verdict: 'verbatim', score: 1 };
  return assessIn({ id: 'rule', instruction: before }, [{ origin: 'planted', text: after }]);
}

/** Where each of the base's files is now: in its place, or else the new file most like it. */
export function successors(base: Suite[], head: Suite[]): Map<string, string> {
  const isIn = (suites: Suite[], { file }: Suite) => suites.some((other) => other.file === file);
  const gone = base.filter((suite) => !isIn(head, suite));
  const added = head.filter((suite) => !isIn(base, suite));
  const moves = gone
    .flatMap((from) => added.map((to) => ({ from, to, likeness: likenessOf(from, to) })))
    .sort((a, b) => b.likeness - a.likeness);

  const files = new Map(base.filter((one) => isIn(head, one)).map(({ file }) => [file, file]));
  for (const { from, to } of moves) {
    const isTaken = files.has(from.file) || [...files.values()].includes(to.file);
    if (!isTaken) files.set(from.file, to.file);
  }
  return files;
}

function likenessOf(a: Suite, b: Suite): number {
  const features = [a, b].flatMap(({ folder, invariants, strategies, sizes, gate }) => [
    ...invariants.flatMap(({ id, instruction, severity }) => [
      id,
      instruction,
      `${id} ${severity}`,
    ]),
    ...strategies.map((entry) => `${entry.use} ${optionsKey(entry)}`),
    JSON.stringify([sizes, gate]),
    posix.basename(folder),
  ]);
  return features.length / new Set(features).size;
}

type Test = (earlier: Declared, later: Declared) => boolean;

const sameWords: Test = (earlier, later) =>
  earlier.invariant.instruction === later.invariant.instruction;

const sameMeaning: Test = (earlier, later) =>
  isKept(rewordingOf(earlier.invariant.instruction, later.invariant.instruction).verdict);

/** Follows each invariant by its words or its id: first in its own file, then in any other. */
export function counterparts(base: Declared[], head: Declared[]): Counterparts {
  const suitesOf = (all: Declared[]) => [...new Set(all.map(({ suite }) => suite))];
  const files = successors(suitesOf(base), suitesOf(head));
  const baseFiles = new Set(base.map(({ suite }) => suite.file));
  const keyOf = (file: string | undefined, { invariant }: Declared) => `${file}\0${invariant.id}`;
  const unclaimed = new Map(head.map((later) => [keyOf(later.suite.file, later), later]));

  const inPlace = (test: Test) => (earlier: Declared) => {
    const later = unclaimed.get(keyOf(files.get(earlier.suite.file), earlier));
    return later && test(earlier, later) ? later : undefined;
  };
  const anywhere = (test: Test) => (earlier: Declared) =>
    [...unclaimed.values()].find((later) => test(earlier, later));
  const sameWordsInOwnFile: Test = (earlier, later) =>
    later.suite.file === files.get(earlier.suite.file) && sameWords(earlier, later);
  const sameIdInNewFile: Test = (earlier, later) =>
    later.invariant.id === earlier.invariant.id && !baseFiles.has(later.suite.file);

  const surestFirst = [
    inPlace(sameWords),
    anywhere(sameWordsInOwnFile),
    inPlace(sameMeaning),
    anywhere(sameWords),
    inPlace(() => true),
    anywhere(sameIdInNewFile),
    anywhere(sameMeaning),
  ];
  const pairs: Counterparts = new Map(base.map((earlier) => [earlier, undefined]));
  for (const find of surestFirst) {
    for (const earlier of base.filter((one) => !pairs.get(one))) {
      const later = find(earlier);
      if (!later) continue;
      pairs.set(earlier, later);
      unclaimed.delete(keyOf(later.suite.file, later));
    }
  }
  return pairs;
}
