// A sparse checkout leaves files out without deleting them, and agents in other checkouts get them.
import { existsSync, statSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { UserError } from '../text/user-error.js';
import type { Blob } from './blobs.js';
import { git, gitLine } from './git.js';
import { memoizeIn } from './memoize.js';
import { gitRootOf, pathWithin } from './paths.js';
import type { Project } from './project.js';
import type { Tree } from './tree.js';

const SUBMODULE_MODE = '160000';

/** Most checkouts are whole, and must not pay for asking git. A linked one keeps its settings elsewhere. */
function mayBeSparse(root: string): boolean {
  const isLinked = statSync(join(root, '.git'), { throwIfNoEntry: false })?.isFile();
  return isLinked || existsSync(join(root, '.git/info/sparse-checkout'));
}

function onlyInIndex(root: string, ...pathspecs: string[]): Blob[] {
  const listing = gitLine(root, ['ls-files', '-t', '--stage', '-z', '--', ...pathspecs]) ?? '';
  const lines = listing.matchAll(/(?<=^|\0)S (\d+) (\w+) 0\t([^\0]+)/g);
  const blobs = Array.from(lines, ([, mode = '', id = '', path = '']) => ({ mode, id, path }));
  return blobs.filter(({ path }) => !existsSync(join(root, path)));
}

const leftOutIn = (root: string): Blob[] => (mayBeSparse(root) ? onlyInIndex(root) : []);

/** An invariants file runs code in its folder, so it is of no use without that folder. */
const staysOut = (root: string, { mode, path }: Blob): boolean =>
  mode === SUBMODULE_MODE ||
  (/\/invariants\.ya?ml$/i.test(path) && !existsSync(join(root, dirname(path))));

/** The files that are left out and that a working tree reads from git, by path. */
export function blobsLeftOut(root: string): Map<string, Blob> {
  const blobs = leftOutIn(root).filter((blob) => !staysOut(root, blob));
  return new Map(blobs.map((blob) => [blob.path, blob]));
}

const unreadIn = memoizeIn((_: Tree, root) => {
  const blobs = leftOutIn(root).filter((blob) => staysOut(root, blob));
  return new Set(blobs.map(({ path }) => path));
});

/** The files that are left out and that are not read either. They are no deletions. */
export const leftOutOf = ({ root, tree }: Project): Set<string> => unreadIn(tree, root);

function howToCheckOut(path: string): string {
  const folder = posix.dirname(path);
  return `Add ${folder === '.' ? `/${path}` : folder} to it with \`git sparse-checkout add\`.`;
}

export function readLeftOut(root: string, { id, path }: Blob): Buffer {
  try {
    return git(root, ['cat-file', 'blob', id]);
  } catch {
    const claim = 'The sparse checkout leaves this file out, and git cannot fetch it.';
    throw new UserError(`${claim} ${howToCheckOut(path)}`, { file: path });
  }
}

export function adviceIfLeftOut(absolute: string): string | undefined {
  const root = existsSync(absolute) ? undefined : gitRootOf(dirname(absolute));
  if (root === undefined) return undefined;
  const [blob] = onlyInIndex(root, `:(literal)${pathWithin(root, absolute)}`);
  return blob && howToCheckOut(blob.path);
}
