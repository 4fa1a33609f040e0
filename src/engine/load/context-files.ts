import { usualPaths } from '../../agents/instruction-files.js';
import { filesNamedBy } from '../../config/discover.js';
import type { Suite, Written } from '../../config/suite.js';
import { isGlob, resolvePath } from '../../repository/globs.js';
import {
  type FileEntry,
  type FileSource,
  sourceOf,
  type Tree,
  UNREADABLE,
} from '../../repository/tree.js';
import { quote } from '../../text/phrases.js';
import { nearest, type Problem, UserError } from '../../text/user-error.js';
import { promptTextOf } from './program/prompt-text.js';

export function contextFiles(tree: Tree, { context, folder }: Suite): FileSource[] {
  if (context === 'auto') return readableFiles(tree, usualPaths(tree, folder));
  const files = context.flatMap((entry) => filesOf(tree, folder, entry).map(sourceOf));
  return [...new Set(files)].map(promptTextOf);
}

/** The files that can be read, each once. A broken link that nobody named stops nothing. */
export function readableFiles(tree: Tree, paths: string[]): FileSource[] {
  const entries = paths.map((path) => tree.read(path));
  return [...new Set(entries.flatMap((entry) => (entry.kind === 'file' ? sourceOf(entry) : [])))];
}

export function filesOf(tree: Tree, folder: string, { text, at }: Written): FileEntry[] {
  const paths = filesNamedBy(tree, folder, text);
  if (paths.length > 0) return paths.map((path) => requireFile(tree, path, at));
  if (!isGlob(text)) return [requireFile(tree, resolvePath(folder, text), at)];
  const hint = 'A glob skips submodules and what git ignores; a plain path does not.';
  throw new UserError(`No file matches ${quote(text)}. ${hint}`, at);
}

export function requireFile(tree: Tree, path: string, at?: Problem['at']): FileEntry {
  const entry = tree.read(path);
  if (entry.kind === 'file') return entry;
  const others = entry.kind === 'missing' ? tree.list().filter((other) => other !== path) : [];
  const similar = nearest(path, others);
  const hint = similar ? ` Did you mean ${quote(similar)}?` : '';
  throw new UserError(`${quote(path)} ${UNREADABLE[entry.kind]}.${hint}`, at);
}
