import type { Entry, Tree } from './tree.js';

/** A tree as it would be with these files written, so that a change can be tested before it is made. */
export function withFiles(tree: Tree, files: ReadonlyMap<string, string>): Tree {
  const entries = new Map<string, Entry>(
    Array.from(files, ([path, text]) => [path, { kind: 'file', path, bytes: Buffer.from(text) }]),
  );
  return {
    list: () => [...new Set([...tree.list(), ...files.keys()])].sort(),
    folder: (path) => tree.folder(path),
    read(path) {
      const entry = entries.get(path) ?? tree.read(path);
      return (entry.kind === 'file' && entries.get(entry.path)) || entry;
    },
  };
}
