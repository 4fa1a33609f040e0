import { foldersOf } from './listing.js';
import type { Entry, Tree } from './tree.js';

const entryOf = (path: string, text: string | null): Entry =>
  text === null ? { kind: 'missing' } : { kind: 'file', path, bytes: Buffer.from(text) };

/** A tree as it would be with these files written, or deleted for `null`, to try out a change. */
export function withFiles(tree: Tree, files: ReadonlyMap<string, string | null>): Tree {
  if (files.size === 0) return tree;
  const written = new Map(Array.from(files, ([path, text]) => [path, entryOf(path, text)]));
  const folders = foldersOf([...written.keys()].filter((path) => files.get(path) !== null));
  let paths: string[] | undefined;

  function list(): string[] {
    const all = new Set([...tree.list(), ...written.keys()]);
    return [...all].filter((path) => files.get(path) !== null).sort();
  }

  function folder(path: string): string | undefined {
    return tree.folder(path) ?? (folders.has(path) ? path : undefined);
  }

  function read(path: string): Entry {
    const entry = written.get(path) ?? tree.read(path);
    if (entry.kind !== 'file') return entry;
    // The path may be a link to a written file.
    return written.get(entry.path) ?? entry;
  }

  return {
    list: () => (paths ??= list()),
    folder,
    read,
  };
}
