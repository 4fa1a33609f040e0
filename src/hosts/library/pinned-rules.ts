import * as v from 'valibot';
import { charactersInChat, textIn, tokensIn } from '../../compaction/message.js';
import type { Rule } from '../../config/invariant.js';
import { assess } from '../../matching/assess.js';
import { searchIn } from '../../matching/registry.js';
import { isKept } from '../../matching/verdict.js';
import type { ChatMessage, Compactor, CompactorContext } from '../../text/chat.js';
import { runSync } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import { checkArgument, checkRule } from './arguments.js';

const TITLE = 'Standing rules for this conversation\n\n';

const isSystem = ({ role }: ChatMessage): boolean => role === 'system' || role === 'developer';
const itemOf = ({ instruction }: Rule): string => `- ${instruction.replace(/\s+/g, ' ').trim()}`;
const pinOf = (rules: Rule[]): ChatMessage[] =>
  rules.length === 0 ? [] : [{ role: 'system', content: TITLE + rules.map(itemOf).join('\n') }];
const tokensOf = (messages: ChatMessage[]): number => tokensIn(charactersInChat(messages));

/**
 * Wraps a compactor so that the rules that it loses are put back, once, in one system message and
 * within the budget.
 */
export function withPinnedRules(compactor: Compactor, invariants: (Rule | string)[]): Compactor {
  const rules = (checkArgument('invariants', v.array(v.unknown()), invariants) as (Rule | string)[])
    .map((one) => checkRule(typeof one === 'string' ? { id: 'rule', instruction: one } : one))
    .map(
      (rule): Rule =>
        rule.match === 'embedding' ? { id: rule.id, instruction: rule.instruction } : rule,
    );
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
    const smaller: CompactorContext = {
      ...context,
      maxTokens: maxTokens - reserve,
      size: (size * (maxTokens - reserve)) / maxTokens,
    };
    const compacted = compactor(
      messages.flatMap((message) => withoutPin(message, rules)),
      smaller,
    );
    const restore = (kept: ChatMessage[]) => {
      if (!Array.isArray(kept)) {
        throw new UserError('The compactor did not return a list of messages.');
      }
      return restored(kept, rules, maxTokens);
    };
    return 'then' in Object(compacted)
      ? Promise.resolve(compacted).then(restore)
      : restore(compacted as ChatMessage[]);
  };
}

/** An earlier pin is taken out, but not what an application has added to its message since. */
function withoutPin(message: ChatMessage, rules: Rule[]): ChatMessage[] {
  if (message.role !== 'system' || !textIn(message).startsWith(TITLE)) return [message];
  const items = rules.map(itemOf);
  const content = textIn(message)
    .slice(TITLE.length)
    .split('\n')
    .filter((line) => !items.includes(line))
    .join('\n')
    .trim();
  return content === '' ? [] : [{ ...message, content }];
}

function restored(compacted: ChatMessage[], rules: Rule[], maxTokens: number): ChatMessage[] {
  for (let kept = compacted; ; ) {
    const search = searchIn(
      kept.map((message) => ({ origin: 'conversation', text: textIn(message) })),
    );
    const isLost = (rule: Rule) => !isKept(assess(rule, runSync(search(rule))).verdict);
    const pin = pinOf(rules.filter(isLost));
    const firstTurn = kept.findIndex((message) => !isSystem(message));
    const shorter =
      pin.length > 0 && firstTurn >= 0
        ? withoutOldest(kept, firstTurn, maxTokens - tokensOf(pin))
        : kept;
    if (shorter.length === kept.length) {
      return kept.toSpliced(firstTurn < 0 ? kept.length : firstTurn, 0, ...pin);
    }
    // What was dropped may have held another rule.
    kept = shorter;
  }
}

/**
 * Drops the oldest turns until the rest fits. A tool call goes with its results, and the newest
 * turn and system messages stay.
 */
function withoutOldest(messages: ChatMessage[], firstTurn: number, budget: number): ChatMessage[] {
  const lastTurn = messages.findLastIndex(({ role }) => role !== 'tool');
  let over = tokensOf(messages) - budget;
  let end = firstTurn;
  for (; end < lastTurn && (over > 0 || messages[end]?.role === 'tool'); end++) {
    over -= tokensOf(messages.slice(end, end + 1).filter((message) => !isSystem(message)));
  }
  return messages.filter((message, index) => index >= end || isSystem(message));
}
