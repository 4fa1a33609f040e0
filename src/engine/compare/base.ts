import { commitTree } from '../../repository/commit-tree.js';
import { gitLine, parentsOf } from '../../repository/git.js';
import type { Tree } from '../../repository/tree.js';
import { quote } from '../../text/phrases.js';

/** The commit to compare with, or why there is none. */
export type Base = { commit: string; tree: Tree; notice?: string } | { problem: string };

/**
 * Thrown by a base's tree for a file that it lists and cannot get. The whole base then counts as
 * unreadable. It is no `UserError`, which would be taken for a fault in that one file.
 */
export class UnreadableBase extends Error {
  constructor(readonly problem: string) {
    super(problem);
  }
}

/**
 * Where the current branch left `ref`, so that what landed there since is not taken for this
 * change's doing. Unchanged files are given as the entries of `head`.
 */
export function baseFromGit(root: string, ref: string, head?: Tree): Base {
  const verify = ['rev-parse', '--verify', '--quiet', '--end-of-options'];
  const named = gitLine(root, [...verify, `${ref}^{commit}`]);
  if (!named) return { problem: `${quote(ref)} is not a commit in this clone. Fetch it first.` };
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
