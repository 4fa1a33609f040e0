import { blockFor, readBlock } from '../../restore/block.js';
import { contextReply, needsWords, type StartPayload } from '../guarding/context-reply.js';
import type { HookHost } from '../guarding/hook.js';
import { rowsIn } from '../guarding/transcript.js';
import { textsIn, typedIn } from '../logs/log-reader.js';
import { blocksOf, messagesIn, type Row, userTexts } from './rows.js';

const ROW_WITH_WORDS = /"(?:user|queued_command|compact_boundary|hook_additional_context)"/;

const mayHoldWords = (line: string): boolean =>
  line.includes('"tool_use_id"') ? line.includes("'t want to proceed") : ROW_WITH_WORDS.test(line);

function wordsOf(row: Row): string[] {
  const { attachment } = row;
  // A message that was sent in the middle of a turn.
  if (attachment?.type === 'queued_command' && (attachment.commandMode ?? 'prompt') === 'prompt') {
    const { prompt, isMeta, origin } = attachment;
    const content = textsIn(prompt).join('\n\n');
    return wordsOf({
      ...row,
      type: 'user',
      attachment: undefined,
      isMeta,
      origin,
      message: { content },
    });
  }
  // Any tool can print the words of a refusal, but only a refused call has failed with just those.
  const isOutput = blocksOf(row).some(({ type, is_error }) => type === 'tool_result' && !is_error);
  // The queue also holds what programs send, and what the person takes back.
  return isOutput || row.type !== 'user' ? [] : typedIn(messagesIn(row, userTexts(row), 0));
}

function typedInClaudeCode(transcript: string): string[] {
  let typed: { text: string; parent?: string | null }[] = [];
  const seen = new Set<string>();
  let inherits = false;
  for (const row of rowsIn<Row>(transcript, mayHoldWords)) {
    const { uuid, attachment } = row;
    if (uuid && seen.has(uuid)) continue;
    // A fork's transcript starts at its parent's last compaction. Our block there has the rest.
    if (row.subtype === 'compact_boundary' && seen.size === 0) inherits = true;
    if (uuid) seen.add(uuid);
    if (inherits && attachment?.hookEvent === 'SessionStart') {
      const text = textsIn(attachment.content).find((one) => one.startsWith('<') && readBlock(one));
      const earlier = readBlock(text ?? '') ?? [];
      typed = [
        ...earlier.map((text) => ({ text })),
        ...typed.filter(({ text }) => !earlier.includes(text.trim())),
      ];
      inherits = earlier.length === 0;
    }

    const isPrompt =
      row.type === 'user' && blocksOf(row).every(({ type }) => type !== 'tool_result');
    const parent = isPrompt ? row.parentUuid : undefined;
    for (const text of wordsOf(row)) {
      // Two prompts follow the same row only if a rewind took the first one back.
      const rewound = parent ? typed.findIndex((one) => one.parent === parent) : -1;
      if (rewound >= 0) typed.length = rewound;
      typed.push({ text, parent });
    }
  }
  return typed.map(({ text }) => text);
}

/** The summary is not on disk yet, so all that was typed is put back. */
export default function claudeCode(payload: StartPayload, host: HookHost): object | undefined {
  if (!needsWords(payload)) return undefined;
  const block = blockFor(typedInClaudeCode(payload.transcript_path), []);
  return contextReply('claude-code', payload, host, block);
}

// Copilot CLI and Cursor run these hooks too.
claudeCode.isForeign = (payload: StartPayload): boolean =>
  'cursor_version' in payload ||
  ('timestamp' in payload && (payload.transcript_path ?? 'events.jsonl').endsWith('events.jsonl'));
