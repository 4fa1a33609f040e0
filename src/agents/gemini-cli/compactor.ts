import { callLength, charactersIn, type Message, sum } from '../../compaction/message.js';
import { keepEnds, nthNewest, tailStart } from '../../compaction/session/history.js';
import { type CompactionPolicy, summaryMessage } from '../../compaction/session/policy.js';
import type { Session } from '../../compaction/session/session.js';
import { fraction } from '../../config/options.js';
import { number } from '../../text/phrases.js';
import { lengthOf, type Span, textOf } from '../../text/source.js';
import type { Loader } from '../loading/loader.js';
import { configsOf, type Options } from './options.js';

const DEFAULT_THRESHOLD = 0.5;
const TOKENS_PER_CHARACTER = { ascii: 0.25, other: 1.5 };
const MAX_ESTIMATED_LENGTH = 100_000;
const TOOL_RESULT_HEAD = 0.2;

export function compactor(loader: Loader, given: Options): CompactionPolicy {
  const threshold =
    given.compressionThreshold ??
    loader.settings.get(configsOf(loader), 'model.compressionThreshold', fraction) ??
    DEFAULT_THRESHOLD;
  const trigger = Math.floor(given.contextWindow * threshold);
  const { toolProtectionThreshold: protect, minPrunableTokens: minimum } = given;
  const keptPercent = Math.round(given.preserveThreshold * 100);
  const masking = {
    trigger: 'tool output masking',
    effect: `masks tool output beyond the newest ${number(protect)} tokens, unsummarized.`,
  };
  return {
    window: given.contextWindow,
    measure,
    beforeCall(session) {
      if (session.tokens >= trigger) {
        session.summarize({
          trigger: `${number(trigger)} tokens reached`,
          effect:
            `keeps the newest ${keptPercent}% of the history ` +
            'and leaves the rest to the summary.',
          next: [summaryMessage('user'), ...keptTail(session, given)],
        });
      }
      session.clearOldToolOutput({ until: session.history.length - 1, protect, minimum }, masking);
    },
  };
}

/** The newest part of the history, in which tool results beyond a budget lose their middle. */
function keptTail(session: Session, given: Options): Message[] {
  const { history } = session;
  const toolTokensOf = (message: Message) =>
    message.role === 'tool' ? session.sizeOf(message) : 0;
  const withinBudget = tailStart(history, given.toolResultTokenBudget, toolTokensOf);
  const start = splitPoint(history, 1 - given.preserveThreshold);
  const head = given.toolResultMaxChars * TOOL_RESULT_HEAD;
  const tail = given.toolResultMaxChars * (1 - TOOL_RESULT_HEAD);
  return history.slice(start).map((message, index) => {
    const isOldToolResult = message.role === 'tool' && start + index < withinBudget;
    return isOldToolResult ? keepEnds(message, head, tail) : message;
  });
}

/** The first user message that has `share` of the characters before it, or else the last one. */
function splitPoint(history: Message[], share: number): number {
  let left = sum(history, charactersIn) * share;
  for (const [index, message] of history.entries()) {
    if (left <= 0 && message.role === 'user') return index;
    left -= charactersIn(message);
  }
  return nthNewest(history, 'user', 1);
}

function tokensOf(span: Span): number {
  const countsAsAscii = span.source.origin === 'generated' || lengthOf(span) > MAX_ESTIMATED_LENGTH;
  const other = countsAsAscii ? 0 : textOf(span).replace(/\p{ASCII}+/gu, '').length;
  return (lengthOf(span) - other) * TOKENS_PER_CHARACTER.ascii + other * TOKENS_PER_CHARACTER.other;
}

const measure = (message: Message): number =>
  Math.floor(sum(message.spans, tokensOf) + callLength(message) * TOKENS_PER_CHARACTER.ascii);
