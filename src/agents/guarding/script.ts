import { createHash } from 'node:crypto';
import { asWritten, OWN_MARK } from './own-file.js';

const HEADER = /^\/\/ .*\n\/\/ Checksum: (\w+)\n/;

export const checksumOf = (body: string): string =>
  createHash('sha256').update(body).digest('hex').slice(0, 16);

export const withHeader = (body: string): string =>
  `// ${OWN_MARK}, which replaces any edit.\n// Checksum: ${checksumOf(body)}\n${body}`;

/** The checksum that a script was released with, or nothing if it has been edited since. */
export function releaseOf(saved: string): string | undefined {
  const text = asWritten(saved);
  const [header = '', checksum] = HEADER.exec(text) ?? [];
  return checksum === checksumOf(text.slice(header.length)) ? checksum : undefined;
}
