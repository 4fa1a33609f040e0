import type { ChatMessage, Compactor, CompactorContext } from '../text/chat.js';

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

/** `summarized` is what the summarizer was shown. */
export type CompactAnswer = { messages: unknown; summarized?: unknown } | { error: string };

const SUMMARY = '[summary]';

/** Calls a compactor with the stand-in summarizer. */
export async function callCompactor(
  compactor: Compactor,
  { messages, size, maxTokens, summarizer, options }: CompactRequest,
): Promise<CompactAnswer> {
  const summarized: unknown[] = [];
  const summarize: CompactorContext['summarize'] = (input) => {
    if (summarizer === 'throws') throw new Error('The summarizer is unavailable.');
    summarized.push(...structuredClone([input].flat()));
    return summarizer === 'empty' ? '' : SUMMARY;
  };
  try {
    const kept = await compactor(structuredClone(messages), { size, maxTokens, summarize, options });
    // A summary that is thrown away carries nothing to the model.
    return { messages: kept, summarized: JSON.stringify(kept)?.includes(SUMMARY) ? summarized : [] };
  } catch (error) {
    return { error: (error as Error | undefined)?.stack ?? String(error) };
  }
}
