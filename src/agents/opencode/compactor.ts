import * as v from 'valibot';
import type { Message } from '../../compaction/message.js';
import {
  byCharacters,
  nthNewest,
  pastToolResults,
  tailStart,
} from '../../compaction/session/history.js';
import {
  type CompactionPolicy,
  showsStartOfToolOutput,
  summaryMessage,
} from '../../compaction/session/policy.js';
import type { Session } from '../../compaction/session/session.js';
import { amount } from '../../config/options.js';
import { number } from '../../text/phrases.js';
import type { Loader } from '../loading/loader.js';
import { configsIn } from '../loading/opencode.js';
import type { Options } from './options.js';

const DEFAULT_RESERVE = 20_000;

export function compactor(loader: Loader, given: Options): CompactionPolicy {
  const configs = configsIn(loader.chain);
  const setting = (key: 'reserved' | 'preserve_recent_tokens' | 'tail_turns') =>
    given[key] ?? loader.settings.get(configs, `compaction.${key}`, amount);
  const flag = (key: 'auto' | 'prune') =>
    given[key] ?? loader.settings.get(configs, `compaction.${key}`, v.boolean());

  const { contextWindow, inputLimit, maxOutputTokens } = given;
  const usable = inputLimit
    ? inputLimit - (setting('reserved') ?? Math.min(DEFAULT_RESERVE, maxOutputTokens))
    : contextWindow - maxOutputTokens;
  const trigger = flag('auto') === false ? contextWindow : usable;
  const tailShare = Math.max(given.minTailTokens, Math.floor(usable * given.tailShare));
  const tailTokens = setting('preserve_recent_tokens') ?? Math.min(given.maxTailTokens, tailShare);
  const tailTurns = setting('tail_turns');
  const prunes = flag('prune') ?? false;

  return {
    window: contextWindow,
    measure: byCharacters,
    beforeCall(session) {
      if (prunes && session.history.at(-1)?.role === 'user') prune(session, given);
      if (session.tokens < trigger) return;
      session.summarize({
        trigger: `${number(trigger)} tokens reached`,
        effect: `keeps the newest ${number(tailTokens)} tokens and leaves the rest to the summary.`,
        next: [summaryMessage('assistant'), ...tailOf(session.history, tailTokens, tailTurns)],
        shown: showsStartOfToolOutput(given.toolResultMaxChars),
      });
    },
  };
}

function prune(session: Session, { pruneProtect: protect, pruneMinimum: minimum }: Options): void {
  const effect = `clears tool output beyond the newest ${number(protect)} tokens, unsummarized.`;
  const until = nthNewest(session.history, 'user', 2);
  session.clearOldToolOutput({ until, protect, minimum }, { trigger: 'prune', effect });
}

function tailOf(history: Message[], tokens: number, turns: number | undefined): Message[] {
  if (turns === 0) return [];
  const firstTurn = turns ? nthNewest(history, 'user', turns) : 0;
  const start = Math.max(tailStart(history, tokens, byCharacters), firstTurn);
  // A tail that would be the whole history is summarized too.
  return start === 0 ? [] : history.slice(pastToolResults(history, start));
}
