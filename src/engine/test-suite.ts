import type { Suite } from '../config/suite.js';
import type { Tree } from '../repository/tree.js';
import type { Task } from '../text/task.js';
import { compact } from './compact/compact.js';
import type { Dependencies } from './dependencies.js';
import { load } from './load/load.js';
import { type MatchedSuite, match } from './match/match.js';

/** The first three stages, for a suite in another tree: the base, or a change to try out. */
export function* testSuite(
  tree: Tree,
  suite: Suite,
  dependencies: Dependencies,
): Task<MatchedSuite> {
  const compacted = yield* compact(load(tree, suite), dependencies);
  return yield* match(compacted, dependencies);
}
