import type { Message } from '../../compaction/message.js';
import { byBytes, keepEnds, tailStart } from '../../compaction/session/history.js';
import { type CompactionPolicy, summaryMessage } from '../../compaction/session/policy.js';
import { number } from '../../text/phrases.js';
import type { Loader } from '../loading/loader.js';
import { type Options, setting } from './options.js';

const DEFAULT_WINDOW_TOKENS = 272_000;
const DEFAULT_TOOL_OUTPUT_TOKENS = 10_000;
const COMPACT_AT = 0.9;
const USER_MESSAGE_TOKENS = { local: 20_000, remote: 64_000 };

/** A token is four bytes, and each end gets half. */
const withoutMiddle = (message: Message, tokens: number): Message =>
  keepEnds(message, tokens * 2, tokens * 2, 'bytes');

export function compactor(loader: Loader, given: Options): CompactionPolicy {
  const window = setting(loader, given, 'model_context_window') ?? DEFAULT_WINDOW_TOKENS;
  const limit = setting(loader, given, 'model_auto_compact_token_limit') ?? window;
  const trigger = Math.min(limit, Math.floor(window * COMPACT_AT));
  const userTokens = given.user_message_max_tokens ?? USER_MESSAGE_TOKENS[given.compaction];
  const toolTokens =
    setting(loader, given, 'tool_output_token_limit') ?? DEFAULT_TOOL_OUTPUT_TOKENS;
  const summary = summaryMessage('user');

  return {
    window,
    measure: byBytes,
    toolOutput: {
      cut: (message) => withoutMiddle(message, toolTokens),
      description: `Codex cuts the middle out of tool output over ${number(toolTokens)} tokens.`,
    },
    beforeCall(session) {
      if (session.tokens < trigger) return;
      const typed = session.history.filter((one) => one.role === 'user' && one !== summary);
      const start = tailStart(typed, userTokens, (message) => session.sizeOf(message));
      const fitting = typed.slice(start);
      const onBoundary = typed
        .slice(Math.max(0, start - 1), start)
        .map((message) => withoutMiddle(message, userTokens - session.measure(fitting)));
      session.summarize({
        trigger: `${number(trigger)} tokens reached`,
        effect:
          `keeps only the newest ${number(userTokens)} tokens of user messages, ` +
          'and leaves all else to the summary.',
        next: [...onBoundary, ...fitting, summary],
      });
    },
  };
}
