// The one place that reads a user's messages, whichever framework wrote them.
import * as v from 'valibot';
import { isMapping } from '../../config/validate.js';
import { type ChatMessage, ROLES, type Role, type Shape } from '../../text/chat.js';
import { quote } from '../../text/phrases.js';
import { suggest } from '../../text/user-error.js';
import { charactersInChat, SEPARATOR, sum } from '../message.js';
import { unwrapLangChain } from './langchain.js';
import {
  asText,
  callOf,
  type Fields,
  type Part,
  type Path,
  partsOf,
  resultOf,
  UnknownMessage,
} from './parts.js';

/** One entry of a user's list of messages. */
export interface Reading<Item = unknown> {
  item: Item;
  /** One or more. A tool's result is always a `tool` message, so `user` has only what was typed. */
  chat: ChatMessage[];
  /** The room that it takes, without images, sound and binary files. */
  characters: number;
  /** Unset for a plain `{ role, content }`, which every framework takes. */
  shape?: Shape;
}

const KNOWN =
  'Give messages of OpenAI chat or Responses, the Agents SDK, Anthropic, the AI SDK or LangChain.';

interface Content {
  role: Role;
  parts: Part[];
}

function read(item: unknown): Reading {
  if (!isMapping(item)) throw new UnknownMessage(`Expected a message. ${KNOWN}`, []);
  const { role, parts } = contentOf(item);
  const chat = chatOf(role, parts);
  const characters = charactersInChat(chat) + sum(parts, ({ aside = '' }) => aside.length);
  return { item, chat, characters, shape: parts.find(({ shape }) => shape)?.shape };
}

function contentOf(item: Fields): Content {
  const wrapped = unwrapLangChain(item);
  if (wrapped && item.role === undefined) {
    const { role, fields, path } = wrapped;
    return { role, parts: [{ shape: 'langchain' }, ...partsOfMessage(role, fields, path)] };
  }
  if (item.role === undefined && typeof item.type === 'string' && item.type !== 'message')
    return responsesItem(item.type, item);
  const role = roleOf(item.role);
  return { role, parts: partsOfMessage(role, item, []) };
}

function roleOf(written: unknown): Role {
  if (typeof written !== 'string')
    throw new UnknownMessage(`\`role\` is missing. ${KNOWN}`, ['role']);
  const name = written.trim().toLowerCase();
  const role = name === 'function' ? 'tool' : ROLES.find((one) => one === name);
  if (role) return role;
  throw new UnknownMessage(`Unknown value ${quote(written)}. ${suggest(name, ROLES)}`, ['role']);
}

function partsOfMessage(role: Role, fields: Fields, path: Path): Part[] {
  const { content, tool_calls: listed, function_call: only, tool_call_id: id } = fields;
  if (fields.parts !== undefined) {
    const advice = "For the AI SDK's UI messages, call `convertToModelMessages` first.";
    throw new UnknownMessage(`A message with \`parts\` is not read. ${KNOWN} ${advice}`, path);
  }
  const calls = listed ?? (only ? [{ function: only }] : []);
  if (!Array.isArray(calls)) throw new UnknownMessage('Expected a list.', [...path, 'tool_calls']);
  if (content === undefined && calls.length === 0)
    throw new UnknownMessage(`\`content\` is missing. ${KNOWN}`, path);
  if (role === 'tool' && typeof id === 'string') return [{ result: resultOf(id, content) }];
  return [
    ...partsOf(content, [...path, 'content']),
    ...calls.map((call, index) => listedCall(call, [...path, 'tool_calls', index])),
    { aside: asText(fields.reasoning_content ?? '') },
  ];
}

/** OpenAI nests a call's name and input, and LangChain does not. */
function listedCall(call: unknown, path: Path): Part {
  const inner = isMapping(call) && (call.function ?? call.custom ?? call);
  if (!isMapping(call) || !isMapping(inner) || typeof inner.name !== 'string')
    throw new UnknownMessage('Expected a tool call with a `name`.', path);
  const input = inner.arguments ?? inner.input ?? inner.args;
  return { call: callOf(call.id, inner.name, input), shape: 'openai-chat' };
}

/** The Responses API and the Agents SDK have an item of its own for all that is not a message. */
function responsesItem(type: string, item: Fields): Content {
  const { type: _, id, call_id, callId, name, status, providerData, ...rest } = item;
  const shape = callId === undefined ? 'openai-responses' : 'openai-agents';
  const key = call_id ?? callId ?? id;
  if (/(?:_output|_call_result|_approval_response)$/.test(type))
    return { role: 'tool', parts: [{ result: resultOf(key, rest.output ?? rest), shape }] };
  if (/^program$|(?:_call|_approval_request|_list_tools)$/.test(type)) {
    const { arguments: input, result, ...more } = rest;
    // A hosted tool has its output in the call, and an image generator's `result` is the image.
    const call = callOf(key, name ?? type, input ?? more);
    const aside = input === undefined ? '' : asText(more.output ?? '');
    return { role: 'assistant', parts: [{ call, aside, shape }] };
  }
  if (type === 'reasoning' || type === 'compaction') {
    const aside = textInLists([rest.summary, rest.content, rest.rawContent]);
    return { role: 'assistant', parts: [{ aside }] };
  }
  throw new UnknownMessage(`Unknown kind of message ${quote(type)}. ${KNOWN}`, ['type']);
}

const textInLists = (lists: unknown[]): string =>
  lists
    .flat()
    .map((part) => (isMapping(part) ? asText(part.text) : ''))
    .join('');

function chatOf(role: Role, parts: Part[]): ChatMessage[] {
  const content = parts.flatMap(({ text }) => text ?? []).join(SEPARATOR);
  const results = parts.flatMap(({ result }) => result ?? []);
  // LangChain lists a call both among the parts and under `tool_calls`.
  const calls = new Map(
    parts.flatMap(({ call }) => (call ? [[call.id || call, call] as const] : [])),
  );
  if (content === '' && calls.size === 0 && results.length > 0) return results;
  const own = { role, content, ...(calls.size > 0 && { tool_calls: [...calls.values()] }) };
  return role === 'assistant' ? [own, ...results] : [...results, own];
}

export const messageSchema = v.pipe(
  v.unknown(),
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }): Reading => {
    try {
      return read(value);
    } catch (error) {
      if (!(error instanceof UnknownMessage)) throw error;
      const [first, ...others] = error.path.map(
        (key): v.UnknownPathItem => ({
          type: 'unknown',
          origin: 'value',
          input: value,
          key,
          value,
        }),
      );
      addIssue({ message: error.message, path: first && [first, ...others] });
      return NEVER;
    }
  }),
);

export const messagesSchema = v.array(messageSchema, 'Expected a list of messages.');

export const chatIn = (readings: Reading[]): ChatMessage[] => readings.flatMap(({ chat }) => chat);

/** Messages of any shape, as OpenAI chat messages. */
export const asChatSchema = v.pipe(messagesSchema, v.transform(chatIn));
