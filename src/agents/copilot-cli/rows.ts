// Which words of a transcript a person typed. `audit` and the guard's script both ask here.
import { join } from 'node:path';
import { type Account, delivered, textsIn, typedMessage } from '../logs/log-reader.js';
import { keptLengths } from './kept-messages.js';

export interface Row {
  type?: string;
  /** Set on the events of a sub-agent, which has a context of its own. */
  agentId?: string;
  data?: {
    copilotVersion?: string;
    content?: unknown;
    /** The prompt as the model got it, with what hooks added. */
    transformedContent?: unknown;
    source?: unknown;
    isAutopilotContinuation?: boolean;
    result?: { content?: unknown } | null;
    success?: boolean;
    summaryContent?: unknown;
    preCompactionTokens?: number;
    postCompactionTokens?: number;
    preTruncationTokensInMessages?: number;
    postTruncationTokensInMessages?: number;
  } | null;
}

export function repeated(typed: string[]): string[] {
  const lengths = keptLengths(typed.map(({ length }) => length));
  return typed.map((text, index) => text.slice(0, lengths[index])).filter(Boolean);
}

/** What an event other than a system prompt gives to the model. */
export function deliveriesOf({ type, data }: Row, line: number) {
  if (type === 'tool.execution_complete')
    return delivered('tool', textsIn(data?.result?.content), line);
  if (type === 'skill.invoked') return delivered('tool', textsIn(data?.content), line);
  if (type !== 'user.message') return [];
  const isTyped = (data?.source ?? 'user') === 'user' && !data?.isAutopilotContinuation;
  const texts = textsIn(data?.content);
  return isTyped ? typedMessage(texts, line) : delivered('relayed', texts, line);
}

export const homeOf = ({ home, env }: Account): string =>
  env.COPILOT_HOME ?? join(home, '.copilot');
