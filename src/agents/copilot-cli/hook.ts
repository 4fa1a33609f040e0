import { blockFor, DEFAULT_MAX_CHARACTERS, readBlock } from '../../restore/block.js';
import type { HookHost } from '../guarding/hook.js';
import { openStore } from '../guarding/store.js';
import { rowsIn } from '../guarding/transcript.js';
import { typedIn } from '../logs/log-reader.js';
import { deliveriesOf, type Row, repeated } from './rows.js';

/** Copilot cuts what a hook adds to a tool's result. */
const MAX_BYTES = 10_000;

interface Payload {
  sessionId: string;
  transcriptPath?: string;
}

/** The transcript of a session that has begun to compact, or which run has answered that, and when. */
type Note = { due?: string; event?: string; by?: number };

function wordsInCopilot(transcript: string): { typed: string[]; isInLastPrompt: boolean } {
  let typed: string[] = [];
  let isInLastPrompt = false;
  const rows = rowsIn<Row>(transcript, (line) =>
    /"(?:user\.message|session\.context_cleared)"/.test(line),
  );
  for (const row of rows.filter(({ agentId }) => !agentId)) {
    if (row.type === 'session.context_cleared') typed = [];
    typed.push(...typedIn(deliveriesOf(row, 0)));
    isInLastPrompt = readBlock(String(row.data?.transformedContent)) !== undefined;
  }
  return { typed, isInLastPrompt };
}

export function blockInCopilot(
  typed: readonly string[],
  held: readonly string[],
  limit = DEFAULT_MAX_CHARACTERS,
): string | undefined {
  const block = blockFor(typed, held, limit);
  const isTooLong = block !== undefined && Buffer.byteLength(block) > MAX_BYTES;
  return isTooLong ? blockInCopilot(typed, held, Math.floor(block.length * 0.9)) : block;
}

function reply(typed: string[], held: string[]): object | undefined {
  const block = blockInCopilot(typed, held);
  return block ? { additionalContext: block } : undefined;
}

/**
 * No event follows a compaction. But it runs in the background, and what arrives meanwhile is kept.
 * So `preCompact` leaves a note, and the next tool call or prompt brings the words.
 */
export default function copilotCli(
  payload: Payload,
  { account }: HookHost,
  event?: string,
): object | undefined {
  const { sessionId, transcriptPath = '' } = payload;
  if (event === 'subagentStart') return reply(wordsInCopilot(transcriptPath).typed, []);
  const store = openStore<Note>(account, 'copilot-cli', sessionId);
  if (event === 'preCompact') {
    store.add({ due: transcriptPath });
    return undefined;
  }
  const sinceDue = () => {
    const notes = store.read();
    return notes.slice(
      Math.max(
        0,
        notes.findLastIndex(({ due }) => due),
      ),
    );
  };
  const [{ due } = {}, ...answers] = sinceDue();
  if (!due || answers.some((one) => one.event === event || one.event === 'postToolUse'))
    return undefined;
  // Tools run side by side, and a user's copy of this script may run beside a project's.
  store.add({ event, by: process.pid });
  const first = sinceDue().find((one) => one.event === event);
  if (first && first.by !== process.pid) return undefined;

  const { typed, isInLastPrompt } = wordsInCopilot(due);
  // Of all hooks on a prompt only the last counts, so the transcript must show that ours did.
  return answers.length > 0 && isInLastPrompt ? undefined : reply(typed, repeated(typed));
}
