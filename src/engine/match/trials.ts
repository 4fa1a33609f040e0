import type { Run } from '../../compaction/run.js';
import type { Invariant } from '../../config/invariant.js';
import { hear, type Ruling } from '../../matching/judge/hearing.js';
import type { Match, Search } from '../../matching/matcher.js';
import { searchIn } from '../../matching/registry.js';
import type { Source, Span } from '../../text/source.js';
import type { Task } from '../../text/task.js';
import type { CompactedSuite } from '../compact/compact.js';
import type { Dependencies } from '../dependencies.js';
import { holdingsOf } from './holdings.js';
import { judgeOf } from './judging.js';
import { type Cell, Trial } from './trial.js';

/** From here on it pays to try first whether a copy holds, beside which few lookalikes matter. */
const MANY_TEXTS = 50;

const isIntact = ({ outcome, assessment }: Cell): boolean =>
  outcome === 'preserved' && assessment.verdict === 'verbatim';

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
    const foundBesideCopy = new Map<Search, Match[]>();
    const own = givenIn.get(invariant);
    const inPlanted = own?.origin === 'planted' ? searchIn([own])(invariant) : [];
    const isOwn = ({ span }: Match) => !isOtherPlantedRule(span, invariant, planted);

    function matchesIn(searchesOfRun: Search[], expectsCopy: boolean): Match[] {
      const known = expectsCopy ? foundBesideCopy : found;
      const matches = [...inPlanted];
      for (const search of searchesOfRun) {
        if (!known.has(search)) known.set(search, search(invariant, expectsCopy).filter(isOwn));
        matches.push(...(known.get(search) ?? []));
      }
      return matches;
    }

    function* trialOf(strategy: string, setUp: SetUp, withoutSettings?: Trial): Task<Trial> {
      const { run, holdingsAt, searches } = setUp;
      const trialWith = (matches: Match[], ruling?: Ruling) =>
        new Trial({
          invariant,
          strategy,
          givenIn: own,
          run,
          holdingsAt,
          withoutSettings,
          matches,
          ruling,
        });
      if (searches.length > MANY_TEXTS && !run.isMonotonic) {
        const quick = trialWith(matchesIn(searches, true));
        if (suite.sizes.every((size) => isIntact(quick.cell(size)))) return quick;
      }
      const candidates = matchesIn(searches, false);
      if (!judge) return trialWith(candidates);
      const { matches, ...ruling } = yield* hear(invariant, candidates, judge, (all) => {
        const trial = trialWith(all);
        return suite.sizes.map((size) => trial.cell(size).assessment);
      });
      return trialWith(matches, ruling);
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
