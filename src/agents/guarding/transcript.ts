import * as fs from 'node:fs';
import { attempt } from './store.js';

/**
 * The rows of a file of JSON lines. Most of a transcript is the output of tools,
 * so a line is parsed only if it `isWanted`.
 */
export function rowsIn<Row>(path: string, isWanted: (line: string) => boolean): Row[] {
  if (typeof path !== 'string') throw new Error('The agent names no transcript.');
  const bytes = fs.readFileSync(path);
  const rows: Row[] = [];
  for (let start = 0, end = 0; start < bytes.length; start = end + 1) {
    end = bytes.indexOf(10, start);
    if (end < 0) end = bytes.length;
    if (!isWanted(bytes.toString('latin1', start, end))) continue;
    const row = attempt(() => JSON.parse(bytes.toString('utf8', start, end).trim()));
    if (row) rows.push(row);
  }
  return rows;
}
