import { blockFor } from '../../restore/block.js';
import { rowsIn } from '../guarding/transcript.js';
import { listOf, typedIn } from '../logs/log-reader.js';
import { eventsIn, type Row } from './log.js';

interface Payload {
  transcript_path: string;
  llm_request?: { messages?: { role?: string; content?: unknown }[] };
}

/** Gemini CLI joins the parts of a message with nothing between them. */
const squeezed = (text: unknown): string => String(text).replace(/\s+/g, '');

/** No event follows a compression, and a change lasts one request. So this runs before each. */
export default function geminiCli({ transcript_path, llm_request }: Payload): object | undefined {
  const messages = listOf(llm_request?.messages);
  if (messages.length === 0) return undefined;
  const rows = rowsIn<Row>(
    transcript_path,
    (line) => line.startsWith('{"$') || !line.includes('"functionResponse"'),
  );
  const typed = typedIn([...eventsIn(rows.map((row) => [row, { line: 0 }]))]);

  // The files that a message mentions follow it, so a message is known by its start.
  const longestFirst = typed
    .map((text) => ({ text, start: squeezed(text) }))
    .sort((one, other) => other.start.length - one.start.length);
  const held = messages
    .filter(({ role }) => role === 'user')
    .map(({ content }) => squeezed(content))
    .flatMap((content) => longestFirst.find(({ start }) => content.startsWith(start))?.text ?? []);
  const block = blockFor(typed, held);
  if (!block || messages.at(-1)?.content === block) return undefined;
  // Messages are merged back by position, so ours must be the last.
  const request = { messages: [...messages, { role: 'user', content: block }] };
  return { hookSpecificOutput: { hookEventName: 'BeforeModel', llm_request: request } };
}
