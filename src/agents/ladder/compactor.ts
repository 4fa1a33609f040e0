import type { Message } from '../../compaction/message.js';
import { byBytes } from '../../compaction/session/history.js';
import { type CompactionPolicy, summaryMessage } from '../../compaction/session/policy.js';
import type { Session } from '../../compaction/session/session.js';
import { number } from '../../text/phrases.js';
import type { Limits, Options } from './options.js';
import { historyTail, type RequestRung } from './rungs.js';

const SUMMARY_RESERVE_TOKENS = 2500;

export interface Rung {
  name: 'evict' | 'truncate' | 'fuse';
  apply: RequestRung;
  effect: string;
}

/** The history rung changes what is stored. The `rungs` then shape each request, in order. */
export function climb(given: Options, limits: Limits, rungs: Rung[]): CompactionPolicy {
  const triggerOf = (name: keyof Limits) =>
    `the ${name} rung, above ${number(limits[name])} tokens`;
  const fires = (name: keyof Limits, { tokens }: Session) =>
    limits[name] > 0 && tokens > limits[name];
  // A request rung fires on every call from some point on, and counts once between two summaries.
  const ordinalsBySession = new WeakMap<Session, Map<Rung, number>>();

  function apply(rung: Rung, request: Message[], session: Session): Message[] {
    if (!fires(rung.name, session)) return request;
    const next = rung.apply(request, limits[rung.name], session);
    if (next === request) return request;
    const ordinals = ordinalsBySession.get(session) ?? new Map<Rung, number>();
    ordinalsBySession.set(session, ordinals);
    const step = { trigger: triggerOf(rung.name), effect: rung.effect };
    const ordinal = ordinals.get(rung);
    if (ordinal === undefined) ordinals.set(rung, session.record(request, next, step));
    else session.blame(request, next, ordinal, step);
    return next;
  }

  return {
    window: given.ContextWindowTokens,
    stopAbove: limits.stop,
    measure: byBytes,
    beforeCall(session) {
      if (!fires('history', session)) return;
      const kept = given.CompactionKeepLastN;
      const tail = historyTail(session.history, limits.history - SUMMARY_RESERVE_TOKENS, kept);
      session.summarize({
        trigger: triggerOf('history'),
        effect: `keeps the newest ${kept} messages and leaves the rest to the summary, for good.`,
        next: [summaryMessage('system'), ...tail],
      });
      ordinalsBySession.delete(session);
    },
    request: (session) =>
      rungs.reduce((request, rung) => apply(rung, request, session), session.history),
  };
}
