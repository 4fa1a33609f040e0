import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { createHash } from '../../../text/hash.js';
import { UserError } from '../../../text/user-error.js';

export interface Pin {
  bytes: number;
  sha256: string;
}

const fits = (content: Buffer, { sha256 }: Pin): boolean =>
  createHash('sha256').update(content).digest('hex') === sha256;

/** It is checked at every read, so no cache can bring in other weights. */
export async function readPinned(path: string, pin: Pin, remedy: string): Promise<Buffer> {
  if (!existsSync(path)) throw new UserError(`${path} does not exist. ${remedy}`);
  const content = await readFile(path).catch(({ code }) => {
    throw new UserError(`${path} cannot be read (${code}). ${remedy}`);
  });
  if (fits(content, pin)) return content;
  throw new UserError(`${path} has the wrong checksum. ${remedy}`);
}

/** Nothing is left at `path` unless it is whole and right. Throws a plain error with the cause. */
export async function downloadPinned(
  url: string,
  path: string,
  pin: Pin,
  onBytes: (bytes: number) => void,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  const chunks: Uint8Array[] = [];
  let received = 0;
  for await (const chunk of response.body ?? []) {
    chunks.push(chunk);
    received += chunk.length;
    if (received > pin.bytes) break;
    onBytes(chunk.length);
  }
  if (received < pin.bytes) throw new Error(`it ended after ${received} of ${pin.bytes} bytes`);
  const content = Buffer.concat(chunks);
  if (!fits(content, pin)) throw new Error('it has the wrong checksum');

  // Another run may be downloading or reading the same file.
  const partial = `${path}.${crypto.randomUUID()}.partial`;
  try {
    await writeFile(partial, content);
    await rename(partial, path);
  } finally {
    await rm(partial, { force: true });
  }
}
