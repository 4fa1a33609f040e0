import { wholeOf, withLogFile } from '../../agents/logs/log-file.js';
import { messagesSchema, type Reading } from '../../compaction/shapes/read.js';
import { withRestored } from '../../compaction/shapes/restore.js';
import { readDocument } from '../../config/document.js';
import { validate } from '../../config/validate.js';
import { decode } from '../../repository/tree.js';
import { UserError } from '../../text/user-error.js';
import { print } from './terminal.js';

interface RestoreFlags {
  before: string;
  after: string;
  maxCharacters?: number;
}

export function restore({ before, after, maxCharacters }: RestoreFlags): number {
  const messages = withRestored(messagesIn(before), messagesIn(after), maxCharacters);
  print(`${inAscii(JSON.stringify(messages))}\n`);
  return 0;
}

function messagesIn(file: string): Reading[] {
  const text = decode(withLogFile(file, wholeOf), file);
  // Only an error needs the lines, and finding them is slow.
  const located = () => readDocument({ origin: 'file', file, text });
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    located();
    throw new UserError('Expected a list of messages as JSON.', { file });
  }
  return validate(messagesSchema, { value, at: (path, part) => located().at(path, part) });
}

/** So that the caller's code page does not matter. */
const inAscii = (json: string): string =>
  json.replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
