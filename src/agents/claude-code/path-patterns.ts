// Claude Code matches `paths:` and `Read(...)` as the lines of a .gitignore, in any letter case.
import picomatch from 'picomatch';

const OPTIONS = { dot: true, nocase: true, nonegate: true, literalBrackets: false };

/** Whether a path, or a folder above it, matches. Only `paths:` expands braces. */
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
  return picomatch([glob, `${glob}/**`], { ...OPTIONS, nobrace: !hasBraces });
}

/** Returns a way to find the pattern that takes in a path. A later `!pattern` lets it out again. */
export function lastMatching(
  patterns: string[],
  matcherOf: (pattern: string) => (path: string) => boolean,
): (path: string) => string | undefined {
  const matchers = patterns.map((pattern) => matcherOf(pattern.replace(/^!/, '')));
  return (path) => {
    const last = patterns[matchers.findLastIndex((matches) => matches(path))];
    return last?.startsWith('!') ? undefined : last;
  };
}
