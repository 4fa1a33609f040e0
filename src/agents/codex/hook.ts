import * as fs from 'node:fs';
import { join } from 'node:path';
import { blockFor } from '../../restore/block.js';
import { contextReply, needsWords, type StartPayload } from '../guarding/context-reply.js';
import type { HookHost } from '../guarding/hook.js';
import { rowsIn } from '../guarding/transcript.js';
import { type Account, listOf, typedIn } from '../logs/log-reader.js';
import { homeOf, messagesIn, type Row } from './rows.js';

function rolloutOf(session: string, account: Account): string {
  const folder = join(homeOf(account), 'sessions');
  const names = fs.readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const name = names.find((one) => one.endsWith(`-${session}.jsonl`));
  if (!name) throw new Error("The session's transcript was not found.");
  return join(folder, name);
}

/** Codex keeps the newest messages itself, and its record of a compaction lists them. */
function wordsInCodex(transcript: string): { typed: string[]; held: string[] } {
  const typed: string[] = [];
  let held: string[] = [];
  let isSubagent = false;
  const rows = rowsIn<Row>(transcript, (line) => /"(?:user|compacted|session_meta)"/.test(line));
  for (const { type, payload } of rows) {
    if (!payload) continue;
    if (type === 'session_meta') isSubagent ||= payload.source?.subagent !== undefined;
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
  const { typed, held } = wordsInCodex(transcript);
  return contextReply('codex', payload, host, blockFor(typed, isSubagent ? [] : held));
}
