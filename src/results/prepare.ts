import type { StrategyEntry, Suite } from '../config/suite.js';
import { buildScenario } from '../context/scenario.js';
import type { Search } from '../matching/matcher.js';
import { searchIn } from '../matching/registry.js';
import type { Tree } from '../repository/tree.js';
import { startStrategy } from '../strategies/registry.js';
import type { Source } from '../text/source.js';
import type { Aids } from './aids.js';
import { Trial } from './trial.js';

/** Returns a way to put a suite's rules through any strategy. Strategies that load the same texts share one index. */
export function prepare(tree: Tree, suite: Suite, { embeddings }: Aids = {}): (entry: StrategyEntry) => Trial {
  const { scenario, planted } = buildScenario(tree, suite);
  const ids = new Map<Source, number>();
  const searches = new Map<string, Search>();

  function searchOf(sources: readonly Source[]): Search {
    for (const source of sources) if (!ids.has(source)) ids.set(source, ids.size);
    const key = sources.map((source) => ids.get(source)).join();
    const search = searches.get(key) ?? searchIn(sources, embeddings);
    searches.set(key, search);
    return search;
  }

  return (entry) => new Trial(startStrategy(entry, scenario), { in: searchOf, planted });
}
