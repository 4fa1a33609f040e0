import { memoizeIn } from '../../repository/memoize.js';
import type { FileSource } from '../../repository/tree.js';
import { lineStarts, withUnixNewlines } from '../../text/source.js';
import { settingsFile } from './settings-file.js';

/** Up to the first character of the string. TOML drops a line break after three quotes. */
const OPENING = /[=:]\s*(?:(?:"""|''')\n?|["'])/;

/**
 * A string in a JSON or TOML file as a text of its own, so that its key, quotes and escapes are no
 * part of any sentence. White space stands in for what comes before it, which keeps its place.
 */
export const stringValue = memoizeIn((source: FileSource, key): FileSource | undefined => {
  const found = settingsFile(source).find(key.split('.'));
  if (typeof found?.value !== 'string') return undefined;
  return inPlace(source, found.line, withUnixNewlines(found.value));
});

function inPlace(source: FileSource, line: number, value: string): FileSource {
  const lineStart = lineStarts(source)[line - 1] ?? 0;
  const opening = OPENING.exec(source.text.slice(lineStart));
  const start = lineStart + (opening ? opening.index + opening[0].length : 0);
  const text = source.text.slice(0, start).replace(/[^\n]/g, ' ') + value;
  return { origin: 'file', file: source.file, text, bytes: Buffer.from(text) };
}
