import { join } from 'node:path';
import { type LogFile, recordsOf } from '../logs/log-file.js';
import {
  countOf,
  delivered,
  type LogEvent,
  type LoggedCompaction,
  type LogReader,
  listOf,
  textsIn,
} from '../logs/log-reader.js';
import { AGENTS_FILE, homeOf, type Item, kindOf, messagesIn, type Row, textsOf } from './rows.js';

/** Logs from before `replacement_history` kept this many bytes of user messages. */
const KEPT_USER_BYTES = 80_000;

const isModelOutput = ({ type, role }: Item): boolean =>
  role === 'assistant' || type === 'reasoning' || /_call$/.test(type ?? '');

/** Newest first, the one on the boundary with its middle cut out. */
function newestWithin(texts: string[]): string[] {
  const kept: string[] = [];
  let left = KEPT_USER_BYTES;
  for (const text of texts.toReversed()) {
    const bytes = Buffer.from(text);
    const half = Math.floor(left / 2);
    if (bytes.length > left)
      return half > 0
        ? [bytes.subarray(0, half).toString(), bytes.subarray(-half).toString(), ...kept]
        : kept;
    kept.unshift(text);
    left -= bytes.length;
  }
  return kept;
}

function* read(log: LogFile): Generator<LogEvent> {
  let base: string[] = [];
  let agentsFile: string[] = [];
  let typed: string[] = [];
  let tokens: number | undefined;
  let open: LoggedCompaction | undefined;
  let isSubagent = false;

  for (const [{ type, payload }, { line }] of recordsOf<Row>(log)) {
    if (!payload) continue;
    if (type === 'session_meta') {
      base = textsIn(payload.base_instructions?.text);
      isSubagent ||= payload.source?.subagent !== undefined;
      yield* delivered('boilerplate', base, line);
    }
    if (type === 'event_msg' && payload.type === 'token_count') {
      tokens = countOf(payload.info?.last_token_usage?.total_tokens) ?? tokens;
      if (open) open.tokensAfter ??= tokens === open.tokensBefore ? undefined : tokens;
    }
    if (open && (type === 'compacted' || (type === 'response_item' && isModelOutput(payload)))) {
      yield { ...open, showsInstructions: open.showsInstructions || type !== 'compacted' };
      open = undefined;
    }

    if (type === 'compacted') {
      // `retained_context` also lists messages that the model no longer gets, so it is not read.
      const history = payload.replacement_history;
      typed = newestWithin(typed);
      const kept = history
        ? listOf(history).flatMap(textsOf)
        : [...agentsFile, ...typed, ...textsIn(payload.message)];
      const showsInstructions = kept.some((text) => AGENTS_FILE.test(text));
      open = {
        kind: 'compaction',
        line,
        context: [...base, ...kept],
        summary: textsIn(payload.message),
        isOpaque: !payload.message,
        showsInstructions,
        tokensBefore: tokens,
      };
    }
    if (type !== 'response_item' || isModelOutput(payload)) continue;
    for (const text of textsOf(payload)) {
      const isAgentsFile = payload.role === 'user' && AGENTS_FILE.test(text);
      if (isAgentsFile) agentsFile = [text];
      if (kindOf(payload, text) === 'typed') typed.push(text);
      if (open) {
        open.context.push(text);
        open.showsInstructions ||= isAgentsFile;
      }
    }
    yield* messagesIn(payload, line, isSubagent);
  }
  if (open) yield open;
}

export const log: LogReader = {
  title: 'Codex',
  compactionKinds: ['compacted', 'context_compacted', 'compaction'],
  recognises: ([first]) => first?.type === 'session_meta',
  read,
  storage: {
    folders: (account) => [join(homeOf(account), 'sessions')],
    cwdOf: ({ payload }) => (payload as { cwd?: unknown } | undefined)?.cwd,
  },
};
