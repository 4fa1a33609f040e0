import { charactersIn, type Message } from '../../compaction/message.js';
import { tailStart } from '../../compaction/session/history.js';
import {
  type CompactionPolicy,
  type MessageCut,
  summaryMessage,
} from '../../compaction/session/policy.js';
import { number } from '../../text/phrases.js';
import type { Options } from './options.js';

const CHARACTERS_PER_TOKEN = 3;
const INPUT_SHARE_OF_WINDOW = 0.9;
const COMPACT_AT = 0.9;

/** It means to show 2,000 characters, but its own tools answer in a form that it renders as nothing. */
const WITHOUT_TOOL_OUTPUT: MessageCut = {
  cut: (message) => (message.role === 'tool' ? { ...message, spans: [] } : message),
  description: 'shows the summarizer none of the tool output.',
};

const measure = (message: Message): number =>
  Math.ceil(charactersIn(message) / CHARACTERS_PER_TOKEN);

export function compactor(given: Options): CompactionPolicy {
  const { contextWindow, maxInputTokens, preserveRecentTokens } = given;
  const limit = Math.min(maxInputTokens ?? contextWindow * INPUT_SHARE_OF_WINDOW, contextWindow);
  const trigger = Math.floor(limit * COMPACT_AT);
  const summary = summaryMessage('user');

  return {
    window: contextWindow,
    measure,
    beforeCall(session) {
      if (session.tokens < trigger) return;
      const start = cutIndex(session.history, preserveRecentTokens, summary);
      const hasNewText = session.history.slice(0, start).some((message) => message !== summary);
      if (!hasNewText) return;
      session.summarize({
        trigger: `${number(trigger)} tokens reached`,
        effect: `keeps the newest ${number(preserveRecentTokens)} tokens and leaves the rest to the summary.`,
        next: [summary, ...session.history.slice(start)],
        shown: WITHOUT_TOOL_OUTPUT,
      });
    },
  };
}

/** The tail takes in the message that fills it, the latest typed turn, and each result's call. */
function cutIndex(history: Message[], tokens: number, summary: Message): number {
  const filled = Math.max(0, tailStart(history, tokens, measure) - 1);
  const typed = history.findLastIndex((message) => message.role === 'user' && message !== summary);
  let start = typed > 0 ? Math.min(filled, typed) : filled;
  while (history[start]?.role === 'tool') start--;
  return Math.max(0, start);
}
