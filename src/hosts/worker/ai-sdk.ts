import type { ChatMessage, Compactor } from '../../text/chat.js';
import { type Load, loadPackage } from './load.js';

type ModelPart =
  | { type: 'text'; text: string }
  | { type: 'tool-call'; toolCallId: string; toolName: string; input: string }
  | {
      type: 'tool-result';
      toolCallId: string;
      toolName: string;
      output: { type: 'text'; value: string };
    };

interface ModelMessage {
  role: ChatMessage['role'];
  content: string | ModelPart[];
}

function toModel(messages: ChatMessage[]): ModelMessage[] {
  const toolNames = new Map(
    messages
      .flatMap(({ tool_calls }) => tool_calls ?? [])
      .map((call) => [call.id, call.function.name]),
  );
  return messages.map(({ role, content, tool_calls: calls, tool_call_id }): ModelMessage => {
    const text = String(content ?? '');
    const toolCallId = tool_call_id ?? '';
    if (role === 'tool') {
      return {
        role,
        content: [
          {
            type: 'tool-result',
            toolCallId,
            toolName: toolNames.get(toolCallId) ?? '',
            output: { type: 'text', value: text },
          },
        ],
      };
    }
    if (!calls) return { role: role === 'developer' ? 'system' : role, content: text };
    const parts = calls.map(
      ({ id, function: call }): ModelPart => ({
        type: 'tool-call',
        toolCallId: id,
        toolName: call.name,
        input: call.arguments,
      }),
    );
    return { role, content: text === '' ? parts : [{ type: 'text', text }, ...parts] };
  });
}

function textIn(part: ModelPart): string {
  if (part.type === 'text') return part.text;
  return part.type === 'tool-result' ? part.output.value : '';
}

function toChat({ role, content }: ModelMessage): ChatMessage {
  if (typeof content === 'string') return { role, content };
  const calls = content.filter((part) => part.type === 'tool-call');
  return {
    role,
    content: content.map(textIn).join(''),
    tool_call_id: content.find((part) => part.type === 'tool-result')?.toolCallId,
    tool_calls:
      calls.length > 0
        ? calls.map((call) => ({
            id: call.toolCallId,
            type: 'function',
            function: { name: call.toolName, arguments: call.input },
          }))
        : undefined,
  };
}

export async function aiSdkPrune(load: Load): Promise<Compactor> {
  const { pruneMessages } = await loadPackage<{ pruneMessages(options: object): ModelMessage[] }>(
    load,
    'ai',
    'ai',
  );
  return (messages, { options }) =>
    pruneMessages({ ...options, messages: toModel(messages) }).map(toChat);
}
