import { type LogFile, recordsOf } from '../../agents/logs/log-file.js';
import type { LogReader } from '../../agents/logs/log-reader.js';
import { AGENTS } from '../../agents/registry.js';
import { list } from '../../text/phrases.js';
import { UserError } from '../../text/user-error.js';

/** A log can start with many bookkeeping records. */
const OPENING_LINES = 200;

export const LOG_FORMATS = AGENTS.flatMap(({ id, log }) => (log ? { agent: id, reader: log } : []));

export const firstRecords = (log: LogFile): Record<string, unknown>[] =>
  Array.from(
    recordsOf<Record<string, unknown>>({ ...log, onProgress: undefined }, OPENING_LINES),
    ([record]) => record,
  );

export function recogniseLog(log: LogFile): { agent: string; reader: LogReader } {
  const records = firstRecords(log);
  const format = LOG_FORMATS.find(({ reader }) => reader.recognises(records, log));
  if (format) return format;
  const titles = LOG_FORMATS.map(({ reader }) => reader.title);
  throw new UserError(
    `This is not a log of ${list(titles, 'or')}. Unpack a compressed log first. ` +
      'For any other system, use --before and --after.',
    { file: log.name },
  );
}
