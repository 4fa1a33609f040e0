import { posix } from 'node:path';
import { isModulePath } from '../../compaction/user-code/connection.js';
import type { Invariant } from '../../config/invariant.js';
import type { StrategyEntry, Suite } from '../../config/suite.js';
import { type Assessment, assess } from '../../matching/assess.js';
import { searchIn } from '../../matching/registry.js';
import { isKept } from '../../matching/verdict.js';
import { resolvePath } from '../../repository/globs.js';
import type { Declared, Revision } from './revision.js';

/** What the later wording does to the earlier rule. */
export function rewordingOf(before: Invariant, after: Invariant): Assessment {
  if (before.instruction === after.instruction) return { verdict: 'verbatim', score: 1 };
  const rule = { id: before.id, instruction: before.instruction };
  return assess(rule, searchIn([{ origin: 'planted', text: after.instruction }])(rule));
}

/** Where each of the base's files is now: in its place, or else as the new file that is most like it. */
export function successors(base: Suite[], head: Suite[]): Map<string, string> {
  const has = (suites: Suite[]) => (suite: Suite) => suites.some(({ file }) => file === suite.file);
  const marksOf = ({ folder, invariants, strategies, sizes, gate }: Suite) => [
    ...invariants.flatMap(({ id, instruction, severity }) => [
      id,
      instruction,
      `${id} ${severity}`,
    ]),
    ...strategies.map((entry) => `${entry.use} ${optionsOf(entry)}`),
    JSON.stringify([sizes, gate]),
    posix.basename(folder),
  ];
  const moves = base
    .filter((gone) => !has(head)(gone))
    .flatMap((gone) =>
      head
        .filter((added) => !has(base)(added))
        .map((added) => {
          const [was, is] = [marksOf(gone), marksOf(added)];
          return {
            gone,
            added,
            likeness: (was.length + is.length) / new Set([...was, ...is]).size,
          };
        }),
    )
    .sort((a, b) => b.likeness - a.likeness);

  const files = new Map(base.filter(has(head)).map(({ file }) => [file, file]));
  for (const { gone, added } of moves)
    if (!files.has(gone.file) && ![...files.values()].includes(added.file))
      files.set(gone.file, added.file);
  return files;
}

/** Follows each earlier invariant to its later self, by its words or its id: first in its own file, then in any other. */
export function counterparts(
  base: Declared[],
  head: Declared[],
): Map<Declared, Declared | undefined> {
  const suitesOf = (side: Declared[]) => [...new Set(side.map(({ suite }) => suite))];
  const files = successors(suitesOf(base), suitesOf(head));
  const baseFiles = new Set(base.map(({ suite }) => suite.file));
  const keyOf = (file: string | undefined, { invariant }: Declared) => `${file}\0${invariant.id}`;
  const unclaimed = new Map(head.map((one) => [keyOf(one.suite.file, one), one]));
  const pairs = new Map<Declared, Declared | undefined>(base.map((one) => [one, undefined]));

  function claim(find: (earlier: Declared) => Declared | undefined): void {
    for (const [earlier, known] of pairs) {
      const later = known ? undefined : find(earlier);
      if (!later) continue;
      pairs.set(earlier, later);
      unclaimed.delete(keyOf(later.suite.file, later));
    }
  }
  const first = (test: (later: Declared) => boolean) => [...unclaimed.values()].find(test);
  const inPlace = (earlier: Declared) =>
    unclaimed.get(keyOf(files.get(earlier.suite.file), earlier));
  const sameWords = (earlier: Declared, later?: Declared) =>
    later?.invariant.instruction === earlier.invariant.instruction;
  const sameMeaning = (earlier: Declared, later?: Declared) =>
    later !== undefined && isKept(rewordingOf(earlier.invariant, later.invariant).verdict);

  claim((earlier) => [inPlace(earlier)].find((later) => sameWords(earlier, later)));
  claim((earlier) =>
    first(
      (later) => later.suite.file === files.get(earlier.suite.file) && sameWords(earlier, later),
    ),
  );
  claim((earlier) => [inPlace(earlier)].find((later) => sameMeaning(earlier, later)));
  claim((earlier) => first((later) => sameWords(earlier, later)));
  claim(inPlace);
  claim(({ invariant }) =>
    first((later) => later.invariant.id === invariant.id && !baseFiles.has(later.suite.file)),
  );
  claim((earlier) => first((later) => sameMeaning(earlier, later)));
  return pairs;
}

const optionsOf = ({ options }: StrategyEntry): string =>
  JSON.stringify(Object.entries(options.value as object).sort());

export const sameOptions = (a: StrategyEntry, b: StrategyEntry): boolean =>
  optionsOf(a) === optionsOf(b);

/** A module or command is relative to its suite, so the same text in another package is other code. */
function runsSameCode(
  was: StrategyEntry,
  before: Revision,
  is: StrategyEntry,
  after: Revision,
): boolean {
  const isGone = (path: string) => after.tree.read(path).kind === 'missing';
  if (isModulePath(was.use) && isModulePath(is.use)) {
    const [from, to] = [
      resolvePath(before.suite.folder, was.use),
      resolvePath(after.suite.folder, is.use),
    ];
    return from === to || (isGone(from) && before.tree.read(to).kind === 'missing');
  }
  const isSameFolder = before.suite.folder === after.suite.folder;
  return (
    was.use.toLowerCase() === is.use.toLowerCase() &&
    (!was.run || isSameFolder || isGone(before.suite.file))
  );
}

function likest(entry: StrategyEntry, alike: StrategyEntry[]): StrategyEntry | undefined {
  return (
    alike.find((other) => sameOptions(other, entry)) ??
    alike.find(({ name }) => name === entry.name) ??
    alike[0]
  );
}

/** The base's strategy that one of the head's continues, whatever it was called. */
export const earlierTwin = (
  entry: StrategyEntry,
  before: Revision,
  after: Revision,
): StrategyEntry | undefined =>
  likest(
    entry,
    before.suite.strategies.filter((other) => runsSameCode(other, before, entry, after)),
  );

export const gatedIn = ({ strategies, gate }: Suite): StrategyEntry[] =>
  strategies.filter(({ name }) => gate.strategies.includes(name));

/** The head's gated strategy that continues one of the base's. */
export const laterTwin = (
  entry: StrategyEntry,
  before: Revision,
  after: Revision,
): StrategyEntry | undefined =>
  likest(
    entry,
    gatedIn(after.suite).filter((other) => runsSameCode(entry, before, other, after)),
  );
