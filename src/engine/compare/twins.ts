// A strategy's twin is the one on the other side of a change that runs the same code.
import { isModulePath } from '../../compaction/user-code/connection.js';
import { isTestedUnder } from '../../config/invariant.js';
import type { StrategyEntry } from '../../config/suite.js';
import { resolvePath } from '../../repository/globs.js';
import type { Declared, Revision } from './revision.js';

export const optionsOf = ({ options }: StrategyEntry) => options.value as Record<string, unknown>;

export const optionsKey = (entry: StrategyEntry): string =>
  JSON.stringify(Object.entries(optionsOf(entry)).sort());

export const sameOptions = (a: StrategyEntry, b: StrategyEntry): boolean =>
  optionsKey(a) === optionsKey(b);

const strategiesFor = ({ suite, invariant }: Declared): StrategyEntry[] =>
  suite.strategies.filter(({ name }) => isTestedUnder(invariant, name));

export const gatedIn = (declared: Declared): StrategyEntry[] =>
  strategiesFor(declared).filter(({ name }) => declared.suite.gate.strategies.includes(name));

/** The base's strategy that one of the head's continues, whatever it was called. */
export function earlierTwin(entry: StrategyEntry, before: Declared, after: Declared) {
  const alike = strategiesFor(before).filter((old) => runSameCode([old, entry], before, after));
  return mostAlike(entry, alike);
}

/** The head's gated strategy that continues one of the base's. */
export function laterTwin(entry: StrategyEntry, before: Declared, after: Declared) {
  const alike = gatedIn(after).filter((next) => runSameCode([entry, next], before, after));
  return mostAlike(entry, alike);
}

const mostAlike = (entry: StrategyEntry, alike: StrategyEntry[]): StrategyEntry | undefined =>
  alike.find((other) => sameOptions(other, entry)) ??
  alike.find(({ name }) => name === entry.name) ??
  alike[0];

/** A module or command is relative to its suite, so the same text elsewhere is other code. */
function runSameCode(
  [old, next]: [StrategyEntry, StrategyEntry],
  before: Revision,
  after: Revision,
): boolean {
  const isGone = (path: string) => after.tree.read(path).kind === 'missing';
  if (isModulePath(old.use) && isModulePath(next.use)) {
    const from = resolvePath(before.suite.folder, old.use);
    const to = resolvePath(after.suite.folder, next.use);
    return from === to || (isGone(from) && before.tree.read(to).kind === 'missing');
  }
  if (old.use.toLowerCase() !== next.use.toLowerCase()) return false;
  return !old.run || before.suite.folder === after.suite.folder || isGone(before.suite.file);
}
