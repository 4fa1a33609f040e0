import { posix } from 'node:path';
import picomatch from 'picomatch';
import { pathsStartingWith } from './listing.js';
import { memoizeIn } from './memoize.js';
import type { Tree } from './tree.js';

const GLOB_SYNTAX = /[()[\]{}*?!+@|]/g;
/** Plain and escaped characters, up to the last slash before any glob syntax. */
const LITERAL_FOLDERS = /^(?:\\[()[\]{}*?!+@|]|[^()[\]{}*?!+@|"\\])*(?=\/)/;

/** The tree path of what the user wrote relative to `folder`, with either kind of slash. */
export function resolvePath(folder: string, written: string): string {
  const path = written.replaceAll('\\', '/');
  return posix.isAbsolute(path)
    ? posix.join('..', path)
    : posix.join(folder, path).replace(/(.)\/$/, '$1');
}

export const isUnder = (folder: string, path: string): boolean =>
  folder === '.' || path.startsWith(`${folder}/`);

/** The root, and each folder on the way to this one. */
export function foldersDownTo(folder: string): string[] {
  return folder === '.' ? ['.'] : [...foldersDownTo(posix.dirname(folder)), folder];
}

export const isGlob = (pattern: string): boolean => picomatch.scan(pattern).isGlob;

/** How every match starts. It has no final slash, because `docs/**` also matches `docs`. */
function literalPrefixOf(glob: string): string {
  const hasAlternatives = /(?<!\\)\|/.test(glob);
  if (hasAlternatives) return '';
  return LITERAL_FOLDERS.exec(glob)?.[0].replaceAll('\\', '') ?? '';
}

/** Many agents ask the same of a tree. */
const knownMatches = memoizeIn((tree: Tree, question) =>
  findMatches(tree, ...(question.split('\0') as [folder: string, pattern: string])),
);

export const filesMatching = (tree: Tree, folder: string, pattern: string): string[] => [
  ...knownMatches(tree, `${folder}\0${pattern}`),
];

function findMatches(tree: Tree, folder: string, pattern: string): string[] {
  const glob = posix.join(folder.replace(GLOB_SYNTAX, '\\$&'), pattern.replaceAll('\\', '/'));
  const scope = pattern.includes('..') ? '.' : folder;
  const suffix = /[\w.-]*$/.exec(pattern)?.[0] ?? '';
  const candidates = pathsStartingWith(tree, literalPrefixOf(glob)).filter(
    (path) => path.endsWith(suffix) && isUnder(scope, path),
  );
  // Most folders have no candidate, and compiling a glob costs more than finding that out.
  if (candidates.length === 0) return [];
  const matches = picomatch(glob, { dot: true });
  // Git lists a deleted file until the deletion is staged.
  return candidates.filter((path) => matches(path) && tree.read(path).kind !== 'missing');
}
