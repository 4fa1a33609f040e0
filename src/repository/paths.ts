import { existsSync } from 'node:fs';
import { dirname, isAbsolute, join, relative, sep } from 'node:path';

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
