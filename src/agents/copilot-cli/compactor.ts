import { charactersIn, type Message } from '../../compaction/message.js';
import { byCharacters, keepEnds } from '../../compaction/session/history.js';
import { type CompactionPolicy, summaryMessage } from '../../compaction/session/policy.js';
import { number } from '../../text/phrases.js';
import { blockInCopilot } from './hook.js';
import { keptLengths, NEWEST_BUDGET, OLDEST_BUDGET } from './kept-messages.js';
import type { Options } from './options.js';

const MAX_TOOL_OUTPUT_BYTES = 20 * 1024;

const isTooLarge = (message: Message): boolean =>
  keepEnds(message, MAX_TOOL_OUTPUT_BYTES, 0, 'bytes') !== message;

export function compactor(given: Options): CompactionPolicy {
  const trigger = Math.floor(given.contextWindow * given.backgroundCompactionThreshold);
  const summary = summaryMessage('user');

  return {
    window: given.contextWindow,
    measure: byCharacters,
    guardBlock: blockInCopilot,
    toolOutput: {
      cut: (message) => (isTooLarge(message) ? { ...message, spans: [] } : message),
      description: `Copilot CLI shows its model no file of over ${number(MAX_TOOL_OUTPUT_BYTES)} bytes at once.`,
    },
    beforeCall(session) {
      if (session.tokens < trigger) return;
      const typed = session.history.filter((one) => one.role === 'user' && one !== summary);
      const lengths = keptLengths(typed.map(charactersIn));
      const kept = typed.flatMap((message, index) => {
        const length = lengths[index] ?? 0;
        return length > 0 ? keepEnds(message, length, 0) : [];
      });
      session.summarize({
        trigger: `${number(trigger)} tokens reached`,
        effect:
          `keeps only the oldest ${number(OLDEST_BUDGET)} and the newest ${number(NEWEST_BUDGET)} ` +
          'characters of user messages, and leaves all else to the summary.',
        next: [...kept, summary],
      });
    },
  };
}
