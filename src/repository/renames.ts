// Where a file or folder went. It compares trees, since git shows no rename that is not yet staged,
// and a base may have been fetched without its history.
import { posix } from 'node:path';
import picomatch from 'picomatch';
import { commitTree } from './commit-tree.js';
import { gitLine, hasCommit, parentsOf } from './git.js';
import { foldersDownTo, resolvePath } from './globs.js';
import { isListed, pathsUnder } from './listing.js';
import { bytesOf, type Tree } from './tree.js';

/** A tree, the repository whose history led to it, and perhaps the tree before a change. */
export interface History {
  root: string;
  tree: Tree;
  base?: Tree;
}

export const lists = (tree: Tree, path: string): boolean =>
  isListed(tree, path) || pathsUnder(tree, path).length > 0;

/** A working tree lists a deleted file until that is staged, and may keep its empty folder. */
export function has(tree: Tree, path: string): boolean {
  try {
    return [path, ...pathsUnder(tree, path)].some((one) => tree.read(one).kind !== 'missing');
  } catch {
    return true;
  }
}

/** The one that has over half of its names, or half of its lines, and more than any other. */
function likeliest(paths: string[], shareIn: (path: string) => number): string | undefined {
  const [best, next] = [...new Set(paths)]
    .map((path) => ({ path, share: shareIn(path) }))
    .sort((a, b) => b.share - a.share);
  return best && best.share >= 0.5 && best.share !== next?.share ? best.path : undefined;
}

const linesOf = (tree: Tree, path: string): string[] =>
  bytesOf(tree.read(path)).toString().match(/\S.*/g) ?? [];

/** What one change made of a path that it took away. */
export function renamedBetween(before: Tree, after: Tree, path: string): string | undefined {
  if (!lists(before, path) || has(after, path)) return undefined;
  const added = after.list().filter((one) => !isListed(before, one));
  const names = pathsUnder(before, path).map((one) => one.slice(path.length));
  if (names.length > 0) {
    const folders = new Set(added.flatMap((one) => foldersDownTo(posix.dirname(one))));
    return likeliest(
      [...folders].filter((folder) => !lists(before, folder)),
      (folder) => names.filter((name) => isListed(after, folder + name)).length / names.length,
    );
  }
  const folder = renamedBetween(before, after, posix.dirname(path));
  const inFolder = added.filter((one) => one === `${folder}/${posix.basename(path)}`);
  const alike = added.filter((one) => posix.extname(one) === posix.extname(path));
  const lines = linesOf(before, path);
  return likeliest(inFolder.length > 0 ? inFolder : alike, (one) => {
    const kept = new Set(linesOf(after, one));
    return lines.filter((line) => kept.has(line)).length / (lines.length || 1);
  });
}

/** Where a path that the tree lacks is now, however many renames ago it went. */
export function renamed(history: History, path: string, seen: string[] = []): string | undefined {
  const { root, tree, base } = history;
  if (has(tree, path) || seen.includes(path)) return undefined;
  if (base && lists(base, path)) return renamedBetween(base, tree, path);
  const last = gitLine(root, ['rev-list', '-1', 'HEAD', '--', `:(literal)${path}`]);
  if (!last) return undefined;
  const after = commitTree(root, last);
  if (lists(after, path)) return renamedBetween(commitTree(root, 'HEAD'), tree, path);
  const [parent] = parentsOf(root, last).filter((one) => hasCommit(root, one));
  const next = parent && renamedBetween(commitTree(root, parent), after, path);
  return next && (has(tree, next) ? next : renamed(history, next, [...seen, path]));
}

/** A path or glob that starts from `folder`, as it has to be written after a rename. */
export function rewritten(history: History, folder: string, written: string): string | undefined {
  const { base, glob } = picomatch.scan(written);
  const now = renamed(history, resolvePath(folder, base || '.'));
  return now && posix.join(posix.relative(folder, now), glob);
}
