import * as v from 'valibot';
import type { Message } from '../../compaction/message.js';
import { byCharacters, nthNewest } from '../../compaction/session/history.js';
import { type CompactionPolicy, summaryMessage } from '../../compaction/session/policy.js';
import { blockFor } from '../../restore/block.js';
import { number } from '../../text/phrases.js';
import type { Span } from '../../text/source.js';
import type { Loader } from '../loading/loader.js';
import type { Options } from './options.js';
import { isSwitchedOn } from './settings.js';
import type { SkillsAfterCompaction } from './skills.js';
import { compactionPoint, modelWindow, usualWindow } from './window.js';

export interface Loaded {
  /** The settings files that apply. */
  configs: string[];
  /** These two come back after a compaction, besides the instruction files. */
  skills: SkillsAfterCompaction;
  printedByHooks: Span[];
}

export function compactor(loader: Loader, given: Options, loaded: Loaded): CompactionPolicy {
  const { configs, skills, printedByHooks } = loaded;
  const { window, trigger } = compactionPoint(loader, configs, given);
  const isTurnedOff =
    loader.settings.get(configs, 'autoCompactEnabled', v.boolean()) === false ||
    ['DISABLE_AUTO_COMPACT', 'DISABLE_COMPACT'].some((name) => isSwitchedOn(loader, configs, name));

  const sentAgain = [...skills.restored, ...printedByHooks].map(
    (span): Message => ({ role: 'user', spans: [span] }),
  );
  return {
    window: isTurnedOff ? modelWindow(given) : Math.max(window, usualWindow(given)),
    measure: byCharacters,
    isTurnedOff,
    // Its hook cannot see what the compaction has kept.
    guardBlock: (typed) => blockFor(typed, []),
    beforeCall(session) {
      if (isTurnedOff || session.tokens < trigger) return;
      const { history } = session;
      const lastReply = nthNewest(history, 'assistant', 1) || history.length;
      session.summarize({
        trigger: `${number(trigger)} tokens reached`,
        effect:
          'keeps the last reply and what follows it, ' +
          'and leaves all earlier chat and tool output to the summary.',
        next: [summaryMessage('user'), ...sentAgain, ...history.slice(lastReply)],
      });
      for (const { span, why } of skills.notRestored) session.demote(span, why);
    },
  };
}
