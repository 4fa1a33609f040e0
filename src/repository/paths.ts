import { existsSync, readlinkSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { MAX_LINKS } from './links.js';

/** Sandboxes leave an empty `.git` folder behind as a mount point, and git looks past it. */
export const isGitRoot = (folder: string): boolean =>
  existsSync(join(folder, '.git/HEAD')) ||
  (existsSync(join(folder, '.git')) && statSync(join(folder, '.git')).isFile());

export function gitRootOf(folder: string): string | undefined {
  if (isGitRoot(folder)) return folder;
  return dirname(folder) === folder ? undefined : gitRootOf(dirname(folder));
}

/** The tree path of an absolute path, or nothing if it is not under `root`. */
export function pathWithin(root: string, absolute: string): string | undefined {
  const path = relative(root, absolute).split(sep).join('/');
  const isOutside = path === '..' || path.startsWith('../') || isAbsolute(path);
  return isOutside ? undefined : path || '.';
}

export function linkTargetAt(absolute: string): string | undefined {
  try {
    return readlinkSync(absolute);
  } catch {
    return undefined;
  }
}

/** Where a file is, or would be if it were written. */
export function withLinksResolved(absolute: string, links = 0): string {
  if (existsSync(absolute)) return realpathSync(absolute);
  if (dirname(absolute) === absolute || links === MAX_LINKS) return absolute;
  const folder = withLinksResolved(dirname(absolute), links);
  const path = join(folder, basename(absolute));
  const target = linkTargetAt(path);
  return target === undefined ? path : withLinksResolved(resolve(folder, target), links + 1);
}
