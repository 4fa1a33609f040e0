import { AGENTS } from '../../agents/registry.js';
import { agentStrategy } from '../../agents/strategy.js';
import { basicStrategy } from '../../compaction/basic/cut.js';
import { CUTS } from '../../compaction/basic/cuts.js';
import { limit } from '../../compaction/limit/limit.js';
import type { Strategy } from '../../compaction/strategy.js';
import { PROVIDER_STRATEGIES } from '../../compaction/summarizer/strategies.js';
import { isModulePath } from '../../compaction/user-code/connection.js';
import { LIBRARIES, ownCode } from '../../compaction/user-code/strategies.js';
import type { StrategyEntry, Suite } from '../../config/suite.js';
import { list, quote } from '../../text/phrases.js';
import { suggest, UserError } from '../../text/user-error.js';

type Named = [name: string, strategy: Strategy];

const basic = Object.entries(CUTS).map(([name, cut]): Named => [name, basicStrategy(cut)]);
const agents = AGENTS.map((agent): Named => [agent.id, agentStrategy(agent)]);
const others = [...agents, ...Object.entries({ ...LIBRARIES, ...PROVIDER_STRATEGIES, limit })].sort(
  ([a], [b]) => (a < b ? -1 : 1),
);

export const STRATEGIES = new Map([...basic, ...others]);

export function strategyOf(entry: StrategyEntry): Strategy {
  const { use, run, compactor, at } = entry;
  const isOwnCode = run || compactor || isModulePath(use);
  const strategy = isOwnCode ? ownCode : STRATEGIES.get(use.toLowerCase());
  if (!strategy) throw new UserError(describeUnknown(use), at);
  requireFittingKeys(entry, strategy);
  return strategy;
}

/** Whether it replays a provider's answers. */
export const hasRealSummarizer = (entry: StrategyEntry): boolean =>
  entry.summarizer !== undefined || strategyOf(entry).provider !== undefined;

export const usesRecording = ({ judge, strategies }: Suite): boolean =>
  judge !== undefined || strategies.some(hasRealSummarizer);

function requireFittingKeys({ use, summarizer, keysAt }: StrategyEntry, strategy: Strategy): void {
  const { runsUserCode, provider, summarizers = [] } = strategy;
  if (summarizer && !summarizers.includes(summarizer.use)) {
    const message =
      summarizers.length > 0
        ? `Your code needs a summary that it can read. Use ${list(summarizers.map(quote), 'or')}.`
        : `${quote(use)} takes no \`summarizer\`. Your own code, \`langchain-summarize\` and \`buffaly\` do.`;
    throw new UserError(message, keysAt.summarizer);
  }
  if (keysAt.rounds && !runsUserCode && !provider && !summarizer) {
    const message = '`rounds` is only for strategies that run your code or ask a summarizer.';
    throw new UserError(message, keysAt.rounds);
  }
  if (keysAt.shape && strategy !== ownCode) {
    throw new UserError('`shape` is only for your own module, command or function.', keysAt.shape);
  }
  if (keysAt.timeout && !runsUserCode) {
    throw new UserError('`timeout` is only for strategies that run your code.', keysAt.timeout);
  }
}

function describeUnknown(use: string): string {
  return /\.[cm]?[jt]s$/.test(use)
    ? `A module's path starts with a dot. Did you mean ${quote(`./${use}`)}?`
    : `Unknown strategy ${quote(use)}. ${suggest(use, [...STRATEGIES.keys()])}`;
}
