import { AGENTS } from '../../agents/registry.js';
import { agentStrategy } from '../../agents/strategy.js';
import { basicStrategy } from '../../compaction/basic/cut.js';
import { CUTS } from '../../compaction/basic/cuts.js';
import { limit } from '../../compaction/limit/limit.js';
import type { Strategy } from '../../compaction/strategy.js';
import { isModulePath } from '../../compaction/user-code/connection.js';
import { LIBRARIES, ownCode } from '../../compaction/user-code/strategies.js';
import type { StrategyEntry } from '../../config/suite.js';
import { quote } from '../../text/phrases.js';
import { suggest, UserError } from '../../text/user-error.js';

type Named = [name: string, strategy: Strategy];

const basic = Object.entries(CUTS).map(([name, cut]): Named => [name, basicStrategy(cut)]);
const agents = AGENTS.map((agent): Named => [agent.id, agentStrategy(agent)]);
const others = [...agents, ...Object.entries({ ...LIBRARIES, limit })].sort(([a], [b]) =>
  a < b ? -1 : 1,
);

export const STRATEGIES = new Map([...basic, ...others]);

export function strategyOf({ use, run, compactor, userCodeKey, at }: StrategyEntry): Strategy {
  if (run || compactor || isModulePath(use)) return ownCode;
  const strategy = STRATEGIES.get(use.toLowerCase());
  if (!strategy) throw new UserError(describeUnknown(use), at);
  if (userCodeKey && !strategy.runsUserCode) {
    const message = '`rounds` and `timeout` are only for strategies that run your code.';
    throw new UserError(message, userCodeKey);
  }
  return strategy;
}

function describeUnknown(use: string): string {
  return /\.[cm]?[jt]s$/.test(use)
    ? `A module's path starts with a dot. Did you mean ${quote(`./${use}`)}?`
    : `Unknown strategy ${quote(use)}. ${suggest(use, [...STRATEGIES.keys()])}`;
}
