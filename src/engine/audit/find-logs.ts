import { relative } from 'node:path';
import { fdir } from 'fdir';
import { type LogFile, withLogFile } from '../../agents/logs/log-file.js';
import type { Account } from '../../agents/logs/log-reader.js';
import { pathWithin } from '../../repository/paths.js';
import { firstRecords, LOG_FORMATS } from './recognise-log.js';

/** Enough for the record that names the working folder. */
const PEEK_BYTES = 512 * 1024;

export const usualFolders = (account: Account): string[] =>
  LOG_FORMATS.flatMap(({ reader }) => reader.storage?.folders(account) ?? []);

/** The logs of sessions that ran in `root` or below it. */
export function findLogs(root: string, account: Account): string[] {
  const candidates = LOG_FORMATS.flatMap(({ reader: { storage } }) =>
    (storage?.folders(account) ?? []).flatMap((folder) =>
      new fdir()
        .withFullPaths()
        .filter((path) => path.endsWith('.jsonl'))
        .exclude((_, path) => storage?.skips?.(relative(folder, path), root) ?? false)
        .crawl(folder)
        .sync(),
    ),
  );
  // One of an agent's folders can lie within another.
  return [...new Set(candidates)]
    .sort()
    .filter((path) => withLogFile(path, (log) => ranIn(root, log)));
}

/** Folder names do not tell: `/app` and `/app-old` start alike. */
function ranIn(root: string, log: LogFile): boolean {
  const size = Math.min(log.size, PEEK_BYTES);
  const read: LogFile['read'] = (offset, length) =>
    log.read(offset, Math.min(length, size - offset));
  const records = firstRecords({ ...log, size, read });
  const format = LOG_FORMATS.find(({ reader }) => reader.recognises(records, log));
  const cwd = records
    .map((record) => format?.reader.storage?.cwdOf(record, log.name))
    .find((one) => typeof one === 'string');
  return cwd !== undefined && pathWithin(root, cwd) !== undefined;
}
