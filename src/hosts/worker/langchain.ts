import type { ChatMessage, Compactor } from '../../text/chat.js';
import { type Load, loadPackage } from './load.js';

// The few parts of LangChain that are used. It is the user's dependency, so its own types are not
// ours to import.
interface LangChainMessage {
  type: string;
  content: ChatMessage['content'];
  tool_calls?: { id: string; name: string; args: unknown }[];
  tool_call_id?: string;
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

const ROLES: Record<string, ChatMessage['role']> = {
  system: 'system',
  human: 'user',
  ai: 'assistant',
  tool: 'tool',
};

const loadCore = (load: Load) =>
  loadPackage<Core>(load, '@langchain/core/messages', '@langchain/core');

function toChat(messages: LangChainMessage[]): ChatMessage[] {
  return messages.flatMap(({ type, content, tool_calls: calls = [], tool_call_id }) => {
    const role = ROLES[type];
    const toolCalls = calls.map(({ id, name, args }) => ({
      id,
      type: 'function' as const,
      function: { name, arguments: JSON.stringify(args) },
    }));
    return role
      ? { role, content, tool_call_id, ...(calls.length > 0 && { tool_calls: toolCalls }) }
      : [];
  });
}

const tokenCounter = (messages: LangChainMessage[]): number =>
  Math.ceil(
    messages.reduce(
      (total, { content, tool_calls: calls = [] }) =>
        total + (content?.length ?? 0) + (calls.length > 0 ? JSON.stringify(calls).length : 0),
      0,
    ) / 4,
  );

export async function langchainTrim(load: Load): Promise<Compactor> {
  const core = await loadCore(load);
  return async (messages, { maxTokens, options }) =>
    toChat(
      await core.trimMessages(messages.map(core.coerceMessageLikeToMessage), {
        maxTokens,
        tokenCounter,
        ...options,
      }),
    );
}

export async function langchainSummarize(load: Load): Promise<Compactor> {
  const core = await loadCore(load);
  const { summarizationMiddleware } = await loadPackage<Agents>(load, 'langchain', 'langchain');
  return async (messages, { maxTokens, summarize, options: { systemInHistory, ...options } }) => {
    // createAgent's `systemPrompt` is outside the history.
    const isTurn = ({ role }: ChatMessage) => role !== 'system' && role !== 'developer';
    const firstTurn = systemInHistory ? 0 : Math.max(0, messages.findIndex(isTurn));
    const history = messages.slice(firstTurn).map(core.coerceMessageLikeToMessage);
    const model = { invoke: async (prompt: string) => ({ content: summarize(prompt) }) };
    const middleware = summarizationMiddleware({
      model,
      trigger: { tokens: maxTokens },
      ...options,
    });
    const update = await middleware.beforeModel({ messages: history }, { context: {} });
    return update ? [...messages.slice(0, firstTurn), ...toChat(update.messages)] : messages;
  };
}
