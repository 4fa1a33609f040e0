// A tree's list is sorted, so a question about one folder costs only what lies in that folder.
import { posix } from 'node:path';
import { countWhile } from '../text/source.js';
import type { Tree } from './tree.js';

export function pathsStartingWith(tree: Tree, prefix: string): readonly string[] {
  const paths = tree.list();
  const start = countWhile(paths, (path) => path < prefix);
  const end = countWhile(paths, (path) => path < prefix || path.startsWith(prefix));
  return paths.slice(start, end);
}

/** The listed paths in and below a folder. */
export const pathsUnder = (tree: Tree, folder: string): readonly string[] =>
  folder === '.' ? tree.list() : pathsStartingWith(tree, `${folder}/`);

export function isListed(tree: Tree, path: string): boolean {
  const paths = tree.list();
  return paths[countWhile(paths, (other) => other < path)] === path;
}

/** The root, and every folder above one of the paths. */
export function foldersOf(paths: Iterable<string>): Set<string> {
  const folders = new Set(['.']);
  for (const path of paths) {
    for (let folder = posix.dirname(path); !folders.has(folder); folder = posix.dirname(folder)) {
      folders.add(folder);
    }
  }
  return folders;
}

export const isDocument = (path: string): boolean =>
  /\.(?:md[cx]?|markdown|txt|rst|adoc)$/i.test(path);

/** A repository of rules alone is for code that is elsewhere, or yet to be written. */
export const hasCode = (tree: Tree): boolean =>
  tree
    .list()
    .some((path) => !isDocument(path) && /^(?!\.).*[^/]\.(?!jsonc?$|ya?ml$|toml$)\w+$/.test(path));
