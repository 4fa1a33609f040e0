import { lstatSync, readFileSync, readlinkSync } from 'node:fs';
import { join, posix } from 'node:path';
import { createHash } from '../text/hash.js';
import { shorten } from '../text/phrases.js';
import { git, gitLine } from './git.js';
import { MAX_FILE_BYTES } from './tree.js';

const LINK_MODE = '120000';
const SHA1_LENGTH = 40;
/** Starting git costs about as much as hashing this many files. */
const FILES_PER_PROCESS = 200;
/** A larger file is read only when it is asked for. */
const MAX_READ_AHEAD_BYTES = 256 * 1024;
const MAX_BATCH_BYTES = 64 * 1024 * 1024;

export interface Blob {
  path: string;
  mode: string;
  id: string;
}

/**
 * A file that a commit lists and that cannot be had. It is no `UserError`, which would be taken for
 * a fault in that one file.
 */
export class MissingBlob extends Error {}

export const isLink = (blob: Blob | undefined): boolean => blob?.mode === LINK_MODE;

export function blobsOf(root: string, commit: string): Blob[] {
  const listing = git(root, ['ls-tree', '-r', '-z', '--full-tree', commit]).toString();
  const lines = listing.matchAll(/(\d+) blob (\w+)\t([^\0]+)\0/g);
  return Array.from(lines, ([, mode = '', id = '', path = '']) => ({ mode, id, path }));
}

export function hasId(bytes: Buffer, id: string): boolean {
  const hash = createHash(id.length === SHA1_LENGTH ? 'sha1' : 'sha256');
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === id;
}

/** What git would store for the file or link at a path, filters aside. */
function bytesAt(absolute: string, maxBytes: number): Buffer | 'too-large' | undefined {
  try {
    const stats = lstatSync(absolute);
    if (stats.isSymbolicLink()) return readlinkSync(absolute, 'buffer');
    if (!stats.isFile()) return undefined;
    return stats.size > maxBytes ? 'too-large' : readFileSync(absolute);
  } catch {
    return undefined;
  }
}

/** The blob with this id, if the bytes are a checkout of it with either kind of line ending. */
function blobIn(bytes: Buffer, id: string): Buffer | undefined {
  if (hasId(bytes, id)) return bytes;
  if (!bytes.includes('\r\n')) return undefined;
  const withLf = Buffer.from(bytes.toString('latin1').replaceAll('\r\n', '\n'), 'latin1');
  return hasId(withLf, id) ? withLf : undefined;
}

/** A blob that the working tree still holds. The bytes decide, because the index can be stale. */
export function blobOnDisk(root: string, { path, id }: Blob): Buffer | undefined {
  const bytes = bytesAt(join(root, path), MAX_FILE_BYTES);
  return Buffer.isBuffer(bytes) ? blobIn(bytes, id) : undefined;
}

// `git diff-index` could tell this too, but it runs the clean filters of the configuration.
function isWorthReadingAhead(root: string, { path, id }: Blob): boolean {
  const bytes = bytesAt(join(root, path), MAX_READ_AHEAD_BYTES);
  if (bytes === 'too-large') return false;
  return bytes === undefined || blobIn(bytes, id) === undefined;
}

/** The blobs that a partial clone would have to download. */
export function promisedIds(root: string, commit: string): Set<string> {
  const settings = String.raw`^(remote\..*\.promisor|extensions\.partialclone)$`;
  const isPartialClone = gitLine(root, ['config', '--get-regexp', settings]) !== undefined;
  if (!isPartialClone) return new Set();
  const args = ['rev-list', '--objects', '--no-walk', '--missing=print', commit, '--'];
  const listing = git(root, args).toString();
  return new Set(listing.match(/(?<=^\?)\w+$/gm));
}

/** Leaves out the blobs that git does not have. */
function readBatch(root: string, ids: string[]): Map<string, Buffer> {
  const input = `${[...new Set(ids)].join('\n')}\n`;
  const output = git(root, ['cat-file', '--batch', '--buffer'], {
    input,
    maxBuffer: MAX_BATCH_BYTES,
  });
  const contents = new Map<string, Buffer>();
  let start = 0;
  while (start < output.length) {
    const headerEnd = output.indexOf('\n', start);
    const [id = '', , size] = output.toString('latin1', start, headerEnd).split(' ');
    start = headerEnd + 1;
    if (size === undefined) continue;
    contents.set(id, output.subarray(start, start + Number(size)));
    start += Number(size) + 1;
  }
  return contents;
}

function readSingly(root: string, { id, path }: Blob): Buffer {
  try {
    return git(root, ['cat-file', 'blob', id]);
  } catch (error) {
    const said = shorten((error as Error).message, 300);
    throw new MissingBlob(
      `Git cannot give ${path} (${said}). Fetch it, or clone without a filter.`,
    );
  }
}

const kindOf = (blob: Blob): string => (isLink(blob) ? 'link' : posix.extname(blob.path));

/**
 * Reads a commit's blobs: from the working tree where it has them, else from git. Once single reads
 * of one kind of file have cost as much as finding all changed files of that kind, one batch reads
 * those. So neither a large change nor a large repository is slow.
 */
export function blobReader(root: string, commit: string, blobs: Blob[]): (blob: Blob) => Buffer {
  const contents = new Map<string, Buffer>();
  const readsUntilBatch = new Map<string, number>();

  function readAhead(kind: string): void {
    const changed = blobs.filter(
      (blob) => kindOf(blob) === kind && !contents.has(blob.id) && isWorthReadingAhead(root, blob),
    );
    if (changed.length < 2) return;
    try {
      const promised = promisedIds(root, commit);
      const ids = changed.map(({ id }) => id).filter((id) => !promised.has(id));
      for (const [id, bytes] of readBatch(root, ids)) contents.set(id, bytes);
    } catch {
      // The files that are needed are then read singly, which reports a fault that matters.
    }
  }

  function singleReadsFor(kind: string): number {
    const files = blobs.filter((blob) => kindOf(blob) === kind);
    return Math.floor(files.length / FILES_PER_PROCESS);
  }

  function fromGit(blob: Blob): Buffer {
    const kind = kindOf(blob);
    const readsLeft = readsUntilBatch.get(kind) ?? singleReadsFor(kind);
    readsUntilBatch.set(kind, readsLeft - 1);
    if (readsLeft === 0) readAhead(kind);
    const bytes = contents.get(blob.id) ?? readSingly(root, blob);
    contents.set(blob.id, bytes);
    return bytes;
  }

  return (blob) => contents.get(blob.id) ?? blobOnDisk(root, blob) ?? fromGit(blob);
}
