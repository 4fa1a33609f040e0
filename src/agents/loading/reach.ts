// Whether any file could bring in a rule that waits for one.

import { posix } from 'node:path';
import picomatch from 'picomatch';
import { isUnder } from '../../repository/globs.js';
import { pathsUnder } from '../../repository/listing.js';
import type { Tree } from '../../repository/tree.js';
import { remembered } from '../../text/remembered.js';
import { countWhile } from '../../text/source.js';
import { lastMatching, pathMatcher } from './gitignore-patterns.js';

/** The files that a rule is for. */
export interface FileScope {
  /** The folder from which the globs start. */
  folder: string;
  globs: string[];
  /** Whether they take in a path from that folder, as the agent reads globs. */
  matches(path: string): boolean;
}

/** Files that git does not list get the benefit of the doubt. */
export function mayMatch(tree: Tree, { folder, globs, matches }: FileScope): boolean {
  const start = folder === '.' ? 0 : folder.length + 1;
  const isMatch = (path: string) => isUnder(folder, path) && matches(path.slice(start));
  if (globs.some((glob) => hasPath(tree, literalsOf(glob), isMatch))) return true;

  return globs
    .filter((glob) => !/^(?:!|\.\/)/.test(glob))
    .map((glob) => posix.join(folder, glob))
    .some((glob) => startsAtUnlisted(tree, glob) || namesIgnoredFiles(tree, glob));
}

/** What each path that a glob takes in must contain. For an unusual glob, that is nothing. */
function literalsOf(glob: string): string[] {
  const plain = glob.replace(/^\.?\//, '').replace(/\{[\w.,*/ -]*\}/g, '*');
  if (/[^\w.*?/-]|\.\/|\/\//.test(plain)) return [];
  return plain
    .toLowerCase()
    .split(/\/*(?:[*?]\/*|$)/)
    .filter(Boolean);
}

const listingOf = remembered((tree: Tree) => {
  const lowered = tree.list().map((path) => path.toLowerCase());
  const ends: number[] = [];
  for (const { length } of lowered) ends.push((ends.at(-1) ?? 0) + length + 1);
  return { ends, text: lowered.join('\0') };
});

/** One search of all the names for the longest literal is far quicker than a glob on each. */
function hasPath(tree: Tree, literals: string[], isMatch: (path: string) => boolean): boolean {
  const [longest] = literals.toSorted((a, b) => b.length - a.length);
  if (longest === undefined) return tree.list().some(isMatch);
  const { ends, text } = listingOf(tree);
  for (let at = text.indexOf(longest); at >= 0; ) {
    const index = countWhile(ends, (end) => end <= at);
    if (isMatch(tree.list()[index] as string)) return true;
    at = text.indexOf(longest, ends[index]);
  }
  return false;
}

/** Git lists nothing in a submodule, and no file or folder that it ignores. */
function startsAtUnlisted(tree: Tree, glob: string): boolean {
  const path = picomatch.scan(glob).base.replace(/\/$/, '') || '.';
  const isFolder = tree.folder(path) !== undefined;
  return isFolder ? pathsUnder(tree, path).length === 0 : tree.read(path).kind === 'file';
}

/** A fresh checkout has no `.env` and no build output, but the ones that people work in do. */
function namesIgnoredFiles(tree: Tree, glob: string): boolean {
  const entry = tree.read('.gitignore');
  if (entry.kind !== 'file') return false;
  const lines = Buffer.from(entry.bytes).toString().split('\n');
  const patterns = lines.map((line) => line.trim()).filter((line) => /^[^#]/.test(line));
  const ignoredBy = lastMatching(patterns, pathMatcher);
  const examples = ['', 'x'].map((name) => glob.replaceAll('**/', '').replace(/\*+/g, name));
  return examples.some((path) => ignoredBy(posix.join('.', path).replace(/\/$/, '')));
}
