import { blockFor } from '../../restore/block.js';
import { contextReply, needsWords, type StartPayload } from '../guarding/context-reply.js';
import type { HookHost } from '../guarding/hook.js';
import { rowsIn } from '../guarding/transcript.js';
import { messagesIn, type Row, userTexts } from './rows.js';

const mayHoldWords = (line: string): boolean =>
  line.includes('"tool_use_id"')
    ? line.includes('user said:')
    : /"(?:user|queued_command)"/.test(line);

function typedInClaudeCode(transcript: string): string[] {
  const typed: { text: string; parent?: string | null }[] = [];
  for (const row of rowsIn<Row>(transcript, mayHoldWords)) {
    if (row.type === 'queue-operation') continue;
    for (const { kind, text } of messagesIn(row, userTexts(row), 0))
      if (kind === 'typed') typed.push({ text });
  }
  return typed.map(({ text }) => text);
}

/** The summary is not on disk yet, so all that was typed is put back. */
export default function claudeCode(payload: StartPayload, host: HookHost): object | undefined {
  if (!needsWords(payload)) return undefined;
  const block = blockFor(typedInClaudeCode(payload.transcript_path), []);
  return contextReply('claude-code', payload, host, block);
}
