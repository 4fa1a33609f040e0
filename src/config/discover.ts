import { posix } from 'node:path';
import { filesMatching, foldersDownTo, isGlob, resolvePath } from '../repository/globs.js';
import { pathsUnder } from '../repository/listing.js';
import type { Project } from '../repository/project.js';
import type { Tree } from '../repository/tree.js';

/** A workflow that runs this check may well have the same name. */
export const SUITE_FILE = /(?:^|(?<!\.github\/workflows)\/)invariants\.ya?ml$/i;

/** Every invariants.yaml or .yml in and below `folder`. */
export function discover(tree: Tree, folder: string): string[] {
  return pathsUnder(tree, folder).filter(
    (path) => SUITE_FILE.test(path) && tree.read(path).kind !== 'missing',
  );
}

/** Those in `folder` and the folders above it. */
export const discoverAbove = (tree: Tree, folder: string): string[] =>
  discover(tree, '.').filter((file) => foldersDownTo(folder).includes(posix.dirname(file)));

/** Those that a run tests, unless it names its own. */
export const discoverFor = (tree: Tree, { folder, looksUp }: Project): string[] => [
  ...new Set([...(looksUp ? discoverAbove(tree, folder) : []), ...discover(tree, folder)]),
];

/** The files that one path or glob names. A plain path is found even if git ignores it. */
export function filesNamedBy(tree: Tree, folder: string, pattern: string): string[] {
  const path = resolvePath(folder, pattern);
  if (tree.read(path).kind !== 'missing') return [path];
  return isGlob(pattern) ? filesMatching(tree, folder, pattern) : [];
}
