import { posix } from 'node:path';
import { gitLine } from './git.js';
import type { Project } from './project.js';
import type { Entry, FileEntry, Tree } from './tree.js';

/** A commit's tree as a checkout like the project's would hold it. */
export interface CheckedOut extends Tree {
  /** The files that were asked for and that git does not hold. They came from the project, so their past is unknown. */
  borrowed: Set<string>;
}

const bufferOf = (entry: Entry): Buffer => Buffer.from(entry.kind === 'file' ? entry.bytes : []);

/** The lines of `.gitattributes` files above a path that can change its line endings. */
function lineEndingRules(tree: Tree, path: string): string {
  const folder = posix.dirname(path);
  const own = bufferOf(tree.read(posix.join(folder, '.gitattributes')))
    .toString()
    .match(/^.*\b(?:eol|text|crlf)\b.*/gm);
  return `${folder === '.' ? '' : lineEndingRules(tree, folder)}\0${own?.join('\n') ?? ''}`;
}

/** A commit lacks generated files, packages and submodules, and has its own line endings. */
export function asCheckedOut(commit: Tree, { root, tree }: Project): CheckedOut {
  const borrowed = new Set<string>();
  const converted = new Map<Entry, Entry>();

  function getsCrlf(entry: FileEntry): boolean {
    if (bufferOf(entry).includes('\r') || !bufferOf(tree.read(entry.path)).includes('\r\n'))
      return false;
    if (lineEndingRules(commit, entry.path) !== lineEndingRules(tree, entry.path)) return false;
    const endings =
      gitLine(root, ['--literal-pathspecs', 'ls-files', '--eol', '--', entry.path]) ?? '';
    return (
      /^i\/lf\s+w\/crlf/.test(endings) &&
      (endings.includes('eol=crlf') ||
        gitLine(root, ['config', '--bool', 'core.autocrlf']) === 'true')
    );
  }

  function withEndings(entry: FileEntry): Entry {
    const crlf = () =>
      Buffer.from(bufferOf(entry).toString('latin1').replaceAll('\n', '\r\n'), 'latin1');
    const result = converted.get(entry) ?? (getsCrlf(entry) ? { ...entry, bytes: crlf() } : entry);
    converted.set(entry, result);
    return result;
  }

  return {
    borrowed,
    list: () => commit.list(),
    folder: (path) => commit.folder(path),
    read(path) {
      const entry = commit.read(path);
      if (entry.kind === 'file') return withEndings(entry);
      const present = tree.read(path);
      // A link that the change adds is listed, even where its target is not.
      const isOwn =
        present.kind !== 'file' ||
        tree.list().includes(entry.kind === 'dangling' ? present.path : path);
      if (isOwn || commit.read(present.path).kind === 'file') return entry;
      borrowed.add(present.path);
      return present;
    },
  };
}

/** A sparse checkout leaves a file out without deleting it. */
export const isLeftOut = (root: string, path: string): boolean =>
  gitLine(root, ['--literal-pathspecs', 'ls-files', '-t', '--', path])?.startsWith('S ') ?? false;
