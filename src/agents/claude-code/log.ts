import { basename, join } from 'node:path';
import { type LogFile, type Place, recordAt, recordsOf } from '../logs/log-file.js';
import {
  countOf,
  type Delivered,
  delivered,
  type LogEvent,
  type LoggedCompaction,
  type LogReader,
  listOf,
  textsIn,
} from '../logs/log-reader.js';
import { blocksOf, messagesIn, type Row, userTexts } from './rows.js';

const STANDING = new Set([
  'instructions',
  'nested_memory',
  'hook_success',
  'hook_additional_context',
  'prompt_snapshot',
]);

/** Attachments in the agent's own words: its prompt, its reminders, and its notes on a mode. */
const OWN_WORDING = /^prompt_snapshot$|reminder|_mode/;

function attachmentTexts({ rendered, attachment }: Row): string[] {
  if (rendered) return textsIn(rendered);
  const nested = (attachment?.content as { content?: unknown } | undefined)?.content;
  return STANDING.has(attachment?.type ?? '')
    ? textsIn(attachment?.files ?? attachment?.systemPrompt ?? nested ?? attachment?.content)
    : [];
}

function standingTextsIn(row: Row, line: number): Delivered[] {
  const type = row.attachment?.type ?? '';
  if (OWN_WORDING.test(type)) return delivered('boilerplate', attachmentTexts(row), line);
  return STANDING.has(type) ? delivered('instructions', attachmentTexts(row), line) : [];
}

function sentTexts(row: Row, clearedTools: Set<string>): string[] {
  if (row.type === 'attachment') return attachmentTexts(row);
  if (row.type !== 'user' && row.type !== 'assistant') return [];
  return textsIn(
    blocksOf(row).filter(({ tool_use_id: id }) => id === undefined || !clearedTools.has(id)),
  );
}

function preservedIds(
  { compactMetadata }: Row,
  parentOf: (id: string) => string | null | undefined,
): string[] {
  const { preservedMessages, preservedSegment } = compactMetadata ?? {};
  if (preservedMessages) return listOf(preservedMessages.uuids);
  const ids = new Set<string>();
  for (let id = preservedSegment?.tailUuid; id && !ids.has(id); id = parentOf(id) ?? undefined) {
    ids.add(id);
    if (id === preservedSegment?.headUuid) return [...ids].reverse();
  }
  return [];
}

function* read(log: LogFile): Generator<LogEvent> {
  const clearedTools = new Set<string>();
  let places = new Map<string, Place & { parent?: string | null }>();
  /** Held back until the next compaction, because a rewind takes a message back. */
  let typed: (Delivered & { parent?: string | null })[] = [];
  let open: LoggedCompaction | undefined;
  let logsInstructions = false;
  let isSubagentLog: boolean | undefined;

  for (const [row, place] of recordsOf<Row>(log)) {
    if (row.uuid) isSubagentLog ??= row.isSidechain === true;
    if (row.isSidechain && !isSubagentLog) continue;
    if (row.subtype === 'microcompact_boundary')
      for (const id of listOf(row.microcompactMetadata?.compactedToolIds)) clearedTools.add(id);
    if (open && (row.type === 'assistant' || row.subtype === 'compact_boundary')) {
      // Only a request that was made shows that the instructions did not come back.
      yield {
        ...open,
        showsInstructions: open.showsInstructions || (logsInstructions && row.type === 'assistant'),
      };
      open = undefined;
    }

    if (row.type === 'system' && row.subtype === 'compact_boundary') {
      yield* typed;
      typed = [];
      const kept = preservedIds(row, (id) => places.get(id)?.parent).flatMap((id) =>
        places.has(id) ? [[id, places.get(id) as Place] as const] : [],
      );
      places = new Map(kept);
      open = {
        kind: 'compaction',
        line: place.line,
        context: kept.flatMap(([, at]) => sentTexts(recordAt<Row>(log, at) ?? {}, clearedTools)),
        summary: [],
        isOpaque: true,
        showsInstructions: false,
        tokensBefore: countOf(row.compactMetadata?.preTokens),
        tokensAfter: countOf(row.compactMetadata?.postTokens),
      };
      continue;
    }

    if (row.uuid) places.set(row.uuid, { ...place, parent: row.parentUuid });
    const isInstructions = row.attachment?.type === 'instructions';
    logsInstructions ||= isInstructions;
    if (open) {
      open.context.push(...sentTexts(row, clearedTools));
      if (row.isCompactSummary) open.summary.push(...sentTexts(row, clearedTools));
      open.isOpaque &&= !row.isCompactSummary;
      open.showsInstructions ||= isInstructions;
    }
    yield* standingTextsIn(row, place.line);
    if (row.type === 'user')
      yield* delivered(
        'tool',
        textsIn(blocksOf(row).filter(({ type }) => type === 'tool_result')),
        place.line,
      );
    const texts = userTexts(row);
    const isPrompt =
      texts.length > 0 &&
      row.type === 'user' &&
      !blocksOf(row).some(({ type }) => type === 'tool_result');
    const rewound =
      isPrompt && row.parentUuid ? typed.findIndex(({ parent }) => parent === row.parentUuid) : -1;
    if (rewound >= 0) typed.length = rewound;
    typed.push(
      ...messagesIn(row, texts, place.line).map((one) => ({
        ...one,
        parent: isPrompt ? row.parentUuid : undefined,
      })),
    );
  }
  if (open) yield open;
  yield* typed;
}

const MAX_FOLDER_NAME = 200;

export const log: LogReader = {
  title: 'Claude Code',
  compactionKinds: ['compact_boundary', 'microcompact_boundary'],
  recognises: (records) => records.some((record) => 'uuid' in record && 'parentUuid' in record),
  read,
  storage: {
    folders: ({ home, env }) => [join(env.CLAUDE_CONFIG_DIR ?? join(home, '.claude'), 'projects')],
    skips(subfolder, root) {
      const project = root.replace(/[^A-Za-z0-9]/g, '-').slice(0, MAX_FOLDER_NAME);
      // Windows writes a drive letter in either case.
      return (
        !subfolder.toLowerCase().startsWith(project.toLowerCase()) ||
        basename(subfolder) === 'subagents'
      );
    },
    cwdOf: (record) => record.cwd,
  },
};
