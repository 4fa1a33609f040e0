import type { ChatMessage, Shape, ToolCall } from '../../text/chat.js';
import { runsOf } from '../../text/groups.js';
import { textIn } from '../message.js';
import { inFormOf, TYPE_OF_ROLE } from './langchain.js';
import type { Fields } from './parts.js';
import type { Reading } from './read.js';

interface Turn {
  role: ChatMessage['role'];
  text: string;
  calls: ToolCall[];
  /** For a tool's result: its call. */
  id: string;
  name: string;
}

/** A model can write arguments that are not JSON, and a custom tool takes any text. */
function inputOf({ function: call }: ToolCall): unknown {
  try {
    return JSON.parse(call.arguments);
  } catch {
    return { input: call.arguments };
  }
}

const withCalls = ({ text, calls }: Turn, partOf: (call: ToolCall) => Fields) =>
  calls.length === 0 ? text : [...(text ? [{ type: 'text', text }] : []), ...calls.map(partOf)];

const withoutDeveloper = ({ role }: Turn) => (role === 'developer' ? 'system' : role);

const withCallItems = ({ text, calls }: Turn, message: Fields, idKey: string): Fields[] => [
  ...(text || calls.length === 0 ? [message] : []),
  ...calls.map(({ id, function: call }) => ({ type: 'function_call', [idKey]: id, ...call })),
];

const WRITERS: Record<Exclude<Shape, 'openai-chat'>, (turn: Turn) => Fields[]> = {
  'openai-responses': (turn) =>
    turn.role === 'tool'
      ? [{ type: 'function_call_output', call_id: turn.id, output: turn.text }]
      : withCallItems(turn, { type: 'message', role: turn.role, content: turn.text }, 'call_id'),
  'openai-agents'(turn) {
    const { role, text, id, name } = turn;
    const status = 'completed';
    if (role === 'tool') {
      const output = { type: 'text', text };
      return [{ type: 'function_call_result', callId: id, name, status, output }];
    }
    const body =
      role === 'assistant'
        ? { status, content: [{ type: 'output_text', text }] }
        : { content: text };
    return withCallItems(
      turn,
      { type: 'message', role: withoutDeveloper(turn), ...body },
      'callId',
    );
  },
  // Anthropic takes its system prompt beside the messages.
  anthropic: (turn) => [
    {
      role: turn.role === 'assistant' ? 'assistant' : 'user',
      content:
        turn.role === 'tool'
          ? [{ type: 'tool_result', tool_use_id: turn.id, content: turn.text }]
          : withCalls(turn, (call) => ({
              type: 'tool_use',
              id: call.id,
              name: call.function.name,
              input: inputOf(call),
            })),
    },
  ],
  'ai-sdk'(turn) {
    const { role, text: value, id: toolCallId, name: toolName } = turn;
    const content =
      role === 'tool'
        ? [{ type: 'tool-result', toolCallId, toolName, output: { type: 'text', value } }]
        : withCalls(turn, (call) => ({
            type: 'tool-call',
            toolCallId: call.id,
            toolName: call.function.name,
            input: inputOf(call),
          }));
    return [{ role: withoutDeveloper(turn), content }];
  },
  langchain({ role, text, calls, id }) {
    const listed = calls.map((call) => ({
      type: 'tool_call',
      id: call.id,
      name: call.function.name,
      args: inputOf(call),
    }));
    return [
      {
        type: TYPE_OF_ROLE[role],
        content: text,
        ...(role === 'tool' && { tool_call_id: id }),
        ...(calls.length > 0 && { tool_calls: listed }),
      },
    ];
  },
};

/** As JSON. `known` has the calls that results among `messages` may answer. */
export function inShape(shape: Shape, messages: ChatMessage[], known = messages): unknown[] {
  if (shape === 'openai-chat') return messages;
  const names = new Map(
    known
      .flatMap(({ tool_calls }) => tool_calls ?? [])
      .map((call) => [call.id, call.function.name]),
  );
  const write = (message: ChatMessage) => {
    const { role, tool_calls: calls, tool_call_id: id } = message;
    const answers = { id: id ?? '', name: names.get(id ?? '') ?? '' };
    return WRITERS[shape]({ role, text: textIn(message), calls: calls ?? [], ...answers });
  };
  if (shape !== 'anthropic') return messages.flatMap(write);
  // The results of parallel calls go back in one message.
  return runsOf(messages, ({ role }) => role).flatMap((run) => {
    const written = run.flatMap(write);
    const content = written.flatMap((one) => one.content);
    return run[0].role === 'tool' ? { role: 'user', content } : written;
  });
}

/** Text parts are the same in both of OpenAI's newer shapes, so only a call tells them apart. */
const SUREST_FIRST: Shape[] = [
  'langchain',
  'ai-sdk',
  'anthropic',
  'openai-responses',
  'openai-agents',
];

const shapeOf = (readings: readonly Reading[]): Shape =>
  SUREST_FIRST.find((shape) => readings.some((one) => one.shape === shape)) ?? 'openai-chat';

/** New messages that can stand among the user's own. Give `shape` if those may not show it. */
export function messagesLike<Item>(
  own: readonly Reading<Item>[],
  messages: ChatMessage[],
  shape = shapeOf(own),
): Item[] {
  const written = inShape(shape, messages, [...own.flatMap(({ chat }) => chat), ...messages]);
  const samples = own.map(({ item }) => item);
  const inForm = (one: unknown) => (shape === 'langchain' ? inFormOf(samples, one as Fields) : one);
  return written.map(inForm) as Item[];
}
