import { inspect } from 'node:util';
import type { ChatMessage, Compactor, CompactorContext } from '../../text/chat.js';

/** One call of a compactor, as a command reads it on standard input. */
export interface CompactRequest {
  messages: ChatMessage[];
  size: number;
  maxTokens: number;
  round: number;
  /** What the summarizer does in this call. */
  summarizer: 'works' | 'throws' | 'empty';
  options: Record<string, unknown>;
}

/** Each summary that the stand-in wrote, with what it was shown. */
export type CompactAnswer =
  { messages: unknown; summaries: { text: string; shown: unknown[] }[] } | { error: string };

export const STAND_IN_SUMMARY = /\[summary \d+\.\d+\]/g;

/** Calls a compactor with the stand-in summarizer. */
export async function callCompactor(
  compactor: Compactor,
  { messages, size, maxTokens, round, summarizer, options }: CompactRequest,
): Promise<CompactAnswer> {
  const summaries: { text: string; shown: unknown[] }[] = [];
  const summarize: CompactorContext['summarize'] = (input) => {
    if (summarizer === 'throws') throw new Error('The summarizer is unavailable.');
    if (summarizer === 'empty') return '';
    // Numbered, so that one that is thrown away shows.
    const text = `[summary ${round}.${summaries.length + 1}]`;
    summaries.push({ text, shown: structuredClone([input].flat()) });
    return text;
  };
  try {
    const kept = await compactor(structuredClone(messages), {
      size,
      maxTokens,
      summarize,
      options,
    });
    return { messages: kept ?? null, summaries };
  } catch (error) {
    return { error: (error as Error | undefined)?.stack ?? inspect(error) };
  }
}
