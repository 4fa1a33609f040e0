// The lines of a .gitignore, in any letter case. Claude Code reads `paths:` and `Read(...)` so too.
import { posix } from 'node:path';
import picomatch from 'picomatch';

const OPTIONS = { dot: true, nocase: true, nonegate: true, literalBrackets: false };

/** Whether the path of a file or folder matches. Only `paths:` expands braces. */
export function pathMatcher(
  written: string,
  { hasBraces = false } = {},
): (path: string) => boolean {
  const pattern = written.replace(/(?<=.)\/\*\*$/, '');
  // No path starts with `./`, but picomatch would drop it.
  if (pattern.startsWith('./')) return () => false;
  const name = pattern.replace(/^\/|\/$/g, '').replace(/(?<!\\)[()|+@!](?<!\[!)/g, '\\$&');
  if (name === '') return () => false;
  const isAnchored = pattern.slice(0, -1).includes('/');
  const glob = isAnchored ? name : `**/${name}`;
  return picomatch(glob, { ...OPTIONS, nobrace: !hasBraces });
}

/**
 * Returns a way to find the pattern that takes in a path, or a folder above it. A later `!pattern`
 * lets a path out again, but not out of a folder that is taken in.
 */
export function lastMatching(
  patterns: string[],
  matcherOf: (pattern: string) => (path: string) => boolean,
): (path: string) => string | undefined {
  const matchers = patterns.map((pattern) => matcherOf(pattern.replace(/^!/, '')));
  const byFolder = new Map<string, string | undefined>([['.', undefined]]);
  const patternFor = (path: string): string | undefined => {
    const folder = posix.dirname(path);
    if (!byFolder.has(folder)) byFolder.set(folder, patternFor(folder));
    const last = patterns[matchers.findLastIndex((matches) => matches(path))];
    return byFolder.get(folder) ?? (last?.startsWith('!') ? undefined : last);
  };
  return patternFor;
}
