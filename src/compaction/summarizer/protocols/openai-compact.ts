import type { ResponsesItem } from '../../../recording/request.js';
import type { ChatMessage } from '../../../text/chat.js';
import { textIn } from '../../message.js';
import { asMessages, type Protocol, pairedCallsIn } from './protocol.js';

function itemsOf(message: ChatMessage, paired: Set<string>): ResponsesItem[] {
  const { role, tool_call_id: id } = message;
  const content = textIn(message);
  if (id && paired.has(id)) return [{ type: 'function_call_output', call_id: id, output: content }];
  const calls = (message.tool_calls ?? []).filter((call) => paired.has(call.id));
  return [
    ...(content === '' ? [] : [{ role: role === 'tool' ? 'assistant' : role, content } as const]),
    ...calls.map(({ id: callId, function: call }) => ({
      type: 'function_call' as const,
      call_id: callId,
      name: call.name,
      arguments: call.arguments,
    })),
  ];
}

export const openaiCompact: Protocol = ({ system, previous, messages }, { model }) => {
  const chat = asMessages(messages);
  const paired = pairedCallsIn(chat);
  const input = [...(previous?.items ?? []), ...chat.flatMap((one) => itemsOf(one, paired))];
  return { use: 'openai-compact', body: { model, instructions: system, input } };
};
