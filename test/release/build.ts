import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT, scratch } from '../support/repository.js';

/** The commit that users have. */
export const RELEASE = '366159d';

/** Unpacks the build that a commit holds, and returns its dist/ folder. */
export function distOf(commit) {
  const folder = scratch();
  const archive = execFileSync('git', ['archive', commit, 'dist', 'package.json'], {
    cwd: ROOT,
    maxBuffer: 2 ** 28,
  });
  execFileSync('tar', ['-x', '-C', folder], { input: archive });
  return join(folder, 'dist');
}
