import { agentStrategy } from '../../agents/agent.js';
import { buffaly } from '../../agents/buffaly/agent.js';
import { claudeCode } from '../../agents/claude-code/agent.js';
import { codex } from '../../agents/codex/agent.js';
import { geminiCli } from '../../agents/gemini-cli/agent.js';
import { fabrcore, ladder } from '../../agents/ladder/agent.js';
import { openclaw } from '../../agents/openclaw/agent.js';
import { opencode } from '../../agents/opencode/agent.js';
import { basicStrategy } from '../../compaction/basic/cut.js';
import { CUTS } from '../../compaction/basic/cuts.js';
import type { Run, Strategy } from '../../compaction/run.js';
import type { Scenario } from '../../compaction/scenario.js';
import { isModulePath } from '../../compaction/user-code/connection.js';
import {
  aiSdkPrune,
  langchainSummarize,
  langchainTrim,
  ownCode,
} from '../../compaction/user-code/strategies.js';
import type { StrategyEntry } from '../../config/suite.js';
import { validate } from '../../config/validate.js';
import { quote } from '../../text/phrases.js';
import { suggest, UserError } from '../../text/user-error.js';

export const STRATEGIES = new Map<string, Strategy>([
  ...Object.entries(CUTS).map(([name, cut]) => [name, basicStrategy(cut)] as const),
  ['ai-sdk-prune', aiSdkPrune],
  ['buffaly', agentStrategy(buffaly)],
  ['claude-code', agentStrategy(claudeCode)],
  ['codex', agentStrategy(codex)],
  ['fabrcore', agentStrategy(fabrcore)],
  ['gemini-cli', agentStrategy(geminiCli)],
  ['ladder', agentStrategy(ladder)],
  ['langchain-summarize', langchainSummarize],
  ['langchain-trim', langchainTrim],
  ['openclaw', agentStrategy(openclaw)],
  ['opencode', agentStrategy(opencode)],
]);

export function strategyOf({ use, run, compactor, userCodeKey, at }: StrategyEntry): Strategy {
  const strategy =
    run || compactor || isModulePath(use) ? ownCode : STRATEGIES.get(use.toLowerCase());
  if (strategy && userCodeKey && !strategy.runsUserCode)
    throw new UserError(
      '`rounds` and `timeout` are only for strategies that run your code.',
      userCodeKey,
    );
  if (strategy) return strategy;
  if (/\.[cm]?[jt]s$/.test(use))
    throw new UserError(
      `A module's path starts with a dot. Did you mean ${quote(`./${use}`)}?`,
      at,
    );
  throw new UserError(
    `Unknown strategy ${quote(use)}. ${suggest(use, [...STRATEGIES.keys()])}`,
    at,
  );
}

export function startStrategy(entry: StrategyEntry, scenario: Scenario): Run {
  const strategy = strategyOf(entry);
  return strategy.start(scenario, validate(strategy.options, entry.options), (key) =>
    entry.options.at([key]),
  );
}
