import type { ResponsesItem } from '../../../recording/request.js';
import type { ChatMessage } from '../../../text/chat.js';
import { textIn } from '../../message.js';
import { asMessages, type Protocol } from './protocol.js';
import { withPairedCalls } from './tool-calls.js';

function itemsOf(message: ChatMessage): ResponsesItem[] {
  const { role, tool_call_id: id } = message;
  const content = textIn(message);
  if (id) return [{ type: 'function_call_output', call_id: id, output: content }];
  const calls = message.tool_calls ?? [];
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
  const chat = withPairedCalls(asMessages(messages));
  const input = [...(previous?.items ?? []), ...chat.flatMap(itemsOf)];
  return { use: 'openai-compact', body: { model, instructions: system, input } };
};
