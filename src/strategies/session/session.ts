import { generated, type Message, spansOf, sum } from '../../context/message.js';
import { Coverage } from '../../text/coverage.js';
import { number } from '../../text/phrases.js';
import { overlaps, type Span } from '../../text/source.js';
import type { Compaction, Explanation, View } from '../strategy.js';
import type { Loader, Note } from './loader.js';

export interface Compactor {
  /** The model's window, in tokens. */
  window: number;
  /** The agent's own token estimate. */
  measure(message: Message): number;
  /** A cap on tool output as it arrives. */
  toolOutput?: { cut(message: Message): Message; reason: string };
  /** A request above this many tokens is refused. Default: the window. */
  stopAbove?: number;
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

export interface Summary extends Change {
  /** The history afterwards. */
  next: Message[];
  /** Set if the summarizer is shown less than the whole of each message. */
  shown?: { cut(message: Message): Message; reason: string };
}

const SUMMARY_TOKENS = 1500;

/** Stands for what a summarizer wrote. An offline model cannot know that, so it holds nothing. */
export const summaryMessage = (role: Message['role'], tokens = SUMMARY_TOKENS): Message => ({
  role,
  spans: [generated('[summary]'.padEnd(tokens * 4))],
});

const givenText = (messages: readonly Message[]): Span[] =>
  spansOf(messages).filter(({ source }) => source.origin !== 'generated');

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

  constructor(
    readonly pinned: Message[],
    loader: Loader,
    private readonly compactor: Compactor,
    private readonly fix: string,
  ) {
    this.tokens = this.total = this.measure(pinned);
    this.#onDemand = loader.onDemand;
    this.#notes = [...loader.notes];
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
  }

  call(): void {
    this.compactor.beforeCall(this);
    this.#request = this.compactor.request?.(this);
    const tokens = this.#request ? this.measure([...this.pinned, ...this.#request]) : this.tokens;
    const limit = this.compactor.stopAbove ?? this.compactor.window;
    if (tokens > limit) {
      this.stopped = `The run stops: a request of ${number(tokens)} tokens is over the limit of ${number(limit)}, so the model is not called.`;
    }
    if (this.#hasTurned || this.stopped) this.turningPoints.push(this.view());
    this.#hasTurned = false;
  }

  /** Replaces the history. What is not in `next` has been seen only by the summarizer. */
  summarize({ next, shown, ...change }: Summary): void {
    const before = this.history;
    const seen = shown ? before.map(shown.cut) : before;
    this.#summarized.push(...givenText(seen));
    const label = this.replace(next, change);
    if (shown) this.note(before, [...seen, ...next], `${label} ${shown.reason}`);
  }

  /** Replaces the history without a summary. Returns the name of the compaction. */
  replace(next: Message[], change: Change): string {
    const label = this.record(this.history, next, change);
    this.history = next;
    this.tokens = this.measure(this.pinned) + this.measure(next);
    return label;
  }

  record(before: Message[], after: Message[], { trigger, effect }: Change): string {
    const fixed = this.measure(this.pinned);
    const ordinal = this.compactions.push({
      number: this.compactions.length + 1,
      trigger,
      size: Math.min(99, Math.floor((100 * this.compactor.window) / this.total)),
      messagesBefore: this.pinned.length + before.length,
      messagesAfter: this.pinned.length + after.length,
      tokensBefore: fixed + this.measure(before),
      tokensAfter: fixed + this.measure(after),
    });
    const label = `Compaction ${ordinal} (${trigger})`;
    this.note(before, after, `${label} ${effect}`);
    return label;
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
        fix: 'Shorten the instructions, or let compaction fire before the limit.',
      };
      return { messages: [], onDemand: [], summarized: [], explain: () => explanation };
    }
    const notes = [...this.#notes];
    const unexplained: Explanation = { reason: 'The agent does not send this text.', fix };
    return {
      messages: [...this.pinned, ...(this.#request ?? this.history)],
      onDemand: this.#onDemand,
      summarized: [...this.#summarized],
      explain: (asked) => notes.findLast(({ span }) => overlaps(span, asked))?.explain(asked) ?? unexplained,
    };
  }
}
