import type { ChatMessage, ToolCall } from '../../../text/chat.js';
import { textIn } from '../../message.js';

/** OpenAI takes no longer id or name. */
const MAX_NAME_LENGTH = 64;

/** Both providers take only these characters in a name, and Anthropic in an id. */
const isValidName = (text: string): boolean =>
  /^[\w-]+$/.test(text) && text.length <= MAX_NAME_LENGTH;

/** A message's text, with its tool calls written out after it. */
export function textWithCalls(message: ChatMessage, calls = message.tool_calls ?? []): string {
  const lines = calls.map(({ function: call }) => `[calls ${call.name} with ${call.arguments}]`);
  return [textIn(message), ...lines].filter(Boolean).join('\n');
}

/**
 * Providers refuse a tool call unless its result follows at once and its id is new. A user's
 * conversation, or a part of one, need not be so tidy. Here each call that is left has such an id,
 * and its result comes next. Any other call becomes text, and any other result loses its id.
 */
export function withPairedCalls(messages: ChatMessage[]): ChatMessage[] {
  const usedIds = new Set<string>();
  function freeId(wanted: string): string {
    let id = wanted;
    for (let next = usedIds.size; !isValidName(id) || usedIds.has(id); next++) id = `call_${next}`;
    usedIds.add(id);
    return id;
  }

  return exchangesIn(messages).flatMap(([message, ...waiting]) => {
    const paired: ToolCall[] = [];
    const unpaired: ToolCall[] = [];
    const results: ChatMessage[] = [];
    for (const call of message.tool_calls ?? []) {
      const index = waiting.findIndex(({ tool_call_id }) => tool_call_id === call.id);
      if (index === -1 || !isValidName(call.function.name)) {
        unpaired.push(call);
        continue;
      }
      const id = freeId(call.id);
      paired.push({ ...call, id });
      results.push({ ...(waiting.splice(index, 1)[0] as ChatMessage), tool_call_id: id });
    }
    return [
      { role: message.role, content: textWithCalls(message, unpaired), tool_calls: paired },
      ...results,
      ...waiting.map(({ role, content }) => ({ role, content })),
    ];
  });
}

type Exchange = [ChatMessage, ...ChatMessage[]];

/** Each message, with the tool results that follow it. */
function exchangesIn(messages: ChatMessage[]): Exchange[] {
  const exchanges: Exchange[] = [];
  for (const message of messages) {
    const last = exchanges.at(-1);
    if (last && message.role === 'tool') last.push(message);
    else exchanges.push([message]);
  }
  return exchanges;
}
