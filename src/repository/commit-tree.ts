import { type Blob, blobReader, blobsOf, isLink } from './blobs.js';
import { followLinks } from './links.js';
import { foldersOf } from './listing.js';
import { memoize } from './memoize.js';
import {
  type Entry,
  type FileEntry,
  isInstalledPackage,
  MAX_FILE_BYTES,
  sameFileIn,
  type Tree,
  tooLarge,
} from './tree.js';

/**
 * The tree of a commit, from its listing and a way to get a blob. A file that `head` has too is
 * given as the entry of `head`, so that it is parsed once for both.
 */
export function snapshot(
  blobs: Blob[],
  readBlob: (id: string, blob: Blob) => Uint8Array,
  head?: Tree,
): Tree {
  const byPath = new Map(blobs.map((blob) => [blob.path, blob]));
  const paths = [...byPath.keys()].filter((path) => !isInstalledPackage(path)).sort();
  const folders = foldersOf(paths);

  const targetOf = memoize((link: Blob) => Buffer.from(readBlob(link.id, link)).toString());

  const fileOf = memoize((blob: Blob): FileEntry => {
    const entry: FileEntry = { kind: 'file', path: blob.path, bytes: readBlob(blob.id, blob) };
    return (head && sameFileIn(head, entry)) ?? entry;
  });

  const real = (path: string) =>
    followLinks(path, (part) => {
      const blob = byPath.get(part);
      return blob && isLink(blob) ? targetOf(blob) : undefined;
    });

  function folder(path: string): string | undefined {
    const target = real(path);
    return target !== undefined && folders.has(target) ? target : undefined;
  }

  function read(path: string): Entry {
    const target = real(path);
    if (target === undefined) return { kind: 'outside' };
    const blob = byPath.get(target);
    if (!blob || isLink(blob)) {
      const isBrokenLink = byPath.has(path) && !folders.has(target);
      return { kind: isBrokenLink ? 'dangling' : 'missing' };
    }
    const entry = fileOf(blob);
    if (entry.bytes.length > MAX_FILE_BYTES) throw tooLarge(path);
    return entry;
  }

  return { list: () => paths, folder, read: memoize(read) };
}

export function commitTree(root: string, commit: string, head?: Tree): Tree {
  const blobs = blobsOf(root, commit);
  const read = blobReader(root, commit, blobs);
  return snapshot(blobs, (_id, blob) => read(blob), head);
}
