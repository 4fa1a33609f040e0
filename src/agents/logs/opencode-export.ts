// Both versions of OpenCode export a session as one JSON value, with `info` and `messages`.
import { UserError } from '../../text/user-error.js';
import { type LogFile, parseRecord, wholeOf } from './log-file.js';

const HEAD_BYTES = 64 * 1024;
const OPENING = /^\W*\{\s*"(?:info"\s*:\s*\{|messages"\s*:\s*\[\s*\{\s*"(?:info|parts)")/;
const LOCATION = /"location"\s*:\s*\{/;

/** Nothing if it is no export. Only the `info` of version 2 has a `location`. */
export function versionOfExport(log: LogFile): 1 | 2 | undefined {
  const head = log.read(0, HEAD_BYTES).toString();
  if (!OPENING.test(head)) return undefined;
  const [info = ''] = head.split(/"messages"\s*:/, 1);
  return LOCATION.test(info) ? 2 : 1;
}

export function parseExport<Shape>(log: LogFile): Shape {
  const exported = parseRecord<Shape>(wholeOf(log));
  if (exported) return exported;
  throw new UserError(
    'This OpenCode export is not complete JSON. Export it again, straight to a file.',
    { file: log.name },
  );
}

/** `opencode run` stores its prompt in quotes. */
export const unquoted = (text: string): string => text.replace(/^"([\s\S]*)"\n?$/, '$1');
