import { isCommit, mainBranchOf } from '../../repository/main-branch.js';
import type { Project } from '../../repository/project.js';
import { type Base, baseFromGit } from '../compare/base.js';

/** What a change is accepted against: the named branch, else the main one, else the last commit. */
export function baseToAccept(
  { root, tree }: Project,
  named?: string,
): { ref?: string; base?: Base; hasLanded: boolean } {
  const target = named ?? mainBranchOf(root);
  const ref = target ?? (isCommit(root, 'HEAD') ? 'HEAD' : undefined);
  const base = baseFromGit(root, ref, tree);
  return { ref, base, hasLanded: target !== undefined };
}
