import { gitLine } from './git.js';

/** The likeliest first. A fork merges into `upstream`. */
const USUAL_NAMES = [
  'upstream/HEAD',
  'origin/HEAD',
  'origin/main',
  'origin/master',
  'main',
  'master',
];

export const isCommit = (root: string, ref: string): boolean =>
  gitLine(root, ['rev-parse', '--verify', '--quiet', `${ref}^{commit}`]) !== undefined;

/** The branch that changes merge into, if this clone shows where the current one left it. */
export const mainBranchOf = (root: string): string | undefined =>
  USUAL_NAMES.find((name) => gitLine(root, ['merge-base', name, 'HEAD']) !== undefined);
