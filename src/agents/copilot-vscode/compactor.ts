import { byCharacters, nthNewest } from '../../compaction/session/history.js';
import { type CompactionPolicy, summaryMessage } from '../../compaction/session/policy.js';
import { number } from '../../text/phrases.js';
import type { Loader } from '../loading/loader.js';
import type { Options } from './options.js';

export function compactor(_: Loader, given: Options): CompactionPolicy | undefined {
  const { maxPromptTokens, compactionThreshold } = given;
  if (maxPromptTokens === undefined) return undefined;
  const trigger = Math.floor(maxPromptTokens * compactionThreshold);
  return {
    window: maxPromptTokens,
    measure: byCharacters,
    beforeCall(session) {
      if (session.tokens < trigger) return;
      const { history } = session;
      const isInToolRound = history.at(-1)?.role === 'tool';
      const kept = history.slice(isInToolRound ? nthNewest(history, 'assistant', 1) : -1);
      session.summarize({
        trigger: `${number(trigger)} tokens reached`,
        effect: 'keeps the last tool round and leaves the rest to the summary.',
        next: [summaryMessage('user'), ...kept],
      });
    },
  };
}
