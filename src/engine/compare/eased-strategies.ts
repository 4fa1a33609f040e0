import type { StrategyEntry, Suite } from '../../config/suite.js';
import { isUnder, resolvePath } from '../../repository/globs.js';
import { list, quote } from '../../text/phrases.js';
import { strategyOf } from '../compact/strategies.js';
import { usualPaths } from '../load/context-files.js';
import { gatedIn, laterTwin } from './counterparts.js';
import { type Declared, resultOf } from './revision.js';

/** The gated strategies that an invariant has lost, or that now ask less of it. */
export function easedStrategies(
  before: Declared,
  after: Declared,
): { message: string; strategy: string }[] {
  return gatedIn(before.suite).flatMap((entry) => {
    const twin = laterTwin(entry, before, after);
    const eased = twin
      ? [
          ...easedOptions(entry, twin, before, after),
          ...(leavesFolder(entry, twin, before, after) ? ['cwd'] : []),
          ...(twin.rounds < entry.rounds ? ['rounds'] : []),
        ]
      : [];
    if (twin && eased.length === 0) return [];
    const message = twin
      ? `Under ${entry.name}, ${list(eased.map(quote))} changed.`
      : `It is no longer gated on ${entry.name}.`;
    return { message, strategy: entry.name };
  });
}

const optionsOf = ({ options }: StrategyEntry) => options.value as Record<string, unknown>;

/** An agent's `cwd` is relative to its suite, so moving the file moves the agent. Following a renamed folder is fine. */
function leavesFolder(
  entry: StrategyEntry,
  twin: StrategyEntry,
  before: Declared,
  after: Declared,
): boolean {
  if (!strategyOf(entry).version) return false;
  const [was, is] = [optionsOf(entry).cwd, optionsOf(twin).cwd];
  const from = resolvePath(before.suite.folder, String(was ?? '.'));
  const to = resolvePath(after.suite.folder, String(is ?? '.'));
  if (from === to) return false;
  const [there, here] = [surveyOf(after, from), surveyOf(after, to)];
  if (there.isEmpty) return was !== undefined && before.tree.folder(to) !== undefined;
  if (was !== undefined || is !== undefined) return true;
  const home = resultOf(after, twin.name)?.location.file ?? '';
  return (
    there.paths.some((path) => !here.paths.includes(path)) ||
    (here.paths.includes(home) && !there.paths.includes(home))
  );
}

/** A folder, and the instruction files that an agent finds from it. */
interface Survey {
  isEmpty: boolean;
  paths: string[];
}

const surveys = new WeakMap<Suite, Map<string, Survey>>();

function surveyOf({ suite, tree }: Declared, folder: string): Survey {
  const known = surveys.get(suite) ?? new Map<string, Survey>();
  surveys.set(suite, known);
  const survey = known.get(folder) ?? {
    isEmpty: !tree
      .list()
      .some((path) => isUnder(folder, path) && tree.read(path).kind !== 'missing'),
    paths: usualPaths(tree, folder),
  };
  known.set(folder, survey);
  return survey;
}

/** A lower number is a tighter limit, unless it is 0 or cures a loss. Any other change could make the test easier. */
function easedOptions(
  entry: StrategyEntry,
  twin: StrategyEntry,
  before: Declared,
  after: Declared,
): string[] {
  const [was, is] = [optionsOf(entry), optionsOf(twin)];
  const [oldResult, newResult] = [resultOf(before, entry.name), resultOf(after, twin.name)];
  const isCured = oldResult?.passed === false && oldResult.stated && newResult?.passed === true;
  // A limit that was left to its default is judged by its effect.
  const isRoomier =
    !oldResult ||
    isCured ||
    (newResult?.headroom?.limit ?? 0) > (oldResult.headroom?.limit ?? Number.POSITIVE_INFINITY);

  return Object.keys({ ...was, ...is }).filter((key) => {
    const [from, to] = [was[key], is[key]];
    if (JSON.stringify(from) === JSON.stringify(to) || (key === 'cwd' && strategyOf(entry).version))
      return false;
    if (typeof from === 'number' && typeof to === 'number') return to > from || to === 0 || isCured;
    return typeof (from ?? to) === 'number' && (from === undefined || to === undefined)
      ? to === 0 || isRoomier
      : true;
  });
}
