import { posix } from 'node:path';
import { pathsUnder } from '../../repository/listing.js';
import { memoizeIn } from '../../repository/memoize.js';
import type { FileSource, Tree } from '../../repository/tree.js';
import type { Loader } from './loader.js';

/** A file of rules, and the folder that holds its folder of rules. */
export interface FoundRule {
  source: FileSource;
  owner: string;
}

/** The files that match `pattern` in a folder of rules, such as `.cursor/rules`, of `owner`. */
export const rulesOf = (loader: Loader, owner: string, folder: string, pattern: string) =>
  loader.paths(posix.join(owner, folder), pattern).flatMap((path): FoundRule[] => {
    const source = loader.fileIfText(path);
    return source ? [{ source, owner }] : [];
  });

/** The files that these names or globs find in `cwd`. */
export const filesInCwd = (loader: Loader, ...names: string[]): FileSource[] =>
  names.flatMap((name) => {
    const [, folder, pattern] = /^([^*]*)\/([^/]*\*.*)$/.exec(name) ?? [];
    if (!folder || !pattern) return loader.fileIfText(posix.join(loader.cwd, name)) ?? [];
    return rulesOf(loader, loader.cwd, folder, pattern).map(({ source }) => source);
  });

const inHiddenFolders = memoizeIn((tree: Tree, folder) =>
  pathsUnder(tree, folder).filter((path) => path.includes('/.')),
);

/** The folders below `cwd` that have such a folder of rules of their own. */
export function ownersBelow({ tree, cwd }: Loader, folder: string): string[] {
  const marker = `/${folder}/`;
  const owners = inHiddenFolders(tree, cwd)
    .filter((path) => path.includes(marker))
    .map((path) => path.slice(0, path.indexOf(marker)));
  return [...new Set(owners)].filter((owner) => owner !== cwd);
}

/** For an agent that compares names without regard to letter case. */
export function inAnyCase(loader: Loader, folder: string, name: string): FileSource[] {
  const exact = loader.file(folder, name);
  if (exact) return [exact];
  const spellings = [name.toLowerCase(), name.toUpperCase(), capitalised(name)];
  return spellings.flatMap((spelling) => loader.file(folder, spelling) ?? []).slice(0, 1);
}

const capitalised = (name: string): string =>
  name.charAt(0).toUpperCase() + name.slice(1).toLowerCase();
