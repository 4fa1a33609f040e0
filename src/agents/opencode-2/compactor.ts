import * as v from 'valibot';
import type { Message } from '../../compaction/message.js';
import { byCharacters, keepEnds, tailStart } from '../../compaction/session/history.js';
import { type CompactionPolicy, summaryMessage } from '../../compaction/session/policy.js';
import { amount } from '../../config/options.js';
import { number } from '../../text/phrases.js';
import type { Loader } from '../loading/loader.js';
import { configsOf, type Options, TAIL_RESULT_CHARACTERS } from './options.js';
import { toolOutputCap } from './output-cap.js';

const DEFAULT_TAIL_TOKENS = 15_000;
const BUFFER_SHARE = 0.15;
/** The least buffer of a window that is at least twice as large. */
const MIN_BUFFER = 16_000;

const BUFFER = v.union([amount, v.pipe(v.string(), v.regex(/^\d+(?:\.\d+)?%$/))]);

export function compactor(loader: Loader, given: Options): CompactionPolicy {
  /** Within one file, the key of this version comes before that of OpenCode 1. */
  function setting<Value>(schema: v.GenericSchema<unknown, Value>, ...keys: string[]) {
    for (const file of configsOf(loader).toReversed()) {
      for (const key of keys) {
        const value = loader.settings.get([file], `compaction.${key}`, schema);
        if (value !== undefined) return value;
      }
    }
    return undefined;
  }

  const { contextWindow, inputLimit = contextWindow } = given;
  const limit = Math.min(contextWindow, inputLimit);
  const buffer = bufferOf(limit, given.buffer ?? setting(BUFFER, 'buffer', 'reserved'));
  const trigger = limit - buffer;
  const tailTokens =
    given.keepTokens ??
    setting(amount, 'keep.tokens', 'preserve_recent_tokens') ??
    DEFAULT_TAIL_TOKENS;
  const isTurnedOff = (given.auto ?? setting(v.boolean(), 'auto')) === false;

  return {
    window: contextWindow,
    measure: byCharacters,
    toolOutput: toolOutputCap(loader),
    isTurnedOff,
    beforeCall(session) {
      if (isTurnedOff || session.tokens < trigger) return;
      session.summarize({
        trigger: `${number(trigger)} tokens reached`,
        effect:
          `keeps the turns that hold the newest ${number(tailTokens)} tokens, with ` +
          `${number(TAIL_RESULT_CHARACTERS)} characters of each tool result, ` +
          'and leaves the rest to the summary.',
        next: [summaryMessage('assistant'), ...tailOf(session.history, tailTokens)],
      });
    },
  };
}

function bufferOf(limit: number, written: number | string | undefined): number {
  const tokens =
    typeof written === 'string' ? Math.round((limit * Number.parseFloat(written)) / 100) : written;
  if (tokens !== undefined && tokens < limit) return tokens;
  return Math.max(Math.floor(limit * BUFFER_SHARE), limit >= 2 * MIN_BUFFER ? MIN_BUFFER : 0);
}

/** The tail starts with a message of the user's, but never with the first one. */
function tailOf(history: Message[], tokens: number): Message[] {
  const retold = history.map((message) =>
    message.role === 'tool' ? keepEnds(message, TAIL_RESULT_CHARACTERS, 0) : message,
  );
  const turns = history.flatMap(({ role }, index) => (role === 'user' ? index : []));
  const fitsFrom = tailStart(retold, tokens, byCharacters);
  const later = turns.slice(1);
  const start = later.findLast((index) => index <= fitsFrom) ?? later.at(-1);
  return start === undefined ? [] : retold.slice(start);
}
