import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gitLine } from './git.js';
import type { Project } from './project.js';
import type { Tree } from './tree.js';

const known = new WeakMap<Tree, Set<string>>();

/** Most checkouts are whole, and must not pay for asking git. A linked one keeps its settings elsewhere. */
function mayBeSparse(root: string): boolean {
  const isLinked = statSync(join(root, '.git'), { throwIfNoEntry: false })?.isFile();
  return isLinked || existsSync(join(root, '.git/info/sparse-checkout'));
}

/** The files that a sparse checkout leaves out without deleting them. */
export function leftOutOf({ root, tree }: Project): Set<string> {
  const listing = () => (mayBeSparse(root) && gitLine(root, ['ls-files', '-t', '-z'])) || '';
  const paths =
    known.get(tree) ??
    new Set(
      listing()
        .split('\0')
        .flatMap((entry) => (entry.startsWith('S ') ? entry.slice(2) : []))
        .filter((path) => !existsSync(join(root, path))),
    );
  known.set(tree, paths);
  return paths;
}
