import * as v from 'valibot';
import type { Message } from '../../compaction/message.js';
import { byCharacters, nthNewest } from '../../compaction/session/history.js';
import { type CompactionPolicy, summaryMessage } from '../../compaction/session/policy.js';
import { amount } from '../../config/options.js';
import { number } from '../../text/phrases.js';
import type { Span } from '../../text/source.js';
import type { Loader } from '../loading/loader.js';
import { configsOf, type Options } from './options.js';
import type { SkillsAfterCompaction } from './skills.js';

/** What comes back after a compaction, besides the instruction files. */
export interface Restored {
  skills: SkillsAfterCompaction;
  printedByHooks: Span[];
}

const numeric = v.pipe(v.union([v.string(), v.number()]), v.transform(Number), amount);

export function compactor(loader: Loader, given: Options, restored: Restored): CompactionPolicy {
  const setting = <Schema extends v.GenericSchema>(key: string, schema: Schema) =>
    loader.settings.get(configsOf(loader), key, schema);

  const compactWindow =
    given.autoCompactWindow ??
    setting('env.CLAUDE_CODE_AUTO_COMPACT_WINDOW', numeric) ??
    setting('autoCompactWindow', amount);
  const window = Math.min(given.contextWindow, compactWindow ?? given.contextWindow);
  const percent = setting('env.CLAUDE_AUTOCOMPACT_PCT_OVERRIDE', numeric) || 100;
  const trigger = Math.min(window - given.reserveTokens, Math.floor((window * percent) / 100));
  const isTurnedOff = ['env.DISABLE_AUTO_COMPACT', 'env.DISABLE_COMPACT'].some((key) =>
    /^(1|true)$/i.test(String(setting(key, v.unknown()))),
  );

  const { skills, printedByHooks } = restored;
  const sentAgain = [...skills.restored, ...printedByHooks].map(
    (span): Message => ({ role: 'user', spans: [span] }),
  );
  return {
    window: given.contextWindow,
    measure: byCharacters,
    isTurnedOff,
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
