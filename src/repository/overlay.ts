import { foldersOf } from './listing.js';
import type { Entry, Tree } from './tree.js';

/** A tree as it would be with these files written, to test a change before it is made. */
export function withFiles(tree: Tree, files: ReadonlyMap<string, string>): Tree {
  const written = new Map<string, Entry>(
    Array.from(files, ([path, text]) => [path, { kind: 'file', path, bytes: Buffer.from(text) }]),
  );
  const folders = foldersOf(written.keys());
  let paths: string[] | undefined;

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
    list: () => (paths ??= [...new Set([...tree.list(), ...written.keys()])].sort()),
    folder,
    read,
  };
}
