import type { Loader, Note } from '../../agents/loading/loader.js';
import { Coverage } from '../../text/coverage.js';
import { number } from '../../text/phrases.js';
import { overlaps, type Span } from '../../text/source.js';
import { generated, givenText, hasGivenText, type Message, sum } from '../message.js';
import type { Compaction, Explanation, View } from '../run.js';
import { cleared, isLiveToolResult } from './history.js';

export interface CompactionPolicy {
  /** The model's window, in tokens. */
  window: number;
  /** The agent's own token estimate. */
  measure(message: Message): number;
  /** A cap on tool output as it arrives. */
  toolOutput?: { cut(message: Message): Message; reason: string };
  /** A request above this many tokens is refused. Default: the window. */
  stopAbove?: number;
  /** What to do about a refused request, if the cause is known. */
  stopFix?: string;
  /** Runs before each model call, and may change the stored history. */
  beforeCall(session: Session): void;
  /** Set for an agent that sends something other than its stored history. */
  request?(session: Session): Message[];
}

export interface Change {
  trigger: string;
  /** Completes "Compaction 1 (trigger) …". */
  effect: string;
}

export interface Replacement extends Change {
  /** The history afterwards. */
  next: Message[];
  /** Set if the summarizer is shown less than the whole of each message. */
  shown?: { cut(message: Message): Message; reason: string };
}

/** Walking the history at every call is slow, so it starts when this share of the minimum could be freed. */
const MIN_FILL = 0.75;
const SUMMARY_TOKENS = 1500;

/** Stands for what a summarizer wrote. An offline model cannot know that, so it holds nothing. */
export const summaryMessage = (role: Message['role'], tokens = SUMMARY_TOKENS): Message => ({
  role,
  spans: [generated('[summary]'.padEnd(tokens * 4))],
});

/** An agent's context as a conversation goes on. */
export class Session {
  history: Message[] = [];
  /** Of the pinned messages and the stored history. */
  tokens: number;
  /** Of everything that was ever in the conversation. */
  total: number;
  /** Set once a request was refused. No later call is made. */
  stopped?: string;
  readonly compactions: Compaction[] = [];
  /** The first call, and each later one at which some given text went another way. */
  readonly turningPoints: View[] = [];

  readonly #summarized: Span[] = [];
  readonly #notes: Note[];
  readonly #sizes = new Map<Message, number>();
  #onDemand: Span[];
  #request: Message[] | undefined;
  #hasTurned = false;
  /** Of the tool output in the history that has not been cleared. */
  #toolTokens = 0;

  constructor(
    readonly pinned: Message[],
    loader: Loader,
    private readonly compactor: CompactionPolicy,
    private readonly fix: string,
  ) {
    this.tokens = this.total = this.measure(pinned);
    this.#onDemand = loader.onDemand;
    this.#notes = [...loader.notes];
    // No compaction can shrink what is pinned.
    this.#stopIfOver(this.tokens);
  }

  sizeOf(message: Message): number {
    let size = this.#sizes.get(message);
    if (size === undefined) {
      size = this.compactor.measure(message);
      this.#sizes.set(message, size);
    }
    return size;
  }

  measure(messages: readonly Message[]): number {
    return sum(messages, (message) => this.sizeOf(message));
  }

  append(incoming: Message): void {
    const cap = incoming.role === 'tool' ? this.compactor.toolOutput : undefined;
    const message = cap?.cut(incoming) ?? incoming;
    if (cap && message !== incoming) this.note([incoming], [message], cap.reason);
    const size = this.sizeOf(message);
    this.history.push(message);
    this.tokens += size;
    this.total += size;
    if (message.role === 'tool') this.#toolTokens += size;
  }

  call(): void {
    this.compactor.beforeCall(this);
    this.#request = this.compactor.request?.(this);
    this.#stopIfOver(
      this.#request ? this.measure([...this.pinned, ...this.#request]) : this.tokens,
    );
    if (this.#hasTurned || this.stopped) this.turningPoints.push(this.view());
    this.#hasTurned = false;
  }

  #stopIfOver(tokens: number): void {
    const limit = this.compactor.stopAbove ?? this.compactor.window;
    if (tokens <= limit) return;
    this.stopped = `The run stops: a request of ${number(tokens)} tokens is over the limit of ${number(limit)}, so the model is not called.`;
  }

  /** Replaces the history. What is not in `next` has been seen only by the summarizer. */
  summarize({ next, shown, ...change }: Replacement): void {
    const given = this.history.filter(hasGivenText);
    const seen = shown ? given.map(shown.cut) : given;
    this.#summarized.push(...givenText(seen));
    const label = this.record(this.history, next, change);
    if (shown) this.note(given, [...seen, ...next], `${label} ${shown.reason}`);
    this.history = next;
    this.tokens = this.measure(this.pinned) + this.measure(next);
    this.#toolTokens = this.measure(next.filter(isLiveToolResult));
  }

  /** Clears tool output before `until`, except the newest `protect` tokens of it, if that frees over `minimum` tokens. */
  clearOldToolOutput(
    { until, protect, minimum }: { until: number; protect: number; minimum: number },
    change: Change,
  ): void {
    if (this.#toolTokens <= protect + minimum * MIN_FILL) return;
    const old: [number, Message][] = [];
    let [seen, freed] = [0, 0];
    for (let index = until - 1; index >= 0; index--) {
      const message = this.history[index] as Message;
      if (message.role !== 'tool') continue;
      if (!isLiveToolResult(message)) break;
      seen += this.sizeOf(message);
      if (seen <= protect) continue;
      old.push([index, message]);
      freed += this.sizeOf(message);
    }
    if (freed <= minimum) return;
    const before = old.map(([, message]) => message);
    const after = before.map(cleared);
    const [messages, tokens] = [this.history.length, this.tokens];
    for (const [nth, [index]] of old.entries()) this.history[index] = after[nth] as Message;
    this.tokens -= freed - this.measure(after);
    this.#toolTokens -= freed;
    this.note(
      before,
      [],
      `${this.#count(change, [messages, messages], [tokens, this.tokens])} ${change.effect}`,
    );
  }

  /** Counts a change from one list of messages to another as a compaction, and returns its name. */
  record(before: Message[], after: Message[], change: Change): string {
    const fixed = this.measure(this.pinned);
    const label = this.#count(
      change,
      [before.length, after.length],
      [fixed + this.measure(before), fixed + this.measure(after)],
    );
    this.note(before, after, `${label} ${change.effect}`);
    return label;
  }

  #count(
    { trigger }: Change,
    messages: [number, number],
    [tokensBefore, tokensAfter]: [number, number],
  ): string {
    const ordinal = this.compactions.push({
      number: this.compactions.length + 1,
      trigger,
      size: Math.min(99, Math.floor((100 * this.compactor.window) / this.total)),
      messagesBefore: this.pinned.length + messages[0],
      messagesAfter: this.pinned.length + messages[1],
      tokensBefore,
      tokensAfter,
    });
    return `Compaction ${ordinal} (${trigger})`;
  }

  /** Gives the reason for all given text that is in `before` and not wholly in `after`. */
  note(before: readonly Message[], after: readonly Message[], reason: string): void {
    const given = givenText(before);
    if (given.length === 0) return;
    const kept = new Coverage(givenText(after));
    for (const span of given.flatMap((one) => kept.gapsIn(one))) {
      this.#notes.push({ span, explain: () => ({ reason, fix: this.fix }) });
      this.#hasTurned = true;
    }
  }

  /** Says that text which was there on demand is now left to the summary. */
  demote(span: Span, explanation: Explanation): void {
    if (span.start === span.end) return;
    const gone = new Coverage([span]);
    this.#onDemand = this.#onDemand.flatMap((one) => gone.gapsIn(one));
    this.#summarized.push(span);
    this.#notes.push({ span, explain: () => explanation });
    this.#hasTurned = true;
  }

  view(): View {
    const { stopped, fix } = this;
    if (stopped) {
      const explanation = {
        reason: stopped,
        fix:
          this.compactor.stopFix ??
          'Shorten the instructions, or let compaction fire before the limit.',
      };
      return { messages: [], onDemand: [], summarized: [], explain: () => explanation };
    }
    const notes = [...this.#notes];
    const unexplained: Explanation = { reason: 'The agent does not send this text.', fix };
    return {
      messages: [...this.pinned, ...(this.#request ?? this.history)],
      onDemand: this.#onDemand,
      summarized: [...this.#summarized],
      explain: (asked) =>
        notes.findLast(({ span }) => overlaps(span, asked))?.explain(asked) ?? unexplained,
    };
  }
}
