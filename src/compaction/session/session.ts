import { Coverage } from '../../text/coverage.js';
import { overlaps, type Span } from '../../text/source.js';
import type { Explanation, Omission } from '../explanation.js';
import { givenText, hasGivenText, type Message, sum } from '../message.js';
import type { Compaction, View } from '../run.js';
import {
  compacted,
  type Home,
  notSent,
  type Overflow,
  runStops,
  toolOutputCut,
} from './explanations.js';
import { cleared, isLiveToolResult } from './history.js';
import type { CompactionPolicy, Step, Summarization } from './policy.js';

/** Walking the history at every call is slow, so it starts at this share of the minimum. */
const MIN_FILL = 0.75;

/** What an agent has loaded when its session starts. */
export interface SessionStart {
  /** Sent with every request. */
  pinned: Message[];
  onDemand: Span[];
  omissions: readonly Omission[];
  policy: CompactionPolicy;
  home: Home;
}

/** An agent's context as a conversation goes on. */
export class Session {
  readonly pinned: Message[];
  history: Message[] = [];
  /** Of the pinned messages and the stored history. */
  tokens: number;
  /** Of everything that was ever in the conversation. */
  total: number;
  /** Set once a request was refused. No later call is made. */
  overflow?: Overflow;
  readonly compactions: Compaction[] = [];
  /** Each call at which some given text went another way. */
  readonly turningPoints: View[] = [];

  readonly #policy: CompactionPolicy;
  readonly #home: Home;
  readonly #summarized: Span[] = [];
  readonly #omissions: Omission[];
  readonly #sizes = new Map<Message, number>();
  #onDemand: Span[];
  #request: Message[] | undefined;
  #hasTurned = false;
  /** Of the tool output in the history that has not been cleared. */
  #toolTokens = 0;

  constructor({ pinned, onDemand, omissions, policy, home }: SessionStart) {
    this.pinned = pinned;
    this.#policy = policy;
    this.#home = home;
    this.#onDemand = onDemand;
    this.#omissions = [...omissions];
    this.tokens = this.measure(pinned);
    this.total = this.tokens;
    // No compaction can shrink what is pinned.
    this.#stopIfOver(this.tokens);
  }

  sizeOf(message: Message): number {
    let size = this.#sizes.get(message);
    if (size === undefined) {
      size = this.#policy.measure(message);
      this.#sizes.set(message, size);
    }
    return size;
  }

  measure(messages: readonly Message[]): number {
    return sum(messages, (message) => this.sizeOf(message));
  }

  append(incoming: Message): void {
    const cap = incoming.role === 'tool' ? this.#policy.toolOutput : undefined;
    const message = cap?.cut(incoming) ?? incoming;
    if (cap && message !== incoming) {
      this.#omit([incoming], [message], toolOutputCut({ ...this.#home, cut: cap.description }));
    }
    const size = this.sizeOf(message);
    this.history.push(message);
    this.tokens += size;
    this.total += size;
    if (message.role === 'tool') this.#toolTokens += size;
  }

  /** Returns the view of this call, if it is a turning point. */
  call(): View | undefined {
    this.#policy.beforeCall(this);
    const request = this.#policy.request?.(this);
    this.#request = request;
    this.#stopIfOver(request ? this.measure(this.pinned) + this.measure(request) : this.tokens);
    const view = this.#hasTurned || this.overflow ? this.view() : undefined;
    if (view) this.turningPoints.push(view);
    this.#hasTurned = false;
    return view;
  }

  /** Replaces the history. What is not in `next` has been seen only by the summarizer. */
  summarize({ next, shown, trigger, effect }: Summarization): void {
    const given = this.history.filter(hasGivenText);
    const seen = shown ? given.map(shown.cut) : given;
    this.#summarized.push(...givenText(seen));
    const ordinal = this.record(this.history, next, { trigger, effect });
    if (shown)
      this.blame(given, [...seen, ...next], ordinal, { trigger, effect: shown.description });
    this.history = next;
    this.tokens = this.measure(this.pinned) + this.measure(next);
    this.#toolTokens = this.measure(next.filter(isLiveToolResult));
  }

  /**
   * Clears the tool output before the index `until`, except the newest `protect` tokens of it, if
   * that frees more than `minimum` tokens.
   */
  clearOldToolOutput(
    limits: { until: number; protect: number; minimum: number },
    step: Step,
  ): void {
    const { until, protect, minimum } = limits;
    if (this.#toolTokens <= protect + minimum * MIN_FILL) return;
    const indexes = this.#oldToolResults(until, protect);
    const old = indexes.map((index) => this.history[index] as Message);
    const freed = this.measure(old);
    if (freed <= minimum) return;

    const before = { messages: this.history.length, tokens: this.tokens };
    for (const index of indexes) this.history[index] = cleared();
    this.tokens -= freed - this.measure(old.map(cleared));
    this.#toolTokens -= freed;
    this.blame(old, [], this.#count(step, before, { ...before, tokens: this.tokens }), step);
  }

  /** Counts a change from one list of messages to another as a compaction. Returns its number. */
  record(before: Message[], after: Message[], step: Step): number {
    const extentOf = (messages: Message[]) => ({
      messages: messages.length,
      tokens: this.measure(this.pinned) + this.measure(messages),
    });
    const ordinal = this.#count(step, extentOf(before), extentOf(after));
    this.blame(before, after, ordinal, step);
    return ordinal;
  }

  /** Names a compaction as the reason for all given text that is in `before` and not in `after`. */
  blame(before: readonly Message[], after: readonly Message[], ordinal: number, step: Step): void {
    this.#omit(before, after, compacted({ ...this.#home, ...step, ordinal }));
  }

  /** Says that text which was there on demand is now left to the summary. */
  demote(span: Span, why: Explanation): void {
    if (span.start === span.end) return;
    const gone = new Coverage([span]);
    this.#onDemand = this.#onDemand.flatMap((one) => gone.gapsIn(one));
    this.#summarized.push(span);
    this.#omissions.push({ span, explain: () => why });
    this.#hasTurned = true;
  }

  view(): View {
    const { overflow } = this;
    if (overflow) {
      return { messages: [], onDemand: [], summarized: [], explain: () => runStops(overflow) };
    }
    const omissions = [...this.#omissions];
    return {
      messages: [...this.pinned, ...(this.#request ?? this.history)],
      onDemand: this.#onDemand,
      summarized: [...this.#summarized],
      explain: (asked) =>
        omissions.findLast(({ span }) => overlaps(span, asked))?.explain(asked) ??
        notSent(this.#home),
    };
  }

  #stopIfOver(tokens: number): void {
    const { stopAbove, window, isTurnedOff = false } = this.#policy;
    const limit = stopAbove ?? window;
    if (tokens > limit) this.overflow = { tokens, limit, isCompactionOff: isTurnedOff };
  }

  #oldToolResults(until: number, protectedTokens: number): number[] {
    const indexes: number[] = [];
    let seenTokens = 0;
    for (let index = until - 1; index >= 0; index--) {
      const message = this.history[index] as Message;
      if (message.role !== 'tool') continue;
      if (!isLiveToolResult(message)) break;
      seenTokens += this.sizeOf(message);
      if (seenTokens > protectedTokens) indexes.push(index);
    }
    return indexes;
  }

  #count({ trigger }: Step, before: Extent, after: Extent): number {
    const number = this.compactions.length + 1;
    this.compactions.push({
      number,
      trigger,
      size: Math.min(99, Math.floor((100 * this.#policy.window) / this.total)),
      messagesBefore: this.pinned.length + before.messages,
      messagesAfter: this.pinned.length + after.messages,
      tokensBefore: before.tokens,
      tokensAfter: after.tokens,
    });
    return number;
  }

  #omit(before: readonly Message[], after: readonly Message[], why: Explanation): void {
    const given = givenText(before);
    if (given.length === 0) return;
    const kept = new Coverage(givenText(after));
    for (const span of given.flatMap((one) => kept.gapsIn(one))) {
      this.#omissions.push({ span, explain: () => why });
      this.#hasTurned = true;
    }
  }
}

interface Extent {
  messages: number;
  tokens: number;
}
