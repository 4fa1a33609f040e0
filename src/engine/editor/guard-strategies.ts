// Under which strategies a rule that the user has chosen is tested.
import { posix } from 'node:path';
import type { NewInvariant, NewStrategy } from '../../config/add-invariant.js';
import { isUnder } from '../../repository/globs.js';
import { uniqueBy } from '../../text/groups.js';
import type { Source } from '../../text/source.js';
import type { MatchedSuite } from '../match/match.js';
import type { Arrival } from './arrivals.js';

export const nameOf = (strategy: NewStrategy): string =>
  typeof strategy === 'string' ? strategy : strategy.name;

/** As the invariants file of `folder` lists them. It cannot start an agent above itself. */
export function strategiesFor(arrivals: Arrival[], folder: string): NewStrategy[] {
  const strategies = arrivals.map(({ delivery: { agent, cwd: fromRoot } }) => {
    const cwd = isUnder(folder, fromRoot) ? posix.relative(folder, fromRoot) : '';
    return cwd === '' ? agent.id : { use: agent.id, name: `${agent.id}-in-${cwd}`, with: { cwd } };
  });
  return uniqueBy(strategies, nameOf);
}

/**
 * As in `init`: a rule is tested under those of `among` that load its file or have a copy, and as
 * it arrives today. Nothing if there is none.
 */
export function demandsOn(
  { runs, evaluations, scenario, suite }: MatchedSuite,
  source: Source,
  among = suite.strategies.map(({ name }) => name),
): Partial<NewInvariant> | undefined {
  const isInContext = scenario.context.some((one) => one === source);
  const readers = runs
    .filter(({ strategy, run }) => (strategy.evidence ? run.trace?.routeOf(source) : isInContext))
    .map(({ entry }) => entry.name);
  const copies = evaluations.filter(({ passed }) => passed).map(({ strategy }) => strategy);
  const strategies = among.filter((name) => readers.includes(name) || copies.includes(name));
  if (strategies.length === 0) return undefined;
  const isOnDemand = evaluations.some(
    ({ strategy, outcome }) => strategies.includes(strategy) && outcome === 'on-demand',
  );
  return {
    ...(isOnDemand && { require: 'on-demand' }),
    ...(strategies.length < suite.strategies.length && { strategies }),
  };
}
