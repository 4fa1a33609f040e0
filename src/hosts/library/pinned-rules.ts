import * as v from 'valibot';
import {
  CHARACTERS_PER_TOKEN,
  charactersInChat,
  isPrompt,
  sum,
  textIn,
  tokensIn,
} from '../../compaction/message.js';
import { chatIn, type Reading } from '../../compaction/shapes/read.js';
import { continues } from '../../compaction/shapes/turns.js';
import { messagesLike } from '../../compaction/shapes/write.js';
import type { Rule } from '../../config/invariant.js';
import { mapping, oneOf } from '../../config/validate.js';
import { assess } from '../../matching/assess.js';
import { searchIn } from '../../matching/registry.js';
import { isKept } from '../../matching/verdict.js';
import {
  type ChatMessage,
  type Compactor,
  type CompactorContext,
  SHAPES,
  type Shape,
} from '../../text/chat.js';
import { UserError } from '../../text/user-error.js';
import { checkArgument, checkMessages, checkRule } from './arguments.js';

const TITLE = 'Standing rules for this conversation\n\n';

const isSystem = ({ chat }: Reading): boolean => chat.every(isPrompt);
const itemOf = ({ instruction }: Rule): string => `- ${instruction.replace(/\s+/g, ' ').trim()}`;
const pinOf = (rules: Rule[]): ChatMessage[] =>
  rules.length === 0 ? [] : [{ role: 'system', content: TITLE + rules.map(itemOf).join('\n') }];
const isPin = (message: ChatMessage): boolean =>
  (message.role === 'system' || message.role === 'user') && textIn(message).startsWith(TITLE);
const tokensOf = (messages: ChatMessage[]): number => tokensIn(charactersInChat(messages));
const optionsSchema = mapping({ shape: v.optional(oneOf(SHAPES)) });

type Write<Item> = (messages: ChatMessage[]) => Item[];

/**
 * Wraps a compactor so that the rules that it loses are put back, once, in one message and within
 * the budget. `shape` is for messages that may not show theirs, such as Anthropic's with only text.
 */
export function withPinnedRules<Item = ChatMessage>(
  compactor: Compactor<Item>,
  invariants: (Rule | string)[],
  options: { shape?: Shape } = {},
): Compactor<Item> {
  const { shape } = checkArgument('options', optionsSchema, options);
  const rules = (
    checkArgument('invariants', v.array(v.unknown()), invariants) as (Rule | string)[]
  ).map((one) => checkRule(typeof one === 'string' ? { id: 'rule', instruction: one } : one));
  const reserve = tokensOf(pinOf(rules));

  return (messages, context) => {
    const { maxTokens } = checkArgument('context', v.object({ maxTokens: v.number() }), context);
    const { size } = context;
    if (reserve > maxTokens) {
      throw new UserError(
        `The rules take ${reserve} tokens, more than the budget of ${maxTokens}.`,
      );
    }
    // Room is left beforehand, because a second call could cost a second summary.
    const smaller: CompactorContext<Item> = {
      ...context,
      maxTokens: maxTokens - reserve,
      size: (size * (maxTokens - reserve)) / maxTokens,
    };
    const given = checkMessages('messages', messages);
    // What is left of an Anthropic conversation may no longer show that it takes no system message.
    const role = chatIn(given).find(isPin)?.role ?? 'system';
    const compacted = compactor(
      given.flatMap((one) => withoutPin(one, rules, (rest) => messagesLike(given, rest, shape))),
      smaller,
    );
    const restore = (kept: Item[]) => {
      if (!Array.isArray(kept)) {
        throw new UserError('The compactor did not return a list of messages.');
      }
      const read = checkMessages('result', kept);
      const write: Write<Item> = (pin) =>
        messagesLike(
          [...read, ...given],
          pin.map((one) => ({ ...one, role })),
          shape,
        );
      return restored(read, rules, maxTokens, write);
    };
    return 'then' in Object(compacted)
      ? Promise.resolve(compacted).then(restore)
      : restore(compacted as Item[]);
  };
}

/** An earlier pin is taken out, but not what an application has added to its message since. */
function withoutPin<Item>(
  { item, chat }: Reading<Item>,
  rules: Rule[],
  write: Write<Item>,
): Item[] {
  const [message] = chat as [ChatMessage];
  if (chat.length > 1 || !isPin(message)) return [item];
  const items = rules.map(itemOf);
  const content = textIn(message)
    .slice(TITLE.length)
    .split('\n')
    .filter((line) => !items.includes(line))
    .join('\n')
    .trim();
  return content === '' ? [] : write([{ ...message, content }]);
}

function restored<Item>(
  compacted: Reading<Item>[],
  rules: Rule[],
  maxTokens: number,
  write: Write<Item>,
): Item[] {
  for (let kept = compacted; ; ) {
    const search = searchIn(
      chatIn(kept).map((message) => ({ origin: 'conversation', text: textIn(message) })),
    );
    const isLost = (rule: Rule) => !isKept(assess(rule, search(rule)).verdict);
    const pin = pinOf(rules.filter(isLost));
    const firstTurn = kept.findIndex((message) => !isSystem(message));
    const shorter =
      pin.length > 0 && firstTurn >= 0
        ? withoutOldest(kept, firstTurn, maxTokens - tokensOf(pin))
        : kept;
    if (shorter.length === kept.length) {
      return kept
        .map(({ item }) => item)
        .toSpliced(firstTurn < 0 ? kept.length : firstTurn, 0, ...write(pin));
    }
    // What was dropped may have held another rule.
    kept = shorter;
  }
}

/**
 * Drops the oldest turns until the rest fits. A tool call goes with its results, and the newest
 * turn and system messages stay.
 */
function withoutOldest<Item>(
  messages: Reading<Item>[],
  firstTurn: number,
  budget: number,
): Reading<Item>[] {
  const startsTurn = messages.map((one, index) => !continues(one, messages[index - 1]));
  const lastTurn = startsTurn.lastIndexOf(true);
  let over = sum(messages, ({ characters }) => characters) - budget * CHARACTERS_PER_TOKEN;
  let end = firstTurn;
  for (; end < lastTurn && (over > 0 || !startsTurn[end]); end++) {
    const message = messages[end] as Reading;
    if (!isSystem(message)) over -= message.characters;
  }
  return messages.filter((message, index) => index >= end || isSystem(message));
}
