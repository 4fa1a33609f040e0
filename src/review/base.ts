import { commitTree } from '../repository/commit-tree.js';
import { gitLine } from '../repository/git.js';
import type { Tree } from '../repository/tree.js';
import { quote } from '../text/phrases.js';

/** The commit to compare with, or why there is none. */
export type Base = { commit: string; tree: Tree } | { problem: string };

/** Where the current branch left `ref`, so that what landed there since is not taken for this change's doing. */
export function baseFromGit(root: string, ref: string): Base {
  const named = gitLine(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
  if (!named) return { problem: `${quote(ref)} is not a commit in this clone. Fetch it first.` };
  const commit = gitLine(root, ['merge-base', named, 'HEAD']) ?? named;
  return { commit, tree: commitTree(root, commit) };
}
