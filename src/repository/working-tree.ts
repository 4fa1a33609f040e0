import { existsSync, lstatSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fdir } from 'fdir';
import { UserError } from '../text/user-error.js';
import { git } from './git.js';
import { memoize } from './memoize.js';
import { pathWithin } from './paths.js';
import { type Entry, isInstalledPackage, MAX_FILE_BYTES, type Tree, tooLarge } from './tree.js';

export interface WorkingTree extends Tree {
  /** The files that have been read so far. */
  opened(): string[];
}

/** `root` must be a real path. */
export function workingTree(root: string): WorkingTree {
  const entries = new Map<string, Entry>();
  let paths: string[] | undefined;

  function read(path: string): Entry {
    const absolute = join(root, path);
    if (pathWithin(root, absolute) === undefined) return { kind: 'outside' };
    if (!existsSync(absolute)) return { kind: isLink(absolute) ? 'dangling' : 'missing' };
    const target = pathWithin(root, realpathSync(absolute));
    // The .git folder can hold the checkout's token, and reports quote what they read.
    if (target === undefined || /(^|\/)\.git\//i.test(target)) return { kind: 'outside' };
    const stats = statSync(absolute);
    if (!stats.isFile()) return { kind: 'missing' };
    if (stats.size > MAX_FILE_BYTES) throw tooLarge(path);
    const entry = entries.get(target) ?? {
      kind: 'file',
      path: target,
      bytes: readBytes(absolute, path),
    };
    entries.set(target, entry);
    return entry;
  }

  function folder(path: string): string | undefined {
    const absolute = join(root, path);
    const isFolder = existsSync(absolute) && statSync(absolute).isDirectory();
    return isFolder ? pathWithin(root, realpathSync(absolute)) : undefined;
  }

  return {
    read: memoize(read),
    folder: memoize(folder),
    list: () => (paths ??= listFiles(root)),
    opened: () => [...entries.keys()],
  };
}

function isLink(absolute: string): boolean {
  try {
    return lstatSync(absolute, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
  } catch {
    return false;
  }
}

function readBytes(absolute: string, file: string): Uint8Array {
  try {
    return readFileSync(absolute);
  } catch (error) {
    throw new UserError(`The file cannot be read (${(error as NodeJS.ErrnoException).code}).`, {
      file,
    });
  }
}

function listFiles(root: string): string[] {
  if (!existsSync(join(root, '.git'))) {
    const crawler = new fdir({ pathSeparator: '/' }).withRelativePaths();
    return crawler
      .exclude((name) => name === 'node_modules' || name === '.git')
      .crawl(root)
      .sync()
      .sort();
  }
  const listing = git(root, [
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
    '--exclude=node_modules/',
  ]);
  // A file in a merge conflict is listed once per side.
  const paths = new Set(listing.toString().split('\0'));
  return [...paths].filter((path) => path !== '' && !isInstalledPackage(path)).sort();
}
