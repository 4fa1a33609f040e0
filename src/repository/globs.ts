import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Tree } from './tree.js';

/** The tree path of a path that the user wrote relative to `folder`, with either kind of slash. */
export function resolvePath(folder: string, written: string): string {
  const path = written.replaceAll('\\', '/');
  return posix.isAbsolute(path)
    ? posix.join('..', path)
    : posix.join(folder, path).replace(/(.)\/$/, '$1');
}

export const isUnder = (folder: string, path: string): boolean =>
  folder === '.' || path.startsWith(`${folder}/`);

export const isGlob = (pattern: string): boolean => picomatch.scan(pattern).isGlob;

export function filesMatching(tree: Tree, folder: string, pattern: string): string[] {
  const literalFolder = folder.replace(/[()[\]{}*?!+@|]/g, '\\$&');
  const matches = picomatch(posix.join(literalFolder, pattern.replaceAll('\\', '/')), {
    dot: true,
  });
  const prefix = folder === '.' || pattern.includes('..') ? '' : `${folder}/`;
  const suffix = /[\w.-]*$/.exec(pattern)?.[0] ?? '';
  // Git lists a deleted file until the deletion is staged.
  return tree
    .list()
    .filter(
      (path) =>
        path.endsWith(suffix) &&
        path.startsWith(prefix) &&
        matches(path) &&
        tree.read(path).kind !== 'missing',
    );
}
