import type { Compactor } from '../../text/chat.js';
import { type Load, loadPackage } from './load.js';

// The few parts of LangChain that are used. It is the user's dependency, so its own types are not
// ours to import.
export interface LangChainMessage {
  type: string;
  content: string | unknown[];
  tool_calls?: { id: string; name: string; args: unknown }[];
}
interface Core {
  coerceMessageLikeToMessage(message: object): LangChainMessage;
  trimMessages(messages: LangChainMessage[], options: object): Promise<LangChainMessage[]>;
}
interface Agents {
  summarizationMiddleware(options: object): {
    beforeModel(
      state: object,
      runtime: object,
    ): Promise<{ messages: LangChainMessage[] } | undefined>;
  };
}

const loadCore = (load: Load) =>
  loadPackage<Core>(load, '@langchain/core/messages', '@langchain/core');

/** Messages cross to this process as JSON, and LangChain code needs objects of its classes. */
export async function withLangChainObjects(
  load: Load,
  compactor: Compactor<LangChainMessage>,
): Promise<Compactor<LangChainMessage>> {
  const { coerceMessageLikeToMessage } = await loadCore(load);
  return (messages, context) => compactor(messages.map(coerceMessageLikeToMessage), context);
}

const tokenCounter = (messages: LangChainMessage[]): number =>
  Math.ceil(
    messages.reduce(
      (total, { content, tool_calls: calls = [] }) =>
        total + (content?.length ?? 0) + (calls.length > 0 ? JSON.stringify(calls).length : 0),
      0,
    ) / 4,
  );

export async function langchainTrim(load: Load): Promise<Compactor<LangChainMessage>> {
  const { trimMessages } = await loadCore(load);
  return (messages, { maxTokens, options }) =>
    trimMessages(messages, { maxTokens, tokenCounter, ...options });
}

export async function langchainSummarize(load: Load): Promise<Compactor<LangChainMessage>> {
  const { summarizationMiddleware } = await loadPackage<Agents>(load, 'langchain', 'langchain');
  return async (messages, { maxTokens, summarize, options: { systemInHistory, ...options } }) => {
    // createAgent's `systemPrompt` is outside the history.
    const isTurn = ({ type }: LangChainMessage) => type !== 'system';
    const firstTurn = systemInHistory ? 0 : Math.max(0, messages.findIndex(isTurn));
    const history = messages.slice(firstTurn);
    const model = { invoke: async (prompt: string) => ({ content: summarize(prompt) }) };
    const middleware = summarizationMiddleware({
      model,
      trigger: { tokens: maxTokens },
      ...options,
    });
    const update = await middleware.beforeModel({ messages: history }, { context: {} });
    if (!update) return messages;
    const kept = update.messages.filter(({ type }) => type !== 'remove');
    return [...messages.slice(0, firstTurn), ...kept];
  };
}
