import { posix } from 'node:path';
import { git } from './git.js';
import { type Entry, isInstalledPackage, MAX_FILE_BYTES, type Tree, tooLarge } from './tree.js';

const LINK_MODE = '120000';
const MAX_LINKS = 40;

export interface Blob {
  path: string;
  mode: string;
  id: string;
}

/** The tree of a commit, from its listing and a way to get a blob. */
export function snapshot(blobs: Blob[], readBlob: (id: string) => Uint8Array): Tree {
  const byPath = new Map(blobs.map((blob) => [blob.path, blob]));
  const paths = [...byPath.keys()].filter((path) => !isInstalledPackage(path)).sort();
  const entries = new Map<string, Entry>();
  const folders = new Set(['.']);
  for (const path of paths)
    for (let folder = posix.dirname(path); !folders.has(folder); folder = posix.dirname(folder))
      folders.add(folder);

  /** The path with the links in it followed, or nothing if it leaves the repository. */
  function real(path: string, links = 0): string | undefined {
    if (path === '..' || path.startsWith('../') || posix.isAbsolute(path)) return undefined;
    const segments = path.split('/');
    for (let length = 1; length <= segments.length && links < MAX_LINKS; length++) {
      const blob = byPath.get(segments.slice(0, length).join('/'));
      if (blob?.mode !== LINK_MODE) continue;
      const target = Buffer.from(readBlob(blob.id)).toString();
      return posix.isAbsolute(target)
        ? undefined
        : real(
            posix
              .join(posix.dirname(blob.path), target, ...segments.slice(length))
              .replace(/\/$/, ''),
            links + 1,
          );
    }
    return path;
  }

  return {
    list: () => paths,
    folder(path) {
      const target = real(path);
      return target !== undefined && folders.has(target) ? target : undefined;
    },
    read(path) {
      const target = real(path);
      if (target === undefined) return { kind: 'outside' };
      const blob = byPath.get(target);
      if (!blob || blob.mode === LINK_MODE)
        return { kind: byPath.has(path) && !folders.has(target) ? 'dangling' : 'missing' };
      const entry = entries.get(target) ?? { kind: 'file', path: target, bytes: readBlob(blob.id) };
      if (entry.kind === 'file' && entry.bytes.length > MAX_FILE_BYTES) throw tooLarge(path);
      entries.set(target, entry);
      return entry;
    },
  };
}

export function commitTree(root: string, commit: string): Tree {
  const listing = git(root, ['ls-tree', '-r', '-z', '--full-tree', commit]).toString();
  const blobs = Array.from(
    listing.matchAll(/(\d+) blob (\w+)\t([^\0]+)\0/g),
    ([, mode = '', id = '', path = '']) => ({
      mode,
      id,
      path,
    }),
  );
  return snapshot(blobs, (id) => git(root, ['cat-file', 'blob', id]));
}
