import type { Hash } from 'node:crypto';
import { createRequire } from 'node:module';

let crypto: typeof import('node:crypto') | undefined;

/** `node:crypto` is slow to load, and most runs hash nothing. */
export function createHash(algorithm: 'sha1' | 'sha256'): Hash {
  crypto ??= createRequire(process.execPath)('node:crypto') as typeof import('node:crypto');
  return crypto.createHash(algorithm);
}
