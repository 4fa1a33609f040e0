import { existsSync, readlinkSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import { MAX_LINKS } from './links.js';

export function gitRootOf(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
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
