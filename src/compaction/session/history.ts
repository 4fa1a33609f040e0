import { lengthOf, type Span, textOf } from '../../text/source.js';
import {
  CHARACTERS_PER_TOKEN,
  callLength,
  charactersIn,
  generated,
  type Message,
  sum,
} from '../message.js';

export const byCharacters = (message: Message): number =>
  Math.ceil(charactersIn(message) / CHARACTERS_PER_TOKEN);

/** Generated work is ASCII, and there can be millions of tokens of it. */
const bytesOf = (span: Span): number =>
  span.source.origin === 'generated' ? lengthOf(span) : Buffer.byteLength(textOf(span));

export const byBytes = (message: Message): number =>
  Math.ceil((sum(message.spans, bytesOf) + callLength(message)) / 4);

/** The index from which the newest messages fit in `budget`. */
export function tailStart(
  messages: readonly Message[],
  budget: number,
  sizeOf: (message: Message) => number,
): number {
  let left = budget;
  return (
    messages.findLastIndex((message) => {
      left -= sizeOf(message);
      return left < 0;
    }) + 1
  );
}

/** The first index at or after `from` that does not part a tool result from its call. */
export function pastToolResults(messages: readonly Message[], from: number): number {
  let index = Math.max(0, from);
  while (messages[index]?.role === 'tool') index++;
  return index;
}

/** The index of the `nth` newest message with this role, or 0 if there are fewer. */
export function nthNewest(
  messages: readonly Message[],
  role: Message['role'],
  nth: number,
): number {
  let seen = 0;
  return Math.max(
    0,
    messages.findLastIndex((message) => message.role === role && ++seen === nth),
  );
}

export type Unit = 'characters' | 'bytes';

/** The text of some spans up to a length, from one end. */
export function take(
  spans: readonly Span[],
  length: number,
  end: 'first' | 'last',
  unit: Unit = 'characters',
): Span[] {
  const taken: Span[] = [];
  let left = Math.floor(length);
  for (const span of end === 'first' ? spans : spans.toReversed()) {
    if (left <= 0) break;
    const size = unit === 'bytes' ? bytesOf(span) : lengthOf(span);
    const isAscii = size === lengthOf(span);
    const fitting = size > left && !isAscii ? charactersWithin(span, left, end) : left;
    const characters = size <= left ? lengthOf(span) : fitting;
    taken.push(
      end === 'first'
        ? { ...span, end: span.start + characters }
        : { ...span, start: span.end - characters },
    );
    left -= size;
  }
  return end === 'first' ? taken : taken.reverse();
}

function charactersWithin(span: Span, bytes: number, end: 'first' | 'last'): number {
  const all = Buffer.from(textOf(span));
  return (end === 'first' ? all.subarray(0, bytes) : all.subarray(-bytes))
    .toString()
    .replace(/^\ufffd+|\ufffd+$/g, '').length;
}

/** The message with its middle cut out, or the same message if it is short enough. */
export function keepEnds(
  message: Message,
  head: number,
  tail: number,
  unit: Unit = 'characters',
): Message {
  if (sum(message.spans, unit === 'bytes' ? bytesOf : lengthOf) <= head + tail) return message;
  return {
    ...message,
    spans: [
      ...take(message.spans, head, 'first', unit),
      ...take(message.spans, tail, 'last', unit),
    ],
  };
}

const CLEARED_RESULT: Message = {
  role: 'tool',
  spans: [generated('[Old tool result content cleared]')],
};

export const cleared = (): Message => CLEARED_RESULT;

export const isLiveToolResult = (message: Message): boolean =>
  message.role === 'tool' && message !== CLEARED_RESULT;
