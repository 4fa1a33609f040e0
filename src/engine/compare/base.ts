import { commitTree } from '../../repository/commit-tree.js';
import { gitLine, parentsOf } from '../../repository/git.js';
import type { Tree } from '../../repository/tree.js';
import { quote } from '../../text/phrases.js';

/** The commit to compare with, or why there is none. */
export type Base = { commit: string; tree: Tree; notice?: string } | { problem: string };

/** Where the current branch left `ref`, so that what landed there since is not taken for this change's doing. */
export function baseFromGit(root: string, ref: string): Base {
  const named = gitLine(root, [
    'rev-parse',
    '--verify',
    '--quiet',
    '--end-of-options',
    `${ref}^{commit}`,
  ]);
  if (!named) return { problem: `${quote(ref)} is not a commit in this clone. Fetch it first.` };
  const fork = gitLine(root, ['merge-base', named, 'HEAD']);
  const commit = fork ?? named;
  const notice =
    fork || parentsOf(root, 'HEAD').includes(named)
      ? undefined
      : `This clone does not show where the branch left ${quote(ref)}, so what landed there since counts as part of this change. Run: git fetch --unshallow`;
  return { commit, tree: commitTree(root, commit), notice };
}
