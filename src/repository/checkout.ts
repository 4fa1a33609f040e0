import { posix } from 'node:path';
import { remembered } from '../text/remembered.js';
import { unlessUserError } from '../text/user-error.js';
import { gitLine } from './git.js';
import { foldersDownTo } from './globs.js';
import { lineEndingConverter } from './line-endings.js';
import { isListed } from './listing.js';
import { memoizeIn } from './memoize.js';
import type { Project } from './project.js';
import { leftOutOf } from './sparse.js';
import { type Entry, type FileSource, isInstalledPackage, sourceOf, type Tree } from './tree.js';

/** A commit's tree as a checkout like the project's would hold it. */
export interface CheckedOut extends Tree {
  /**
   * The files that were asked for and that git does not hold. They came from the project, so their
   * past is unknown.
   */
  borrowed: Set<string>;
}

/** By commit and working tree. Each suite has a checkout of its own, and they share the files. */
const convertersFor = remembered((commit: Tree) =>
  memoizeIn((tree: Tree, root) => lineEndingConverter(commit, tree, root)),
);

/** A file that is over the limit at the base must not stop the change that mends it. */
export const readOrMissing = (tree: Tree, path: string): Entry =>
  unlessUserError(() => tree.read(path)) ?? { kind: 'missing' };

/** Nothing for a file that is missing, too large or no text. */
export function textFileIn(tree: Tree, path: string): FileSource | undefined {
  const entry = readOrMissing(tree, path);
  return entry.kind === 'file' ? unlessUserError(() => sourceOf(entry)) : undefined;
}

/** A commit lacks generated files, packages and submodules, and has its own line endings. */
export function asCheckedOut(commit: Tree, project: Project): CheckedOut {
  const borrowed = new Set<string>();
  const withLineEndings = convertersFor(commit)(project.tree, project.root);

  function read(path: string): Entry {
    const entry = readOrMissing(commit, path);
    if (entry.kind === 'file') return withLineEndings(entry);
    const present = project.tree.read(path);
    if (present.kind !== 'file') return entry;
    // A link that the change adds is listed, even where its target is not.
    const isAdded = isListed(project.tree, entry.kind === 'dangling' ? present.path : path);
    if (isAdded || readOrMissing(commit, present.path).kind === 'file') return entry;
    borrowed.add(present.path);
    return present;
  }

  return { borrowed, list: () => commit.list(), folder: (path) => commit.folder(path), read };
}

function isNotHere(project: Project, path: string): boolean {
  const { tree } = project;
  const isInSubmodule = foldersDownTo(posix.dirname(path))
    .slice(1)
    .some((folder) => isListed(tree, folder) && tree.read(folder).kind === 'missing');
  return isInSubmodule || isInstalledPackage(path) || leftOutOf(project).has(path);
}

/** Whether a path that is missing here may well exist in the checkouts that people work in. */
export const mayExistElsewhere = (project: Project, path: string): boolean =>
  ignoredAmong(project, [path]).size > 0;

/** The same for many paths, any of which may be a folder, with one call of git. */
export function ignoredAmong(project: Project, paths: string[]): Set<string> {
  const asked = [...new Set(paths)].flatMap((path) => [path, `${path}/`]);
  const answer =
    asked.length > 0 &&
    gitLine(project.root, ['-c', 'core.quotePath=false', 'check-ignore', '--', ...asked]);
  const ignored = new Set((answer || '').split('\n'));
  return new Set(
    paths.filter(
      (path) => ignored.has(path) || ignored.has(`${path}/`) || isNotHere(project, path),
    ),
  );
}
