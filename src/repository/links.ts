import { posix } from 'node:path';

export const MAX_LINKS = 40;

const leavesRepository = (path: string): boolean =>
  path === '..' || path.startsWith('../') || posix.isAbsolute(path);

/** The tree path with the links in it followed, or nothing if it leaves the repository. */
export function followLinks(
  path: string,
  targetOf: (path: string) => string | undefined,
  links = 0,
): string | undefined {
  if (leavesRepository(path)) return undefined;
  if (links >= MAX_LINKS) return path;
  const segments = path.split('/');
  for (let length = 1; length <= segments.length; length++) {
    const link = segments.slice(0, length).join('/');
    const target = targetOf(link);
    if (target === undefined) continue;
    if (posix.isAbsolute(target)) return undefined;
    const followed = posix.join(posix.dirname(link), target, ...segments.slice(length));
    return followLinks(followed.replace(/\/$/, ''), targetOf, links + 1);
  }
  return path;
}
