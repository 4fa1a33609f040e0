import { MissingBlob } from '../../repository/blobs.js';
import { commitTree } from '../../repository/commit-tree.js';
import { gitLine, parentsOf } from '../../repository/git.js';
import type { Tree } from '../../repository/tree.js';
import { coded } from '../../text/coded.js';
import { list, quote } from '../../text/phrases.js';
import type { Task } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';

/** The commit to compare with. */
export interface Base {
  commit: string;
  tree: Tree;
  notice?: string;
}

/** Without its base, a change could reverse a rule and delete its test unseen. */
export const unreadableBase = (problem: string): UserError =>
  new UserError(`The base could not be read, so the change was not checked. ${problem}`);

export const notInGit = coded(
  'not-in-git',
  ({ files }: { files: string[] }) =>
    `Git does not hold ${list(files)}, so what the base lost is unknown, ` +
    'and every loss there counts as new.',
);

/** Runs a task that reads a base, which is unreadable as a whole if one needed file is. */
export function* readingBase<Result>(task: Task<Result>): Task<Result> {
  try {
    return yield* task;
  } catch (error) {
    throw error instanceof MissingBlob ? unreadableBase(error.message) : error;
  }
}

/**
 * Where the current branch left `ref`, so that what landed there since is not taken for this
 * change's doing. Unchanged files are given as the entries of `head`.
 */
export function baseFromGit(root: string, ref: string | undefined, head?: Tree): Base | undefined {
  if (ref === undefined) return undefined;
  if (ref.trim() === '') throw unreadableBase('Its name is empty. Name a commit, or give no base.');
  const verify = ['rev-parse', '--verify', '--quiet', '--end-of-options'];
  const named = gitLine(root, [...verify, `${ref}^{commit}`]);
  // A hook that checks each commit also runs before the first.
  if (!named && ref === 'HEAD' && gitLine(root, ['symbolic-ref', '-q', 'HEAD'])) return undefined;
  if (!named) throw unreadableBase(`${quote(ref)} is not a commit in this clone. Fetch it first.`);
  const fork = gitLine(root, ['merge-base', named, 'HEAD']);
  const commit = fork ?? named;
  const tree = commitTree(root, commit, head);
  const isForkKnown = fork !== undefined || parentsOf(root, 'HEAD').includes(named);
  if (isForkKnown) return { commit, tree };
  const notice =
    `This clone does not show where the branch left ${quote(ref)}, so what landed there since ` +
    'counts as part of this change. Run: git fetch --unshallow';
  return { commit, tree, notice };
}
