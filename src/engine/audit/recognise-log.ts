import { claudeCode } from '../../agents/claude-code/log.js';
import { codex } from '../../agents/codex/log.js';
import { type LogFile, recordsOf } from '../../agents/logs/log-file.js';
import type { LogReader } from '../../agents/logs/log-reader.js';
import { pi } from '../../agents/openclaw/log.js';
import { opencode } from '../../agents/opencode/log.js';
import { list } from '../../text/phrases.js';
import { UserError } from '../../text/user-error.js';

const READERS = [claudeCode, codex, opencode, pi];
/** A Claude Code log can start with many bookkeeping records. */
const OPENING_LINES = 200;

export const openingOf = (log: LogFile): Record<string, unknown>[] =>
  Array.from(
    recordsOf<Record<string, unknown>>({ ...log, onProgress: undefined }, OPENING_LINES),
    ([record]) => record,
  );

export const findReader = (log: LogFile, opening = openingOf(log)): LogReader | undefined =>
  READERS.find((reader) => reader.recognises(opening, log));

export function readerOf(log: LogFile): LogReader {
  const reader = findReader(log);
  if (reader) return reader;
  const formats = list(
    READERS.map(({ title }) => title),
    'or',
  );
  throw new UserError(
    `This is not a log of ${formats}. Unpack a compressed log first. For any other system, use --before and --after.`,
    { file: log.name },
  );
}
