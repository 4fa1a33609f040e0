import type { ChatMessage, Role, ToolCall } from '../text/chat.js';
import { lengthOf, type Source, type Span, textOf, whole } from '../text/source.js';

/** A message whose text remembers where it came from. */
export interface Message {
  role: Role;
  spans: Span[];
  toolCalls?: ToolCall[];
  toolCallId?: string;
}

export const SEPARATOR = '\n\n';
export const CHARACTERS_PER_TOKEN = 4;

export const tokensIn = (characters: number): number =>
  Math.ceil(characters / CHARACTERS_PER_TOKEN);

export const sum = <Item>(items: readonly Item[], measure: (item: Item) => number): number =>
  items.reduce((total, item) => total + measure(item), 0);

export const generated = (text: string): Span => whole({ origin: 'generated', text });

export const spansOf = (messages: readonly Message[]): Span[] =>
  messages.flatMap((message) => message.spans);

const isGiven = ({ source }: Span): boolean => source.origin !== 'generated';

export const hasGivenText = ({ spans }: Message): boolean => spans.some(isGiven);

/** All but the generated work. */
export const givenText = (messages: readonly Message[]): Span[] =>
  spansOf(messages.filter(hasGivenText)).filter(isGiven);

export const sourcesOf = (spans: readonly Span[]): Source[] => [
  ...new Set(spans.map((span) => span.source)),
];

export const callLength = ({ toolCalls = [] }: Message): number =>
  sum(toolCalls, (call) => call.function.name.length + call.function.arguments.length);

export const charactersIn = (message: Message): number =>
  sum(message.spans, lengthOf) + callLength(message);

export const charactersInChat = (messages: readonly ChatMessage[]): number =>
  sum(messages, (chat) =>
    charactersIn(fromChat(chat, { origin: 'generated', text: textIn(chat) })),
  );

export const messageIfAny = (role: Role, spans: Span[]): Message[] =>
  spans.length > 0 ? [{ role, spans }] : [];

export const isPrompt = ({ role }: { role: Role }): boolean =>
  role === 'system' || role === 'developer';

/** The system and developer messages that open a conversation, and all that follows. */
export function splitPrompt(messages: Message[]): { prompt: Message[]; turns: Message[] } {
  const firstTurn = messages.findIndex((message) => !isPrompt(message));
  const end = firstTurn < 0 ? messages.length : firstTurn;
  return { prompt: messages.slice(0, end), turns: messages.slice(end) };
}

/**
 * Neighbours in one source are joined as they were. Anything else is set apart, so that no new
 * sentence forms.
 */
export function render(spans: readonly Span[]): string {
  return spans
    .map((span, index) => {
      const before = spans[index - 1];
      if (!before) return textOf(span);
      const gapLength = span.start - before.end;
      const isClose =
        before.source === span.source && gapLength >= 0 && gapLength <= SEPARATOR.length;
      const gap = isClose ? span.source.text.slice(before.end, span.start) : SEPARATOR;
      return (gap.trim() === '' ? gap : SEPARATOR) + textOf(span);
    })
    .join('');
}

export function textIn({ content }: ChatMessage): string {
  if (!Array.isArray(content)) return content ?? '';
  return content.flatMap((part) => part.text ?? []).join(SEPARATOR);
}

export function fromChat(message: ChatMessage, source: Source): Message {
  const spans = source.text === '' ? [] : [whole(source)];
  return {
    role: message.role,
    spans,
    toolCalls: message.tool_calls ?? undefined,
    toolCallId: message.tool_call_id ?? undefined,
  };
}

export function toChat({
  role,
  spans,
  toolCalls,
  toolCallId,
}: Message): ChatMessage & { content: string } {
  return {
    role,
    content: render(spans),
    ...(toolCalls && { tool_calls: toolCalls }),
    ...(toolCallId !== undefined && { tool_call_id: toolCallId }),
  };
}

export function toolExchange(id: string, name: string, input: object, output: Span[]): Message[] {
  const call: ToolCall = {
    id,
    type: 'function',
    function: { name, arguments: JSON.stringify(input) },
  };
  return [
    { role: 'assistant', spans: [], toolCalls: [call] },
    { role: 'tool', spans: output, toolCallId: id },
  ];
}
