import { buildScenario } from '../../compaction/scenario.js';
import type { StrategyEntry, Suite } from '../../config/suite.js';
import type { Search } from '../../matching/matcher.js';
import { searchIn } from '../../matching/registry.js';
import type { Tree } from '../../repository/tree.js';
import type { Source } from '../../text/source.js';
import { startStrategy } from '../compact/strategies.js';
import type { Aids } from './aids.js';
import { Trial } from './trial.js';

/** Returns a way to put a suite's rules through any strategy. */
export function prepare(
  tree: Tree,
  suite: Suite,
  { embeddings, runs }: Aids = {},
): (entry: StrategyEntry) => Trial {
  const { scenario, planted } = buildScenario(tree, suite);
  const searches = new Map<Source | undefined, Search>();

  /** Each text has an index of its own, which all strategies share. A conversation's messages share one. */
  function searchOf(sources: readonly Source[]): Search {
    const others = sources.filter(({ origin }) => origin === 'conversation');
    const groups = [
      ...sources.filter(({ origin }) => origin !== 'conversation').map((source) => [source]),
      ...(others.length > 0 ? [others] : []),
    ];
    const all = groups.map((group) => {
      const search = searches.get(group[0]) ?? searchIn(group, embeddings);
      searches.set(group[0], search);
      return search;
    });
    return (rule) => all.flatMap((search) => search(rule));
  }

  return (entry) =>
    new Trial(runs?.get(entry) ?? startStrategy(entry, scenario), { in: searchOf, planted });
}
