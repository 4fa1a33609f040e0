import { foldersOf, isListed } from './listing.js';
import type { Entry, Tree } from './tree.js';

const entryOf = (path: string, text: string | null): Entry =>
  text === null ? { kind: 'missing' } : { kind: 'file', path, bytes: Buffer.from(text) };

/** A tree as it would be with these files written, or deleted for `null`, to try out a change. */
export const withFiles = (tree: Tree, files: ReadonlyMap<string, string | null>): Tree =>
  withEntries(tree, new Map(Array.from(files, ([path, text]) => [path, entryOf(path, text)])));

/** The same for entries, which keep their sources from one tree to the next. */
export function withEntries(tree: Tree, written: ReadonlyMap<string, Entry>): Tree {
  if (written.size === 0) return tree;
  const exists = (path: string) => written.get(path)?.kind !== 'missing';
  const folders = foldersOf([...written.keys()].filter(exists));
  let paths: readonly string[] | undefined;

  function list(): readonly string[] {
    const hasSameNames = [...written.keys()].every((path) => isListed(tree, path) === exists(path));
    if (hasSameNames) return tree.list();
    return [...new Set([...tree.list(), ...written.keys()])].filter(exists).sort();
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
