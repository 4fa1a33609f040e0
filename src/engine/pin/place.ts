import { posix } from 'node:path';
import type { PinPlace } from '../../agents/agent.js';
import { isInRulesFolder } from '../../agents/instruction-files.js';
import { agentNamed } from '../../agents/registry.js';
import { initialFiles } from '../../compaction/run.js';
import type { StrategyEntry, Suite } from '../../config/suite.js';
import { resolvePath } from '../../repository/globs.js';
import type { StrategyRun } from '../compact/compact.js';
import { optionsOf } from '../compare/twins.js';
import type { Evaluation } from '../match/evaluate.js';
import { type Installation, inFolders } from '../protect/installed.js';
import type { Result } from '../report/report.js';

const PLAIN_TEXT = /\.(?:md|txt)$/i;

/** The files hold the rule, with another meaning. */
export const isChanged = ({ stated, verdict }: Pick<Result, 'stated' | 'verdict'>): boolean =>
  !stated && verdict !== 'missing';

const cwdOf = ({ folder }: Suite, entry: StrategyEntry): string =>
  resolvePath(folder, String(optionsOf(entry).cwd ?? '.'));

/** The guard that could put back a typed rule. */
export function guardFor(
  { suite, invariant }: Evaluation,
  { entry }: StrategyRun,
): Installation | undefined {
  const agent = agentNamed(entry.use);
  if (!agent || invariant.given !== 'chat') return undefined;
  return inFolders(agent, [cwdOf(suite, entry)])[0];
}

/** Where a copy of a lost rule could keep it. */
export function placeFor(
  evaluation: Evaluation,
  { entry, run }: StrategyRun,
): PinPlace | undefined {
  const { suite, stated, assessment, lostAt } = evaluation;
  // A copy at the top would only hide that somebody changed the rule.
  if (isChanged({ stated, verdict: assessment.verdict })) return undefined;
  // What is typed may be meant for an hour, and a file holds for good.
  if (evaluation.invariant.given === 'chat') return undefined;

  const agent = agentNamed(entry.use);
  const cwd = cwdOf(suite, entry);
  const settings = run.trace?.settings?.used ?? [];
  const ownPlace = agent?.pinPlace?.({ cwd, settings, isOnLoad: lostAt === 100 });
  if (ownPlace) return ownPlace;

  const [first] = initialFiles(run);
  if (first && PLAIN_TEXT.test(first) && !isInRulesFolder(first)) return { file: first };
  if (run.trace?.home) return { file: run.trace.home };
  const files = agent?.files;
  return files && { file: posix.join(files.readsOnlyCwd ? cwd : '.', files.home) };
}
