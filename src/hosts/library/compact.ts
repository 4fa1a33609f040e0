import { cutter, totalLength } from '../../compaction/basic/cut.js';
import { CUTS } from '../../compaction/basic/cuts.js';
import {
  fromChat,
  type Message,
  render,
  spansOf,
  textIn,
  toChat,
  tokensIn,
} from '../../compaction/message.js';
import type { Reading } from '../../compaction/shapes/read.js';
import { messagesLike } from '../../compaction/shapes/write.js';
import { sizeSchema } from '../../config/schema.js';
import { BASIC_STRATEGIES } from '../../config/suite.js';
import { oneOf } from '../../config/validate.js';
import type { ChatMessage } from '../../text/chat.js';
import { runsOf } from '../../text/groups.js';
import type { Source } from '../../text/source.js';
import { checkArgument, checkMessages } from './arguments.js';

export type BasicStrategy = (typeof BASIC_STRATEGIES)[number];

export interface Compacted<Item = ChatMessage> {
  compactedText: string;
  /** In the shape that was given. A message that is kept whole is the same object. */
  messages: Item[];
  /** Estimated as characters / 4. */
  originalTokens: number;
  compactedTokens: number;
}

/** Cuts a text or a conversation to `size` percent with one of the six basic strategies. */
export function compact<Item = ChatMessage>(
  input: string | Item[],
  strategy: BasicStrategy,
  size: number,
): Compacted<Item> {
  const cut = CUTS[checkArgument('strategy', oneOf(BASIC_STRATEGIES), strategy)];
  const given = typeof input === 'string' ? [] : checkMessages('input', input);
  const owners = new Map(
    given.flatMap((reading) =>
      reading.chat.map(
        (one) => [fromChat(one, { origin: 'conversation', text: textIn(one) }), reading] as const,
      ),
    ),
  );
  const messages = typeof input === 'string' ? messagesOf(input) : [...owners.keys()];
  const kept = cutter(cut, messages)(checkArgument('size', sizeSchema, size));
  return {
    compactedText: render(spansOf(kept)),
    messages: itemsOf(kept, owners, given),
    originalTokens: tokensIn(totalLength(messages)),
    compactedTokens: tokensIn(totalLength(kept)),
  };
}

function itemsOf<Item>(
  kept: Message[],
  owners: Map<Message, Reading<Item>>,
  given: Reading<Item>[],
): Item[] {
  const indexes = new Map<Reading | undefined, number>(given.map((one, index) => [one, index]));
  return runsOf(kept, (message) => String(indexes.get(owners.get(message)))).flatMap((run) => {
    const owner = owners.get(run[0]);
    return owner?.chat.length === run.length ? [owner.item] : messagesLike(given, run.map(toChat));
  });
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
