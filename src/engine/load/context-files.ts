import { posix } from 'node:path';
import { filesNamedBy } from '../../config/discover.js';
import type { Suite, Written } from '../../config/suite.js';
import { filesMatching, isGlob, resolvePath } from '../../repository/globs.js';
import {
  type FileEntry,
  type FileSource,
  sourceOf,
  type Tree,
  UNREADABLE,
} from '../../repository/tree.js';
import { quote } from '../../text/phrases.js';
import { nearest, type Problem, UserError } from '../../text/user-error.js';

const USUAL_FILES = [
  'AGENTS.md',
  'AGENTS.override.md',
  'CLAUDE.md',
  '.claude/CLAUDE.md',
  '.claude/rules/**/*.md',
  'GEMINI.md',
  'SOUL.md',
  '.github/copilot-instructions.md',
  '.cursorrules',
  '.cursor/rules/**/*.mdc',
];

/** `.`, then each folder on the way down to `folder`. */
export function foldersDownTo(folder: string): string[] {
  return folder === '.' ? ['.'] : [...foldersDownTo(posix.dirname(folder)), folder];
}

/** The instruction files that agents look for, from the root down to `folder`. */
export function usualPaths(tree: Tree, folder: string): string[] {
  const paths = foldersDownTo(folder).flatMap((parent) =>
    USUAL_FILES.flatMap((name) =>
      isGlob(name) ? filesMatching(tree, parent, name) : posix.join(parent, name),
    ),
  );
  return paths.filter((path) => tree.read(path).kind !== 'missing');
}

export function contextFiles(tree: Tree, { context, folder }: Suite): FileSource[] {
  if (context === 'auto') return readableFiles(tree, usualPaths(tree, folder));
  return [...new Set(context.flatMap((entry) => filesOf(tree, folder, entry).map(sourceOf)))];
}

/** The files that can be read, each once. A broken link among files that nobody named stops nothing. */
export function readableFiles(tree: Tree, paths: string[]): FileSource[] {
  const entries = paths.map((path) => tree.read(path));
  return [...new Set(entries.flatMap((entry) => (entry.kind === 'file' ? sourceOf(entry) : [])))];
}

export function filesOf(tree: Tree, folder: string, { text, at }: Written): FileEntry[] {
  const paths = filesNamedBy(tree, folder, text);
  if (paths.length === 0 && isGlob(text))
    throw new UserError(
      `No file matches ${quote(text)}. A glob skips submodules and what git ignores; a plain path does not.`,
      at,
    );
  return (paths.length > 0 ? paths : [resolvePath(folder, text)]).map((path) =>
    requireFile(tree, path, at),
  );
}

export function requireFile(tree: Tree, path: string, at?: Problem['at']): FileEntry {
  const entry = tree.read(path);
  if (entry.kind === 'file') return entry;
  const similar =
    entry.kind === 'missing' &&
    nearest(
      path,
      tree.list().filter((other) => other !== path),
    );
  throw new UserError(
    `${quote(path)} ${UNREADABLE[entry.kind]}.${similar ? ` Did you mean ${quote(similar)}?` : ''}`,
    at,
  );
}
