import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, posix } from 'node:path';

export interface PinnedFile {
  url: string;
  sha256: string;
}

const TIMEOUT_MS = 60_000;

const onGitHub = (...parts: string[]) => `https://raw.githubusercontent.com/${parts.join('/')}`;

/** The schemas that our SARIF and JUnit output is validated against. */
export const PINNED_SCHEMAS: PinnedFile[] = [
  {
    url: onGitHub(
      'oasis-tcs/sarif-spec',
      'e0583813964ec43cea53b6b531b402866095ed1f',
      'sarif-2.1/schema/sarif-schema-2.1.0.json',
    ),
    sha256: 'c3b4bb2d6093897483348925aaa73af03b3e3f4bd4ca38cef26dcb4212a2682e',
  },
  {
    url: onGitHub(
      'jenkinsci/xunit-plugin',
      '8c515de2804b3fd591a3b0f1ff8908a1b1a41887',
      'src/main/resources/org/jenkinsci/plugins/xunit/types/model/xsd/junit-10.xsd',
    ),
    sha256: 'a1a816f58d1bf95ebabf371994df0b9246dee66ea9572fbec4f9296f1b2c0ff6',
  },
];

const checksumOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex');

/** Downloads the file into the folder, unless an intact copy is there. */
export async function fetchPinned({ url, sha256 }: PinnedFile, folder: string): Promise<void> {
  const path = join(folder, posix.basename(url));
  if (existsSync(path) && checksumOf(readFileSync(path)) === sha256) return;

  const response = await fetch(url, { signal: AbortSignal.timeout(TIMEOUT_MS) });
  if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
  const bytes = Buffer.from(await response.arrayBuffer());
  const checksum = checksumOf(bytes);
  if (checksum !== sha256) throw new Error(`${url} has SHA-256 ${checksum}, not ${sha256}.`);

  mkdirSync(folder, { recursive: true });
  writeFileSync(path, bytes);
}
