import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fdir } from 'fdir';
import { UserError } from '../text/user-error.js';
import { type Blob, isLink } from './blobs.js';
import { git } from './git.js';
import { followLinks } from './links.js';
import { foldersOf } from './listing.js';
import { memoize } from './memoize.js';
import { isGitRoot, linkTargetAt, pathWithin } from './paths.js';
import { blobsLeftOut, readLeftOut } from './sparse.js';
import { type Entry, isInstalledPackage, MAX_FILE_BYTES, type Tree, tooLarge } from './tree.js';

export interface WorkingTree extends Tree {
  /** The files that have been read so far. */
  opened(): string[];
}

/** `root` must be a real path. What a sparse checkout leaves out is read from git. */
export function workingTree(root: string): WorkingTree {
  const entries = new Map<string, Entry>();
  let paths: string[] | undefined;
  const leftOut = memoize(blobsLeftOut);
  const foldersLeftOut = memoize((of: string) => foldersOf(leftOut(of).keys()));
  const committed = memoize((blob: Blob) => readLeftOut(root, blob));

  /** A link that is left out may lead to the disk, and one on the disk to what is left out. */
  function realIfSparse(path: string): string | undefined {
    if (leftOut(root).size === 0) return undefined;
    return followLinks(posix.normalize(path), (part) => {
      const blob = leftOut(root).get(part);
      return blob && isLink(blob) ? committed(blob).toString() : linkTargetAt(join(root, part));
    });
  }

  function readAbsent(path: string): Entry {
    const target = realIfSparse(path);
    if (target !== undefined && existsSync(join(root, target))) return read(target);
    const blob = target === undefined ? undefined : leftOut(root).get(target);
    if (!blob || isLink(blob)) {
      return { kind: linkTargetAt(join(root, path)) === undefined ? 'missing' : 'dangling' };
    }
    if (committed(blob).length > MAX_FILE_BYTES) throw tooLarge(path);
    return fileAt(blob.path, () => committed(blob));
  }

  function fileAt(path: string, readAll: () => Uint8Array): Entry {
    const entry = entries.get(path) ?? { kind: 'file', path, bytes: readAll() };
    entries.set(path, entry);
    return entry;
  }

  function read(path: string): Entry {
    const absolute = join(root, path);
    if (pathWithin(root, absolute) === undefined) return { kind: 'outside' };
    if (!existsSync(absolute)) return readAbsent(path);
    const target = pathWithin(root, realpathSync(absolute));
    // The .git folder can hold the checkout's token, and reports quote what they read.
    if (target === undefined || /(^|\/)\.git\//i.test(target)) return { kind: 'outside' };
    const stats = statSync(absolute);
    if (!stats.isFile()) return { kind: 'missing' };
    if (stats.size > MAX_FILE_BYTES) throw tooLarge(path);
    return fileAt(target, () => readBytes(absolute, path));
  }

  function folder(path: string): string | undefined {
    const absolute = join(root, path);
    if (existsSync(absolute)) {
      return statSync(absolute).isDirectory()
        ? pathWithin(root, realpathSync(absolute))
        : undefined;
    }
    const target = realIfSparse(path);
    if (target === undefined) return undefined;
    if (existsSync(join(root, target))) return folder(target);
    return foldersLeftOut(root).has(target) ? target : undefined;
  }

  return {
    read: memoize(read),
    folder: memoize(folder),
    list: () => (paths ??= listFiles(root)),
    opened: () => [...entries.keys()],
  };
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
  if (!isGitRoot(root)) {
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
