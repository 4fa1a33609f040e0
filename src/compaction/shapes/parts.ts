import { isMapping } from '../../config/validate.js';
import type { ChatMessage, Shape, ToolCall } from '../../text/chat.js';
import { quote } from '../../text/phrases.js';
import { SEPARATOR } from '../message.js';

export type Path = (string | number)[];
export type Fields = Record<string, unknown>;

/** Text that cannot be read would count as empty, and so as fitting any budget. */
export class UnknownMessage extends Error {
  constructor(
    message: string,
    readonly path: Path,
  ) {
    super(message);
  }
}

/** One thing that a message holds. `shape` is set if only that framework writes it so. */
export interface Part {
  text?: string;
  call?: ToolCall;
  result?: ChatMessage;
  /** Reasoning, attached documents and the like: it takes room, and is nobody's message. */
  aside?: string;
  shape?: Shape;
}

export const asText = (value: unknown): string =>
  typeof value === 'string' ? value : (JSON.stringify(value) ?? '');

export const callOf = (id: unknown, name: unknown, input: unknown): ToolCall => ({
  id: asText(id),
  type: 'function',
  function: { name: asText(name), arguments: asText(input) },
});

export const resultOf = (id: unknown, output: unknown): ChatMessage => ({
  role: 'tool',
  content: outputText(output),
  tool_call_id: asText(id),
});

const MEDIA = /^(?:input_)?(?:image|audio|video|file|media|computer_screenshot)(?:[-_]\w+)*$/;

/** A tool may return anything, and what is not text reaches the model as JSON. */
function outputText(output: unknown): string {
  if (Array.isArray(output)) return output.map(outputText).filter(Boolean).join(SEPARATOR);
  if (!isMapping(output) || typeof output.type !== 'string') return asText(output ?? '');
  if (MEDIA.test(output.type)) return '';
  if (/^(?:text|input_text|error-text|content)$/.test(output.type))
    return outputText(output.text ?? output.value ?? asText(output));
  return asText(/^(?:error-)?json$/.test(output.type) ? output.value : output);
}

function said(text: unknown, path: Path, shape?: Shape): Part {
  if (typeof text !== 'string') throw new UnknownMessage('This part has no text.', path);
  return { text, shape };
}

const PARTS: [type: RegExp, read: (part: Fields, path: Path) => Part][] = [
  [/^text$/, ({ text }, path) => said(text, path)],
  [/^refusal$/, ({ refusal }, path) => said(refusal, path)],
  [/^(?:in|out)put_text$/, ({ text }, path) => said(text, path, 'openai-agents')],
  [/^compaction$/, ({ content }, path) => said(content ?? '', path, 'anthropic')],
  [
    /^tool-call$/,
    ({ toolCallId, toolName, input, args }) => ({
      call: callOf(toolCallId, toolName, input ?? args),
      shape: 'ai-sdk',
    }),
  ],
  [
    /^tool-result$/,
    ({ toolCallId, output, result }) => ({
      result: resultOf(toolCallId, output ?? result),
      shape: 'ai-sdk',
    }),
  ],
  [/^tool-approval-/, () => ({ shape: 'ai-sdk' })],
  [/tool_use$/, ({ id, name, input }) => ({ call: callOf(id, name, input), shape: 'anthropic' })],
  [
    /tool_result$/,
    ({ tool_use_id, content }) => ({ result: resultOf(tool_use_id, content), shape: 'anthropic' }),
  ],
  [/tool_call$/, ({ id, name, args }) => ({ call: callOf(id, name, args) })],
  [
    /^server_tool_(?:call_)?result$/,
    ({ tool_call_id, output }) => ({ result: resultOf(tool_call_id, output) }),
  ],
  [/^(?:redacted_)?thinking$/, ({ thinking }) => ({ aside: asText(thinking), shape: 'anthropic' })],
  [/^(?:reasoning|text-plain)$/, ({ text, reasoning }) => ({ aside: asText(text ?? reasoning) })],
  [
    /^(?:document|search_result|container_upload)$/,
    ({ source, content }) => {
      const isBinary = isMapping(source) && source.type === 'base64';
      return { aside: isBinary ? '' : asText(content ?? source), shape: 'anthropic' };
    },
  ],
  [MEDIA, ({ source }) => ({ shape: isMapping(source) ? 'anthropic' : undefined })],
];

export function partsOf(content: unknown, path: Path): Part[] {
  if (content === null || content === undefined) return [];
  if (typeof content === 'string') return [{ text: content }];
  if (!Array.isArray(content)) throw new UnknownMessage('Expected text or a list of parts.', path);
  return content.map((part: unknown, index) => {
    if (typeof part === 'string') return { text: part };
    const at = [...path, index];
    if (!isMapping(part) || typeof part.type !== 'string')
      throw new UnknownMessage('Expected a part with a `type`.', at);
    const { type } = part;
    const [, read] = PARTS.findLast(([pattern]) => pattern.test(type)) ?? [];
    if (!read) throw new UnknownMessage(`Unknown kind of part ${quote(type)}.`, [...at, 'type']);
    return read(part, at);
  });
}
