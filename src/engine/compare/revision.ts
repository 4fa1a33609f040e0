import type { Invariant } from '../../config/invariant.js';
import type { Suite } from '../../config/suite.js';
import type { Tree } from '../../repository/tree.js';
import { groupBy } from '../../text/groups.js';
import type { Result, SuiteSummary } from '../report/report.js';

/** One side of a comparison: a suite, and what it gave if it could be run. */
export interface Revision {
  tree: Tree;
  suite: Suite;
  summary?: SuiteSummary;
  /** By the invariant's id. */
  results: Map<string, Result[]>;
  /** For the base: files that it needs and git does not hold. Its losses prove nothing where a strategy loads one. */
  borrowed?: string[];
}

export interface Declared extends Revision {
  invariant: Invariant;
}

export const sideOf = (
  tree: Tree,
  suite: Suite,
  run?: { summary: SuiteSummary; results: Result[] },
): Revision => ({
  tree,
  suite,
  summary: run?.summary,
  results: new Map(
    groupBy(run?.results ?? [], ({ id }) => id).map((group) => [group[0].id, group]),
  ),
});

export const declaredIn = (sides: Revision[]): Declared[] =>
  sides.flatMap((side) => side.suite.invariants.map((invariant) => ({ ...side, invariant })));

export const resultsOf = ({ results, invariant }: Declared): Result[] =>
  results.get(invariant.id) ?? [];

export const resultOf = (declared: Declared, strategy: string | undefined): Result | undefined =>
  resultsOf(declared).find((result) => result.strategy === strategy);
