// No log format is a contract. A reader that meets a newer one must not report a quiet session.
import type { LogFile } from '../../agents/logs/log-file.js';
import type { LogEvent, LogReader } from '../../agents/logs/log-reader.js';
import { UserError } from '../../text/user-error.js';

const PEEK_BYTES = 512 * 1024;
const HOLDS_MESSAGE = /^[^\n]*\n.*"(?:content|text|parts|message)"\s*:|"messages"\s*:\s*\[\s*\{/s;

export class NotUnderstood extends UserError {}

interface Row {
  type?: unknown;
  subtype?: unknown;
  payload?: { type?: unknown } | null;
}

/**
 * A reader's events. `onDoubt` hears of each line that may hide a compaction. It throws at the end
 * if the log has messages or compactions, and the reader found none.
 */
export function* understoodEvents(
  reader: LogReader,
  log: LogFile,
  onDoubt: (line: number) => void,
): Generator<LogEvent> {
  let unknownCompaction: number | undefined;
  function onRecord({ type, subtype, payload }: Row, line: number): void {
    const isUnknown = (kind: unknown) =>
      typeof kind === 'string' && /compact/i.test(kind) && !reader.compactionKinds.includes(kind);
    if (![type, subtype, payload?.type].some(isUnknown)) return;
    unknownCompaction ??= line;
    onDoubt(line);
  }

  const kinds = new Set<LogEvent['kind']>();
  for (const event of reader.read({ ...log, onRecord, onUnreadable: onDoubt })) {
    kinds.add(event.kind);
    yield event;
  }

  if (kinds.has('compaction')) return;
  const refuse = (what: string, line?: number) =>
    new NotUnderstood(
      `This looks like a log of ${reader.title}, but ${what}, so nothing in it was checked. ` +
        'Its format may be newer than this release. Use --before and --after.',
      { file: log.name, line },
    );
  if (unknownCompaction) throw refuse('this compaction is of an unknown kind', unknownCompaction);
  const foundMessages = kinds.has('typed') || kinds.has('relayed') || kinds.has('tool');
  if (!foundMessages && HOLDS_MESSAGE.test(log.read(0, PEEK_BYTES).toString())) {
    throw refuse('none of its messages was understood');
  }
}
