import type { Invariant } from '../config/invariant.js';
import type { StrategyEntry, Suite } from '../config/suite.js';
import { type Judgement, judge } from '../matching/judge.js';
import { searchIn } from '../matching/registry.js';
import { isKept } from '../matching/verdict.js';
import type { Tree } from '../repository/tree.js';
import type { Result, SuiteSummary } from '../results/report.js';

/** One side of a comparison: a suite, and what it gave if it could be run. */
export interface Side {
  tree: Tree;
  suite: Suite;
  summary?: SuiteSummary;
  /** By the invariant's id. */
  results: Map<string, Result[]>;
}

export interface Declared extends Side {
  invariant: Invariant;
}

export const declaredIn = (sides: Side[]): Declared[] =>
  sides.flatMap((side) => side.suite.invariants.map((invariant) => ({ ...side, invariant })));

export const resultOf = ({ results, invariant }: Declared, strategy: string | undefined): Result | undefined =>
  results.get(invariant.id)?.find((result) => result.strategy === strategy);

/** What the later wording does to the earlier rule. */
export function rewordingOf(before: Invariant, after: Invariant): Judgement {
  if (before.instruction === after.instruction) return { verdict: 'verbatim', score: 1 };
  const rule = { id: before.id, instruction: before.instruction };
  return judge(rule, searchIn([{ origin: 'planted', text: after.instruction }])(rule));
}

/** Follows each earlier invariant to its later self: by file and id, else by its words, else by its id in a new file. */
export function counterparts(base: Declared[], head: Declared[]): Map<Declared, Declared | undefined> {
  const keyOf = ({ suite, invariant }: Declared) => `${suite.file}\0${invariant.id}`;
  const unclaimed = new Map(head.map((one) => [keyOf(one), one]));
  const pairs = new Map<Declared, Declared | undefined>(base.map((one) => [one, undefined]));
  const baseFiles = new Set(base.map(({ suite }) => suite.file));

  function claim(find: (earlier: Declared) => Declared | undefined): void {
    for (const [earlier, known] of pairs) {
      const later = known ? undefined : find(earlier);
      if (!later) continue;
      pairs.set(earlier, later);
      unclaimed.delete(keyOf(later));
    }
  }
  const first = (test: (later: Declared) => boolean) => [...unclaimed.values()].find(test);
  const inPlace = (earlier: Declared) => unclaimed.get(keyOf(earlier));
  const sameWords = (earlier: Declared) => (later?: Declared) =>
    later?.invariant.instruction === earlier.invariant.instruction;

  claim((earlier) => [inPlace(earlier)].find(sameWords(earlier)));
  claim((earlier) => first(sameWords(earlier)));
  claim(inPlace);
  claim(({ invariant }) => first((later) => later.invariant.id === invariant.id && !baseFiles.has(later.suite.file)));
  claim(({ invariant }) => first((later) => isKept(rewordingOf(invariant, later.invariant).verdict)));
  return pairs;
}

const optionsOf = ({ options }: StrategyEntry): string =>
  JSON.stringify(Object.entries(options.value as object).sort());

/** The same strategy on the other side, whatever it is called there. */
export function twinOf(entry: StrategyEntry, others: StrategyEntry[]): StrategyEntry | undefined {
  const alike = others.filter(({ use }) => use.toLowerCase() === entry.use.toLowerCase());
  return (
    alike.find((other) => optionsOf(other) === optionsOf(entry)) ??
    alike.find(({ name }) => name === entry.name) ??
    alike[0]
  );
}

export const sameOptions = (a: StrategyEntry, b: StrategyEntry): boolean => optionsOf(a) === optionsOf(b);
