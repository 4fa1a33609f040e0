import { existsSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { UserError } from '../text/user-error.js';
import { gitRootOf, pathWithin } from './paths.js';
import type { Tree } from './tree.js';
import type { WorkingTree } from './working-tree.js';
import { workingTree } from './working-tree.js';

export interface Project {
  /** The absolute path of the repository, or of the starting folder where there is none. */
  root: string;
  tree: Tree;
  /** The starting folder, as a tree path. */
  folder: string;
  /** The files that the user named, as tree paths. */
  named: string[];
  /** The invariants files of the folders above it count too. */
  looksUp?: boolean;
}

export interface OpenedProject extends Project {
  tree: WorkingTree;
}

/** Opens the repository that holds the named files or, without any, the folder `cwd`. */
export function openProject(cwd: string, files: readonly string[] = []): OpenedProject {
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(`${cwd} is not a folder.`);
  }
  const here = realpathSync(cwd);
  const absolutes = files.map((file) => {
    const absolute = resolve(here, file);
    if (!existsSync(absolute)) throw new UserError('The file does not exist.', { file });
    if (!statSync(absolute).isFile()) {
      throw new UserError('This is not a file. Name the invariants.yaml.', { file });
    }
    return join(realpathSync(dirname(absolute)), basename(absolute));
  });
  const start = absolutes[0] === undefined ? here : dirname(absolutes[0]);
  const root = gitRootOf(start) ?? (pathWithin(here, start) === undefined ? start : here);
  const named = absolutes.map((absolute, index) => {
    const path = pathWithin(root, absolute);
    if (path !== undefined) return path;
    throw new UserError(
      `${files[index]} and ${files[0]} are not in one repository. Test them in separate runs.`,
    );
  });
  return {
    root,
    tree: workingTree(root),
    folder: pathWithin(root, here) ?? '.',
    named: [...new Set(named)],
  };
}
