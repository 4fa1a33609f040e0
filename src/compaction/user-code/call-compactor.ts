import { inspect } from 'node:util';
import type { Compactor, CompactorContext, Shape } from '../../text/chat.js';

/** One call of a compactor, as a command reads it on standard input. */
export interface CompactRequest {
  messages: unknown[];
  /** Set if the strategy asks for one. */
  shape?: Shape;
  size: number;
  maxTokens: number;
  round: number;
  /** What the summarizer does in this call. */
  summarizer: 'works' | 'throws' | 'empty';
  options: Record<string, unknown>;
  /** With a real summarizer: its answers to the first calls of `summarize`, in order. */
  replies?: string[];
}

type Input = string | unknown[];

/** Through JSON, because a framework's objects may not survive `structuredClone`. */
const copyOf = (input: unknown): unknown[] => JSON.parse(JSON.stringify([input].flat()));

export type CompactAnswer =
  /** Each summary that the code was given, with what the summarizer was shown. */
  | { messages: unknown; summaries: { text: string; shown: unknown[] }[] }
  /** The code asked for a summary beyond the `replies`. */
  | { waitsFor: Input }
  | { error: string };

/** Calls a compactor with the stand-in summarizer, or with the recorded replies of a real one. */
export async function callCompactor<Message>(
  compactor: Compactor<Message>,
  { messages, size, maxTokens, round, summarizer, options, replies }: CompactRequest,
): Promise<CompactAnswer> {
  const summaries: { text: string; shown: unknown[] }[] = [];
  let waitsFor: Input | undefined;
  const summarize: CompactorContext<Message>['summarize'] = (input) => {
    if (summarizer === 'throws') throw new Error('The summarizer is unavailable.');
    if (summarizer === 'empty') return '';
    if (replies && summaries.length >= replies.length) {
      waitsFor ??= typeof input === 'string' ? input : copyOf(input);
      // A stand-in, and no error, which the code might answer by waiting and trying again.
      return `[summary ${round}.0]`;
    }
    // Numbered, so that one that is thrown away shows.
    const text = replies?.[summaries.length] ?? `[summary ${round}.${summaries.length + 1}]`;
    summaries.push({ text, shown: copyOf(input) });
    return text;
  };
  try {
    const kept = await compactor(structuredClone(messages) as Message[], {
      size,
      maxTokens,
      summarize,
      options,
    });
    return waitsFor === undefined ? { messages: kept ?? null, summaries } : { waitsFor };
  } catch (error) {
    if (waitsFor !== undefined) return { waitsFor };
    return { error: (error as Error | undefined)?.stack ?? inspect(error) };
  }
}
