import { remembered } from '../text/remembered.js';
import { type Source, withUnixNewlines } from '../text/source.js';
import { UserError, unlessUserError } from '../text/user-error.js';

export interface FileEntry {
  kind: 'file';
  /** With symbolic links resolved. */
  path: string;
  bytes: Uint8Array;
}

export type Entry = FileEntry | { kind: 'missing' | 'dangling' | 'outside' };

/**
 * The files of a repository. Paths are relative to its root and use forward slashes. A tree is a
 * snapshot: it may remember what it has read, so open a new one to see later changes.
 */
export interface Tree {
  /** Every file that git does not ignore and that is not under node_modules, sorted. */
  list(): readonly string[];
  /** Follows symbolic links, but never out of the repository. */
  read(path: string): Entry;
  /** The folder's path with symbolic links resolved, if it is a folder of the repository. */
  folder(path: string): string | undefined;
}

export interface FileSource extends Source {
  file: string;
  /** As saved. Some agents count these, carriage returns and all. */
  bytes: Uint8Array;
}

export function bytesOf(entry: Entry | undefined): Buffer {
  if (entry?.kind !== 'file') return Buffer.alloc(0);
  return Buffer.from(entry.bytes.buffer, entry.bytes.byteOffset, entry.bytes.length);
}

export const MAX_FILE_BYTES = 16 * 1024 * 1024;

export const tooLarge = (file: string): UserError =>
  new UserError(`The file is larger than the limit of ${MAX_FILE_BYTES / 1024 / 1024} MiB.`, {
    file,
  });

export const isInstalledPackage = (path: string): boolean =>
  path.startsWith('node_modules/') || path.includes('/node_modules/');

export const UNREADABLE = {
  missing: 'does not exist',
  dangling: 'is a symbolic link to a file that does not exist',
  outside: 'leads out of the repository, and nothing outside is read',
};

/** The entry of `tree` with the same path and bytes, and so with the source that it already has. */
export function sameFileIn(tree: Tree, { path, bytes }: FileEntry): FileEntry | undefined {
  const other = unlessUserError(() => tree.read(path));
  if (other?.kind !== 'file' || other.path !== path) return undefined;
  return Buffer.compare(other.bytes, bytes) === 0 ? other : undefined;
}

/** Whether a rename would replace something, even a file that git ignores and that is not listed. */
export function isInTheWay(tree: Tree, from: string, to: string): boolean {
  const [source, target] = [tree.read(from), tree.read(to)];
  if (target.kind === 'missing') return tree.folder(to) !== undefined;
  // Where letter case is ignored, the file itself answers to its new name.
  const mayBeItself = source.kind === 'file' && from.toLowerCase() === to.toLowerCase();
  return !(mayBeItself && sameFileIn(tree, { ...source, path: to }));
}

/** One file gives one source, so it is parsed and indexed once however many strategies load it. */
export const sourceOf = remembered(({ path, bytes }: FileEntry): FileSource => {
  return { origin: 'file', file: path, bytes, text: decode(bytes, path) };
});

export function decode(bytes: Uint8Array, file: string): string {
  try {
    return withUnixNewlines(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw new UserError('The file is not UTF-8 text. Save it as UTF-8.', { file });
  }
}
