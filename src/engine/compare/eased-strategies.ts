import { usualPaths } from '../../agents/instruction-files.js';
import { isTestedUnder } from '../../config/invariant.js';
import type { StrategyEntry } from '../../config/suite.js';
import type { SummarizerChoice } from '../../config/summarizer.js';
import { validate } from '../../config/validate.js';
import { isUnder, resolvePath } from '../../repository/globs.js';
import type { Tree } from '../../repository/tree.js';
import { type Coded, coded } from '../../text/coded.js';
import { list, quote } from '../../text/phrases.js';
import { strategyOf } from '../compact/strategies.js';
import { type Declared, evaluationUnder } from './revision.js';
import { gatedIn, laterTwin, optionsOf } from './twins.js';

const strategyUngated = coded(
  'strategy-ungated',
  ({ strategy }: { strategy: string }) => `It is no longer gated on ${strategy}.`,
);

const strategyLeftOut = coded(
  'strategy-left-out',
  ({ strategy }: { strategy: string }) => `Its \`strategies\` now leaves out ${strategy}.`,
);

const strategyEased = coded(
  'strategy-eased',
  ({ strategy, keys }: { strategy: string; keys: string[] }) =>
    `Under ${strategy}, ${list(keys.map(quote))} changed.`,
);

/** One invariant under one strategy, on both sides of a change. */
interface Pair {
  before: Declared;
  after: Declared;
  entry: StrategyEntry;
  twin: StrategyEntry;
}

/** A folder of the head, and the instruction files that an agent finds from it. */
interface Survey {
  isEmpty: boolean;
  paths: string[];
}

type Surveyor = (tree: Tree, folder: string) => Survey;

/**
 * Returns a way to list the gated strategies that an invariant has lost, or that now ask less of
 * it. It serves one comparison, and so one head.
 */
export function easedStrategyFinder() {
  const surveys = new Map<string, Survey>();
  const survey: Surveyor = (tree, folder) => {
    const isPresent = (path: string) => isUnder(folder, path) && tree.read(path).kind !== 'missing';
    const known = surveys.get(folder) ?? {
      isEmpty: !tree.list().some(isPresent),
      paths: usualPaths(tree, folder),
    };
    surveys.set(folder, known);
    return known;
  };

  return (before: Declared, after: Declared): { message: Coded; strategy: string }[] =>
    gatedIn(before).flatMap((entry) => {
      const strategy = entry.name;
      const twin = laterTwin(entry, before, after);
      if (!twin) return { strategy, message: whyUngated(strategy, after) };
      const pair = { before, after, entry, twin };
      const keys = strategyOf(entry).provider ? easedProvider(pair) : easedOptions(pair);
      keys.push(...easedSummarizer(entry.summarizer, twin.summarizer));
      if (leavesFolder(pair, survey)) keys.push('cwd');
      if (twin.rounds < entry.rounds) keys.push('rounds');
      if ((twin.shape ?? 'openai-chat') !== (entry.shape ?? 'openai-chat')) keys.push('shape');
      return keys.length > 0 ? { strategy, message: strategyEased({ strategy, keys }) } : [];
    });
}

function whyUngated(strategy: string, { suite, invariant }: Declared): Coded {
  const isLeftOut = suite.gate.strategies.includes(strategy) && !isTestedUnder(invariant, strategy);
  return isLeftOut ? strategyLeftOut({ strategy }) : strategyUngated({ strategy });
}

const isAgent = (entry: StrategyEntry): boolean => strategyOf(entry).version !== undefined;

/** An agent's `cwd` is relative to its suite, so moving the file moves the agent. */
function leavesFolder({ before, after, entry, twin }: Pair, survey: Surveyor): boolean {
  if (!isAgent(entry)) return false;
  const [oldCwd, newCwd] = [optionsOf(entry).cwd, optionsOf(twin).cwd];
  const from = resolvePath(before.suite.folder, String(oldCwd ?? '.'));
  const to = resolvePath(after.suite.folder, String(newCwd ?? '.'));
  if (from === to) return false;

  const [left, entered] = [survey(after.tree, from), survey(after.tree, to)];
  // Following a folder that was renamed is fine. Going to one that was there before is not.
  if (left.isEmpty) return oldCwd !== undefined && before.tree.folder(to) !== undefined;
  if (oldCwd !== undefined || newCwd !== undefined) return true;

  const ruleFile = evaluationUnder(after, twin.name)?.location.file ?? '';
  const losesFile = left.paths.some((path) => !entered.paths.includes(path));
  const followsRule = entered.paths.includes(ruleFile) && !left.paths.includes(ruleFile);
  return losesFile || followsRule;
}

function easedProvider({ entry, twin }: Pair): string[] {
  const [old, now] = [entry, twin].map(
    (one) =>
      validate(strategyOf(one).options, one.options) as SummarizerChoice & {
        systemInHistory?: boolean;
      },
  );
  const sparesPrompt = old?.systemInHistory && !now?.systemInHistory;
  return [...easedSummarizer(old, now), ...(sparesPrompt ? ['systemInHistory'] : [])];
}

/**
 * Another model or prompt is a change to what is tested, and its new recording is reported. Fewer
 * samples, or less work to summarize, ask less of it.
 */
function easedSummarizer(old?: SummarizerChoice, now?: SummarizerChoice): string[] {
  if (!old) return [];
  if (!now) return ['summarizer'];
  return (['samples', 'workTokens'] as const).filter((key) => now[key] < old[key]);
}

/** A lower number is a tighter limit, unless it is 0 or cures a loss. All else may ease the test. */
function easedOptions({ before, after, entry, twin }: Pair): string[] {
  const [oldOptions, newOptions] = [optionsOf(entry), optionsOf(twin)];
  const [old, now] = [evaluationUnder(before, entry.name), evaluationUnder(after, twin.name)];
  const isCured = old?.passed === false && old.stated && now?.passed === true;
  const hasHigherLimit =
    (now?.headroom?.limit ?? 0) > (old?.headroom?.limit ?? Number.POSITIVE_INFINITY);

  return Object.keys({ ...oldOptions, ...newOptions }).filter((key) => {
    const [from, to] = [oldOptions[key], newOptions[key]];
    if (JSON.stringify(from) === JSON.stringify(to)) return false;
    if (key === 'cwd' && isAgent(entry)) return false;
    if (to === 0 || isCured) return true;
    if (typeof from === 'number' && typeof to === 'number') return to > from;
    // A limit that is left to its default on one side is judged by its effect.
    const hasDefault = from === undefined || to === undefined;
    return hasDefault && typeof (from ?? to) === 'number' ? !old || hasHigherLimit : true;
  });
}
