// Whether any file could bring in a rule that waits for one.

import { posix } from 'node:path';
import picomatch from 'picomatch';
import { isUnder, resolvePath } from '../../repository/globs.js';
import { pathsUnder } from '../../repository/listing.js';
import type { Tree } from '../../repository/tree.js';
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
  const hasMatchUnder = (parent: string) =>
    pathsUnder(tree, parent).some((path) => matches(path.slice(start)));
  // A match is nearly always where a glob starts, which spares a walk through all the other paths.
  const likely = globs.map((glob) => resolvePath(folder, picomatch.scan(glob).base || '.'));
  const parents = new Set([...likely.filter((parent) => isUnder(folder, parent)), folder]);
  if ([...parents].some(hasMatchUnder)) return true;

  return globs
    .filter((glob) => !/^(?:!|\.\/)/.test(glob))
    .map((glob) => posix.join(folder, glob))
    .some((glob) => startsAtUnlisted(tree, glob) || namesIgnoredFiles(tree, glob));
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
