import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import type { Task } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';

const CHUNK_BYTES = 4 * 1024 * 1024;
const MAX_LINE_BYTES = 128 * 1024 * 1024;
const NEWLINE = 10;

/** Bytes that can be read in any order, so that a reader need remember only where a record is. */
export interface LogFile {
  name: string;
  size: number;
  read(offset: number, length: number): Buffer;
  onProgress?(share: number): void;
  onRecord?(record: object, line: number): void;
  onUnreadable?(line: number): void;
}

export interface Place {
  line: number;
  offset: number;
  length: number;
}

export const logOf = (name: string, bytes: Uint8Array): LogFile => ({
  name,
  size: bytes.length,
  read: (offset, length) => Buffer.from(bytes.subarray(offset, offset + length)),
});

/** Keeps the file open while a task reads it. */
export function* readingLog<Result>(
  path: string,
  taskOf: (log: LogFile) => Task<Result>,
): Task<Result> {
  const descriptor = openLog(path);
  try {
    return yield* taskOf(logIn(path, descriptor));
  } finally {
    closeSync(descriptor);
  }
}

export function withLogFile<Result>(path: string, work: (log: LogFile) => Result): Result {
  const descriptor = openLog(path);
  try {
    return work(logIn(path, descriptor));
  } finally {
    closeSync(descriptor);
  }
}

function openLog(file: string): number {
  try {
    return openSync(file, 'r');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UserError(`The file cannot be read (${code}).`, { file });
  }
}

function logIn(file: string, descriptor: number): LogFile {
  const stats = fstatSync(descriptor);
  if (!stats.isFile()) throw new UserError('This is not a file. Name the logs in it.', { file });
  const read = (offset: number, length: number) => {
    const buffer = Buffer.allocUnsafe(Math.max(0, Math.min(length, stats.size - offset)));
    return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, offset));
  };
  return { name: file, size: stats.size, read };
}

const decoder = new TextDecoder();

/** Nothing for a torn or foreign line. */
export function parseRecord<Shape>(bytes: Uint8Array): Shape | undefined {
  try {
    const value = JSON.parse(decoder.decode(bytes));
    return typeof value === 'object' && value !== null ? value : undefined;
  } catch {
    return undefined;
  }
}

export const recordAt = <Shape>(log: LogFile, { offset, length }: Place): Shape | undefined =>
  parseRecord(log.read(offset, length));

export function wholeOf(log: LogFile): Buffer {
  if (log.size > MAX_LINE_BYTES) throw tooLong(log, 1);
  return log.read(0, log.size);
}

const tooLong = ({ name }: LogFile, line: number) =>
  new UserError(`A record is over the limit of ${MAX_LINE_BYTES / 1024 / 1024} MiB.`, {
    file: name,
    line,
  });

/** The records of a file of JSON lines, one chunk in memory at a time. */
export function* recordsOf<Shape>(
  log: LogFile,
  maxLines = Number.POSITIVE_INFINITY,
): Generator<[Shape, Place]> {
  let [start, line] = [0, 1];
  for (let from = 0; from < log.size && line <= maxLines; from += CHUNK_BYTES) {
    const chunk = log.read(from, CHUNK_BYTES);
    const isLast = from + CHUNK_BYTES >= log.size;
    for (let at = 0; at < chunk.length && line <= maxLines; line++) {
      const found = chunk.indexOf(NEWLINE, at);
      const end = found < 0 ? chunk.length : found;
      const place = { line, offset: start, length: from + end - start };
      if (place.length > MAX_LINE_BYTES) throw tooLong(log, line);
      if (found < 0 && !isLast) break;
      const record =
        start >= from ? parseRecord<Shape>(chunk.subarray(at, end)) : recordAt<Shape>(log, place);
      if (record) log.onRecord?.(record, line);
      if (record) yield [record, place];
      else if (place.length > 1 && from + end + 1 < log.size) log.onUnreadable?.(line);
      at = end + 1;
      start = from + at;
    }
    log.onProgress?.(Math.min(1, (from + CHUNK_BYTES) / log.size));
  }
}
