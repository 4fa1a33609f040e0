import { cutter, totalLength } from '../../compaction/basic/cut.js';
import { CUTS } from '../../compaction/basic/cuts.js';
import { chatMessagesSchema } from '../../compaction/conversation.js';
import {
  fromChat,
  type Message,
  render,
  spansOf,
  textIn,
  toChat,
  tokensIn,
} from '../../compaction/message.js';
import { sizeSchema } from '../../config/schema.js';
import { BASIC_STRATEGIES } from '../../config/suite.js';
import { oneOf } from '../../config/validate.js';
import type { ChatMessage } from '../../text/chat.js';
import type { Source } from '../../text/source.js';
import { checkArgument } from './arguments.js';

export type BasicStrategy = (typeof BASIC_STRATEGIES)[number];

export interface Compacted {
  compactedText: string;
  messages: ChatMessage[];
  /** Estimated as characters / 4. */
  originalTokens: number;
  compactedTokens: number;
}

/** Cuts a text or a conversation to `size` percent with one of the six basic strategies. */
export function compact(
  input: string | ChatMessage[],
  strategy: BasicStrategy,
  size: number,
): Compacted {
  const cut = CUTS[checkArgument('strategy', oneOf(BASIC_STRATEGIES), strategy)];
  const messages =
    typeof input === 'string'
      ? messagesOf(input)
      : checkArgument('input', chatMessagesSchema, input).map((message) =>
          fromChat(message, { origin: 'conversation', text: textIn(message) }),
        );
  const kept = cutter(cut, messages)(checkArgument('size', sizeSchema, size));
  return {
    compactedText: render(spansOf(kept)),
    messages: kept.map(toChat),
    originalTokens: tokensIn(totalLength(messages)),
    compactedTokens: tokensIn(totalLength(kept)),
  };
}

/** Plain text has no messages, so its paragraphs stand in for them; in one paragraph, its lines or else its sentences. */
function messagesOf(text: string): Message[] {
  const source: Source = { origin: 'conversation', text };
  const gaps = [/\n\n|(?<=\r\n)\r\n/g, /\n/g, /(?<=[.!?]) /g].find(
    (gap) => text.trim().search(gap) >= 0,
  );
  const breaks = gaps ? [...text.matchAll(gaps)] : [];
  const starts = [0, ...breaks.map(({ 0: gap, index }) => index + gap.length)];
  return starts.map((start, index) => ({
    role: 'user',
    spans: [{ source, start, end: breaks[index]?.index ?? text.length }],
  }));
}
