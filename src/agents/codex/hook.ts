import * as fs from 'node:fs';
import { join } from 'node:path';
import { blockFor } from '../../restore/block.js';
import { contextReply, needsWords, type StartPayload } from '../guarding/context-reply.js';
import type { HookHost } from '../guarding/hook.js';
import { attempt } from '../guarding/store.js';
import { rowsIn } from '../guarding/transcript.js';
import { type Account, listOf, typedIn } from '../logs/log-reader.js';
import { homeOf, messagesIn, type Row } from './rows.js';

function rolloutOf(session: string, account: Account): string {
  for (const kind of ['sessions', 'archived_sessions']) {
    const folder = join(homeOf(account), kind);
    const names = attempt(() => fs.readdirSync(folder, { recursive: true, encoding: 'utf8' }));
    const name = names?.find((one) => one.endsWith(`-${session}.jsonl`));
    if (name) return join(folder, name);
  }
  throw new Error("The session's transcript was not found.");
}

/** A fork's transcript only points to the part of its parent's that it starts from. */
function historyIn(transcript: string, account: Account): Row[] {
  const rows = rowsIn<Row>(transcript, (line) =>
    /"(?:user|compacted|session_meta|thread_rolled_back)"/.test(line),
  );
  const base = rows[0]?.payload?.history_base;
  const inherited =
    base &&
    attempt(() =>
      historyIn(rolloutOf(base.thread_id, account), account).filter(
        ({ ordinal = 0 }) => ordinal < base.end_ordinal_exclusive,
      ),
    );
  return [...(inherited ?? []), ...rows];
}

/** Codex keeps the newest messages itself, and its record of a compaction lists them. */
function wordsInCodex(rows: Row[]): { typed: string[]; held: string[] } {
  const typed: string[] = [];
  let held: string[] = [];
  let isSubagent = false;
  for (const { type, payload } of rows) {
    if (!payload) continue;
    if (type === 'session_meta') isSubagent = payload.source?.subagent !== undefined;
    if (payload.type === 'thread_rolled_back' && payload.num_turns)
      for (const list of [typed, held]) list.splice(-payload.num_turns);
    if (type === 'compacted')
      held = listOf(payload.replacement_history ?? []).flatMap((item) =>
        typedIn(messagesIn(item, 0, false)),
      );
    if (type !== 'response_item') continue;
    const words = typedIn(messagesIn(payload, 0, isSubagent));
    typed.push(...words);
    held.push(...words);
  }
  return { typed, held };
}

export default function codex(payload: StartPayload, host: HookHost): object | undefined {
  if (!needsWords(payload)) return undefined;
  // A subagent has a transcript of its own, and its parent's session id.
  const isSubagent = payload.hook_event_name === 'SubagentStart';
  const transcript = isSubagent
    ? rolloutOf(payload.session_id, host.account)
    : payload.transcript_path;
  const { typed, held } = wordsInCodex(historyIn(transcript, host.account));
  return contextReply('codex', payload, host, blockFor(typed, isSubagent ? [] : held));
}
