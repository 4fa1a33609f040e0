import * as fs from 'node:fs';
import { attempt } from './store.js';

const CHUNK_BYTES = 256 * 1024;

/** Each line is a view of one buffer, which the next overwrites. */
function* linesOf(descriptor: number): Generator<Buffer> {
  let buffer = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let filled = 0; ; ) {
    if (filled === buffer.length) buffer = Buffer.concat([buffer], filled * 2);
    const added = fs.readSync(descriptor, buffer, filled, buffer.length - filled, null);
    let rest = buffer.subarray(0, filled + added);
    if (added === 0) return yield rest;
    for (let end = rest.indexOf(10); end >= 0; end = rest.indexOf(10)) {
      yield rest.subarray(0, end);
      rest = rest.subarray(end + 1);
    }
    filled = rest.copy(buffer);
  }
}

/**
 * The rows of a file of JSON lines. Most of a transcript is the output of tools, so a line is
 * parsed only if it `isWanted`.
 */
export function rowsIn<Row>(path: string, isWanted: (line: string) => boolean): Row[] {
  if (typeof path !== 'string') throw new Error('The agent names no transcript.');
  const descriptor = fs.openSync(path, 'r');
  try {
    const rows: Row[] = [];
    for (const line of linesOf(descriptor)) {
      const row =
        isWanted(line.toString('latin1')) && attempt(() => JSON.parse(line.toString().trim()));
      if (row) rows.push(row);
    }
    return rows;
  } finally {
    fs.closeSync(descriptor);
  }
}
