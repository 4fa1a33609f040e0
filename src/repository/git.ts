import { type SpawnSyncOptions, spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { UserError } from '../text/user-error.js';

const MAX_OUTPUT_BYTES = 1024 ** 3;

export function git(
  root: string,
  args: string[],
  options: Pick<SpawnSyncOptions, 'input' | 'maxBuffer' | 'env' | 'timeout'> = {},
): Buffer {
  // A file system monitor is a command from the repository's configuration, and reading files must
  // run none.
  const result = spawnSync('git', ['-C', root, '-c', 'core.fsmonitor=false', ...args], {
    // Windows looks for a program in the working folder before PATH, and a repository can hold one.
    cwd: dirname(process.execPath),
    maxBuffer: MAX_OUTPUT_BYTES,
    ...options,
  });
  if (result.status === 0 && !result.error) return result.stdout;
  const reason = result.error?.message ?? result.stderr.toString().trim();
  throw new UserError(`git ${args[0]} failed: ${reason}`);
}

export function gitLine(root: string, args: string[]): string | undefined {
  try {
    return git(root, args).toString().trim();
  } catch {
    return undefined;
  }
}

/** Any other question about a missing commit makes a partial clone download all its history. */
export const hasCommit = (root: string, id: string): boolean =>
  gitLine(root, ['rev-list', '--missing=allow-any', '--no-walk', id, '--']) === id;

/** At depth 1 only the raw commit still names them. */
export function parentsOf(root: string, commit: string): string[] {
  const [header = ''] = gitLine(root, ['cat-file', '-p', commit])?.split('\n\n') ?? [];
  return Array.from(header.matchAll(/^parent (\w+)$/gm), ([, id]) => id as string);
}

/** The tracked files that may differ from a commit's. It compares no contents, so it fetches none. */
export function editedSince(root: string, commit: string): string[] {
  if (!hasCommit(root, commit)) return [];
  const args = ['diff-index', '--name-only', '--diff-filter=M', '-z', commit, '--'];
  return gitLine(root, args)?.split('\0').filter(Boolean) ?? [];
}

/**
 * A warning for each of these files that a commit would leave out. Each is asked alone, because git
 * fails a whole list for one path behind a link.
 */
export const warningsOnIgnored = (root: string, files: readonly { path: string }[]): string[] =>
  files
    .filter(({ path }) => gitLine(root, ['check-ignore', '--', path]))
    .map(({ path }) => `Git ignores ${path}, so no other checkout will have it.`);
