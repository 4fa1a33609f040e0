import { filesMatching, isGlob, resolvePath } from '../repository/globs.js';
import { pathsUnder } from '../repository/listing.js';
import type { Tree } from '../repository/tree.js';

/** A workflow that runs this check may well have the same name. */
export const SUITE_FILE = /(?:^|(?<!\.github\/workflows)\/)invariants\.ya?ml$/i;

/** Every invariants.yaml or .yml in and below `folder`. */
export function discover(tree: Tree, folder: string): string[] {
  return pathsUnder(tree, folder).filter(
    (path) => SUITE_FILE.test(path) && tree.read(path).kind !== 'missing',
  );
}

/** The files that one path or glob names. A plain path is found even if git ignores it. */
export function filesNamedBy(tree: Tree, folder: string, pattern: string): string[] {
  const path = resolvePath(folder, pattern);
  if (tree.read(path).kind !== 'missing') return [path];
  return isGlob(pattern) ? filesMatching(tree, folder, pattern) : [];
}
