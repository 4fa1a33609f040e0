// A block of the guard's is nobody's message and no summary, though it repeats what was typed.
import type { LogEvent, LoggedCompaction } from '../../agents/logs/log-reader.js';
import { readBlock, withoutBlock, wordsInBlock } from '../../restore/format.js';

/** The messages that the guard put back. A summary that quotes a block has restored nothing. */
export function restoredAfter({ context, summary }: LoggedCompaction): string[] {
  const isInSummary = (text: string) => summary.includes(text) && withoutBlock(text) !== '';
  const block = context.findLast((text) => readBlock(text) && !isInSummary(text));
  return wordsInBlock(block ?? '') ?? [];
}

/** With each restored message as a text of its own, and no block in any other. */
export function withBlocksOpened(event: LogEvent): LogEvent {
  if (event.kind !== 'compaction') return { ...event, text: withoutBlock(event.text) };
  const restored = restoredAfter(event);
  if (restored.length === 0) return event;
  const rest = (texts: string[]) => texts.map(withoutBlock).filter(Boolean);
  return { ...event, context: [...rest(event.context), ...restored], summary: rest(event.summary) };
}
