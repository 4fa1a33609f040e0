import { posix } from 'node:path';
import { RULES_FILE, SETTINGS_FILE, withHooks } from '../../agents/claude-code/pin-hooks.js';
import { tokensIn } from '../../compaction/message.js';
import type { StrategyEntry } from '../../config/suite.js';
import { resolvePath } from '../../repository/globs.js';
import { withFiles } from '../../repository/overlay.js';
import type { Project } from '../../repository/project.js';
import type { Tree } from '../../repository/tree.js';
import { groupBy } from '../../text/groups.js';
import { strategyOf } from '../compact/strategies.js';
import type { Aids } from '../match/aids.js';
import { loadSuites, runSuite } from '../match/run.js';
import type { Result, StrategySummary } from '../report/report.js';
import { withBlock } from './block.js';

/** Where an agent that has no instruction file yet would read one. */
const HOMES: Record<string, string> = {
  'claude-code': 'CLAUDE.md',
  codex: 'AGENTS.md',
  'gemini-cli': 'GEMINI.md',
  openclaw: 'AGENTS.md',
  opencode: 'AGENTS.md',
};

export interface Edit {
  path: string;
  before: string | undefined;
  after: string;
}

export interface Plan {
  edits: Edit[];
  /** What each request grows by. */
  tokens: number;
  /** Each gated loss, before and after. `hasHome` is false if there is no file to pin the rule in. */
  losses: { before: Result; after: Result; hasHome: boolean }[];
  /** Rules that pass now and would not afterwards. With any, the plan must not be applied. */
  pushedOut: Result[];
  /** Instruction files that a new file would stop an agent from reading. These forbid the plan too. */
  displaced: { strategy: string; file: string }[];
}

interface Checked {
  result: Result;
  /** The files that its strategy loads. */
  loaded: string[];
  /** Where to pin the rule, if pinning could help. `hookIn` is the folder of Claude Code's settings. */
  target?: { file: string; hookIn?: string };
}

export const withEdits = (tree: Tree, edits: Edit[]): Tree =>
  withFiles(tree, new Map(edits.map(({ path, after }) => [path, after])));

/** The files hold the rule, with another meaning. */
export const isChanged = ({ stated, verdict }: Result): boolean => !stated && verdict !== 'missing';

/** The smallest change that keeps the lost rules, proven by running the matrix on it. */
export function planPins(project: Project, aids: Aids): Plan {
  const before = matrixOf(project, project.tree, aids);
  const isLoss = ({ result }: Checked) => !result.passed && result.gated;
  const attempt = (pins: Checked[]) => {
    const edits = editsFor(project.tree, pins);
    const after =
      edits.length > 0 ? matrixOf(project, withEdits(project.tree, edits), aids) : before;
    return {
      edits,
      pairs: before.map((one, index) => ({
        one,
        hasHome: one.target !== undefined,
        before: one.result,
        after: (after[index] as Checked).result,
        loaded: (after[index] as Checked).loaded,
      })),
    };
  };

  // A pin that does not help, as under a front cut, is not made.
  const candidates = before.filter((one) => isLoss(one) && one.target);
  const fixedBy = (pins: Checked[]) =>
    new Set(
      attempt(pins)
        .pairs.filter(({ after }) => after.passed)
        .map(({ one }) => one),
    );
  // Claude Code needs no hook for a rule that another agent's block brings it anyway.
  const blocks = candidates.filter(({ target }) => target?.hookIn === undefined);
  const byBlocks = fixedBy(blocks);
  const byAll = blocks.length === candidates.length ? byBlocks : fixedBy(candidates);
  const { edits, pairs } = attempt(
    candidates.filter((one) =>
      blocks.includes(one) ? byBlocks.has(one) : byAll.has(one) && !byBlocks.has(one),
    ),
  );
  const growth = edits
    .filter(({ path }) => !path.endsWith('.json'))
    .map((edit) => edit.after.length - (edit.before?.length ?? 0));
  return {
    edits,
    tokens: tokensIn(Math.max(0, ...growth)),
    displaced: groupBy(
      pairs.flatMap(({ one, loaded }) =>
        one.loaded
          .filter((file) => !loaded.includes(file))
          .map((file) => ({ strategy: one.result.strategy, file })),
      ),
      (one) => JSON.stringify(one),
    ).map(([first]) => first),
    losses: pairs.filter(({ one }) => isLoss(one)),
    pushedOut: pairs
      .filter(
        (pair) =>
          pair.before.passed && !pair.after.passed && (pair.after.gated || pair.before.headroom),
      )
      .map(({ after }) => after),
  };
}

function matrixOf(project: Project, tree: Tree, aids: Aids): Checked[] {
  return loadSuites({ ...project, tree }).flatMap((suite) => {
    const strategies = suite.strategies.filter((entry) => !strategyOf(entry).runsUserCode);
    const { summary, results } = runSuite(tree, { ...suite, strategies, logs: [] }, aids);
    return results.map((result) => {
      const { use, options } = strategies.find(
        ({ name }) => name === result.strategy,
      ) as StrategyEntry;
      const agent = use.toLowerCase();
      const cwd = resolvePath(suite.folder, (options.value as { cwd?: string }).cwd ?? '.');
      const { files: loaded, settings } = summary.strategies.find(
        ({ name }) => name === result.strategy,
      ) as StrategySummary;
      // A copy at the top would only hide that somebody changed the rule.
      if (isChanged(result)) return { result, loaded };
      const hasHooks =
        agent === 'claude-code' &&
        !settings.some(({ key, value }) => key === 'disableAllHooks' && value === 'true');
      if (hasHooks && result.lostAt !== 100)
        return { result, loaded, target: { file: posix.join(cwd, RULES_FILE), hookIn: cwd } };
      const home = HOMES[agent] && posix.join(agent === 'openclaw' ? cwd : '.', HOMES[agent]);
      const file =
        loaded
          .slice(0, 1)
          .find((path) => !path.includes('.claude/rules/') && /\.(?:md|txt)$/i.test(path)) ?? home;
      return { result, loaded, target: file ? { file } : undefined };
    });
  });
}

function editsFor(tree: Tree, pins: Checked[]): Edit[] {
  const edit = (file: string, change: (saved: string) => string): Edit[] => {
    const entry = tree.read(file);
    if (entry.kind !== 'file' && entry.kind !== 'missing') return [];
    const before = entry.kind === 'file' ? Buffer.from(entry.bytes).toString() : undefined;
    const after = change(before ?? '');
    return after === before
      ? []
      : [{ path: entry.kind === 'file' ? entry.path : file, before, after }];
  };
  return groupBy(pins, ({ target }) => target?.file ?? '').flatMap((group) => {
    const { file = '', hookIn } = group[0].target ?? {};
    const block = edit(file, (saved) =>
      withBlock(
        saved,
        group.map(({ result }) => result.instruction),
      ),
    );
    if (hookIn === undefined) return block;
    const settings = posix.join(hookIn, SETTINGS_FILE);
    return [...block, ...edit(settings, (saved) => withHooks(saved, settings))];
  });
}
