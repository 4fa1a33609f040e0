import { posix } from 'node:path';
import { filesMatching, foldersDownTo, isGlob } from '../repository/globs.js';
import { memoizeIn } from '../repository/memoize.js';
import type { Tree } from '../repository/tree.js';
import { AGENTS } from './registry.js';

/** The convention that most agents share comes first. */
const SHARED_FILES = ['AGENTS.md', 'AGENTS.override.md'];

const USUAL_FILES = [
  ...new Set([...SHARED_FILES, ...AGENTS.flatMap(({ files }) => files?.usual ?? [])]),
];

/** The instruction files that agents look for, from the root down to `folder`. */
export const usualPaths = (tree: Tree, folder: string): string[] =>
  foldersDownTo(folder).flatMap((parent) => usualPathsIn(tree, parent));

const USUAL_GLOBS = USUAL_FILES.filter(isGlob);

const usualPathsIn = memoizeIn((tree: Tree, folder) =>
  USUAL_FILES.flatMap((name) =>
    USUAL_GLOBS.includes(name) ? filesMatching(tree, folder, name) : posix.join(folder, name),
  ).filter((path) => tree.read(path).kind !== 'missing'),
);

/** Whether a file is one of many in a folder of rules, and so about one topic only. */
export const isInRulesFolder = (path: string): boolean =>
  USUAL_GLOBS.some((glob) => path.includes(glob.slice(0, glob.indexOf('*'))));

export const isUsualFile = (path: string): boolean =>
  USUAL_FILES.some((name) => `/${path}`.endsWith(`/${name}`)) || isInRulesFolder(path);
