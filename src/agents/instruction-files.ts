import { posix } from 'node:path';
import { filesMatching, foldersDownTo, isGlob } from '../repository/globs.js';
import type { Tree } from '../repository/tree.js';
import { AGENTS } from './registry.js';

/** The convention that most agents share comes first. */
const SHARED_FILES = ['AGENTS.md', 'AGENTS.override.md'];

const USUAL_FILES = [
  ...new Set([...SHARED_FILES, ...AGENTS.flatMap(({ files }) => files?.usual ?? [])]),
];

/** The instruction files that agents look for, from the root down to `folder`. */
export function usualPaths(tree: Tree, folder: string): string[] {
  const pathsIn = (parent: string) =>
    USUAL_FILES.flatMap((name) =>
      isGlob(name) ? filesMatching(tree, parent, name) : posix.join(parent, name),
    );
  return foldersDownTo(folder)
    .flatMap(pathsIn)
    .filter((path) => tree.read(path).kind !== 'missing');
}

/** Whether a file is one of many in a folder of rules, and so about one topic only. */
export const isInRulesFolder = (path: string): boolean =>
  USUAL_FILES.filter(isGlob).some((glob) => path.includes(glob.slice(0, glob.indexOf('*'))));

export const isUsualFile = (path: string): boolean =>
  USUAL_FILES.some((name) => `/${path}`.endsWith(`/${name}`)) || isInRulesFolder(path);
