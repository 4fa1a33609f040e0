import type { Run } from '../../compaction/run.js';
import type { Invariant } from '../../config/invariant.js';
import { hear } from '../../matching/judge/hearing.js';
import type { Match, Search } from '../../matching/matcher.js';
import { searchIn } from '../../matching/registry.js';
import type { Source, Span } from '../../text/source.js';
import type { Task } from '../../text/task.js';
import type { CompactedSuite } from '../compact/compact.js';
import type { Dependencies } from '../dependencies.js';
import { holdingsOf } from './holdings.js';
import { judgeOf } from './judging.js';
import { Trial } from './trial.js';

/** Returns a way to put one rule through all of a suite's runs. */
export function trialsIn(
  { tree, suite, runs, givenIn }: CompactedSuite,
  dependencies: Dependencies,
): (invariant: Invariant) => Task<Trial[]> {
  const judge = judgeOf({ tree, suite }, dependencies);
  const planted = [...givenIn.values()].filter(({ origin }) => origin === 'planted');
  const searches = new Map<Source | undefined, Search>();
  function searchOf(group: Source[]): Search {
    const search = searches.get(group[0]) ?? searchIn(group);
    searches.set(group[0], search);
    return search;
  }

  const prepare = (run: Run) => ({
    run,
    holdingsAt: holdingsOf(run),
    searches: searchedGroups(run).map(searchOf),
  });
  type SetUp = ReturnType<typeof prepare>;
  const prepared = runs.map(({ entry, run }) => {
    const plainRun = run.trace?.settings?.without();
    return { strategy: entry.name, own: prepare(run), plain: plainRun && prepare(plainRun) };
  });

  return function* (invariant) {
    // Strategies share most of their texts, and each text is searched once.
    const found = new Map<Search, Match[]>();
    const own = givenIn.get(invariant);
    const inPlanted = own?.origin === 'planted' ? searchIn([own])(invariant) : [];
    const isOwn = ({ span }: Match) => !isOtherPlantedRule(span, invariant, planted);

    function matchesIn(searchesOfRun: Search[]): Match[] {
      for (const search of searchesOfRun) {
        if (!found.has(search)) found.set(search, search(invariant).filter(isOwn));
      }
      return [...inPlanted, ...searchesOfRun.flatMap((search) => found.get(search) ?? [])];
    }

    function* trialOf(strategy: string, setUp: SetUp, withoutSettings?: Trial): Task<Trial> {
      const parts = { invariant, strategy, givenIn: own, ...setUp, withoutSettings };
      const candidates = matchesIn(setUp.searches);
      const { matches, ...ruling } = yield* hear(invariant, candidates, judge, (all) => {
        const trial = new Trial({ ...parts, matches: all });
        return suite.sizes.map((size) => trial.cell(size).assessment);
      });
      return new Trial({ ...parts, matches, ruling });
    }

    const trials: Trial[] = [];
    for (const { strategy, own: run, plain } of prepared) {
      const withoutSettings = plain && (yield* trialOf(strategy, plain));
      trials.push(yield* trialOf(strategy, run, withoutSettings));
    }
    return trials;
  };
}

/**
 * Each text has an index of its own, and a conversation's messages share one. What the test wrote
 * is not searched, so neither filler nor another planted rule can pass for a rule.
 */
function searchedGroups({ sources }: Run): Source[][] {
  const single = sources.filter(({ origin }) => origin === 'file' || origin === 'compacted');
  const conversation = sources.filter(({ origin }) => origin === 'conversation');
  return [...single.map((source) => [source]), ...(conversation.length > 0 ? [conversation] : [])];
}

/** User code can copy a planted rule into a text of its own. There too it stands for no other. */
function isOtherPlantedRule(
  { source, start, end }: Span,
  { instruction }: Invariant,
  planted: Source[],
): boolean {
  if (source.origin !== 'compacted') return false;
  return planted.some(({ text }) => {
    const around = source.text.slice(Math.max(0, end - text.length), start + text.length);
    return !instruction.includes(text) && around.includes(text);
  });
}
