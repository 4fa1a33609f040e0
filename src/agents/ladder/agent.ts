import * as v from 'valibot';
import type { Message } from '../../compaction/message.js';
import { byBytes } from '../../compaction/session/history.js';
import {
  type CompactionPolicy,
  type Session,
  summaryMessage,
} from '../../compaction/session/session.js';
import { amount, fraction, windowTokens } from '../../config/options.js';
import { mapping } from '../../config/validate.js';
import { number } from '../../text/phrases.js';
import { whole } from '../../text/source.js';
import type { Agent } from '../agent.js';
import type { Loader } from '../loading/loader.js';
import {
  dropAnyGroups,
  dropToolGroups,
  foldToolCalls,
  historyTail,
  keepNewest,
  type RequestRung,
  shrinkToolResults,
} from './rungs.js';

const SUMMARY_RESERVE_TOKENS = 2500;
/** The history threshold that FabrCore falls back to when the first two rungs are not configured. */
const FALLBACK_THRESHOLD = 0.75;

const options = mapping({
  ContextWindowTokens: v.optional(windowTokens, 200_000),
  MaxOutputTokens: v.optional(amount, 16_000),
  ContextEvictThreshold: v.optional(fraction, 0.5),
  ContextTruncateThreshold: v.optional(fraction, 0.8),
  CompactionThreshold: v.optional(fraction),
  ProjectionThreshold: v.optional(fraction),
  MaxPromptInputTokens: v.optional(windowTokens),
  CompactionKeepLastN: v.optional(amount, 20),
  ProjectionMinKeepLastN: v.optional(amount, 2),
});
type Options = v.InferOutput<typeof options>;

/** The token count above which each rung fires. Zero turns it off. */
type Limits = Record<'evict' | 'truncate' | 'history' | 'fuse' | 'stop', number>;

interface Rung {
  name: 'evict' | 'truncate' | 'fuse';
  apply: RequestRung;
  effect: string;
}

const fuse = ({ ProjectionMinKeepLastN }: Options): Rung => ({
  name: 'fuse',
  apply: keepNewest(ProjectionMinKeepLastN),
  effect: 'sends only the system messages and the newest messages that fit.',
});

export const ladder: Agent<Options> = {
  name: 'the ladder',
  description: 'the five-rung compaction ladder',
  version: 'as announced',
  options,
  home: 'the system prompt',
  start(loader, given) {
    const usable = Math.max(0, given.ContextWindowTokens - given.MaxOutputTokens);
    const limits = limitsOf(
      given,
      usable,
      usable,
      given.CompactionThreshold ?? 0.87,
      given.ProjectionThreshold ?? 0.9,
    );
    describe(loader, limits, ['evict', 'truncate', 'history', 'fuse', 'stop']);
    return climb(loader, given, limits, [
      {
        name: 'evict',
        apply: shrinkToolResults,
        effect: 'shrinks old tool results to one line in the request, unsummarized.',
      },
      {
        name: 'truncate',
        apply: dropToolGroups,
        effect: 'drops the oldest tool calls and results from the request, unsummarized.',
      },
      fuse(given),
    ]);
  },
};

export const fabrcore: Agent<Options> = {
  ...ladder,
  name: 'FabrCore',
  description: 'the five-rung ladder as FabrCore ships it',
  version: 'fb86e4d',
  start(loader, given) {
    const {
      ContextWindowTokens: window,
      MaxOutputTokens: output,
      ContextEvictThreshold: evict,
      ContextTruncateThreshold: truncate,
    } = given;
    const isConfigured = window > output && output > 0 && evict > 0 && evict <= truncate;
    const history = given.CompactionThreshold ?? (isConfigured ? 0.87 : FALLBACK_THRESHOLD);
    const limits = limitsOf(
      given,
      isConfigured ? window - output : 0,
      window,
      history,
      given.ProjectionThreshold ?? (isConfigured ? 0.9 : history),
    );
    if (!isConfigured)
      loader.warn(
        'context:unconfigured. The first two rungs need window > output > 0 and 0 < evict ≤ truncate.',
      );
    describe(loader, limits, ['truncate', 'history', 'fuse']);
    return climb(loader, given, limits, [
      fuse(given),
      {
        name: 'evict',
        apply: foldToolCalls,
        effect: 'folds old tool calls into one message each.',
      },
      {
        name: 'truncate',
        apply: dropAnyGroups,
        effect: 'drops the oldest messages of any kind but system from the request, unsummarized.',
      },
    ]);
  },
};

function limitsOf(
  given: Options,
  contextBase: number,
  historyBase: number,
  history: number,
  fuseShare: number,
): Limits {
  return {
    evict: Math.floor(contextBase * given.ContextEvictThreshold),
    truncate: Math.floor(contextBase * given.ContextTruncateThreshold),
    history: Math.floor(historyBase * history),
    fuse: Math.floor(historyBase * fuseShare),
    stop: given.MaxPromptInputTokens ?? given.ContextWindowTokens,
  };
}

/** Reports the resolved ladder, and flags it if a rung of `ordered` would fire before an earlier one. */
function describe(loader: Loader, limits: Limits, ordered: (keyof Limits)[]): void {
  const text = Object.entries(limits)
    .map(([name, limit]) => (limit > 0 ? `${name}@${limit}` : `${name}:off`))
    .join(' → ');
  const active = ordered.filter((name) => limits[name] > 0);
  const early = active.findIndex((name, index) => limits[name] < limits[active[index - 1] ?? name]);
  if (early < 0) loader.diagnostics.push({ level: 'note', message: text });
  else
    loader.warn(`${text} [OUT OF ORDER]: ${active[early]} would fire before ${active[early - 1]}.`);
}

function climb(loader: Loader, given: Options, limits: Limits, rungs: Rung[]): CompactionPolicy {
  for (const source of loader.scenario.context)
    loader.pin(source, `${source.file} is part of the system prompt.`, [whole(source)]);
  const triggerOf = (name: keyof Limits) =>
    `the ${name} rung, above ${number(limits[name])} tokens`;
  // These rungs fire on every call from some point on. Each counts as one compaction per stretch of stored history.
  const labels = new WeakMap<Session, Map<Rung, string>>();

  return {
    window: given.ContextWindowTokens,
    stopAbove: limits.stop,
    measure: byBytes,
    beforeCall(session) {
      if (limits.history > 0 && session.tokens > limits.history) {
        const tail = historyTail(
          session.history,
          limits.history - SUMMARY_RESERVE_TOKENS,
          given.CompactionKeepLastN,
        );
        const effect = `keeps the newest ${given.CompactionKeepLastN} messages and leaves the rest to the summary, for good.`;
        session.summarize({
          trigger: triggerOf('history'),
          effect,
          next: [summaryMessage('system'), ...tail],
        });
        labels.delete(session);
      }
    },
    request(session) {
      const fired = labels.get(session) ?? new Map<Rung, string>();
      labels.set(session, fired);
      return rungs.reduce((request: Message[], rung) => {
        const { name, apply, effect } = rung;
        const next =
          limits[name] > 0 && session.tokens > limits[name]
            ? apply(request, limits[name], session)
            : request;
        if (next === request) return request;
        if (fired.has(rung)) session.note(request, next, `${fired.get(rung)} ${effect}`);
        else fired.set(rung, session.record(request, next, { trigger: triggerOf(name), effect }));
        return next;
      }, session.history);
    },
  };
}
