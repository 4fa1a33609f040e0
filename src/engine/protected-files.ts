// The files that no report may be written over.
import { posix } from 'node:path';
import { loadAgent } from '../agents/load.js';
import { AGENTS } from '../agents/registry.js';
import { discover, filesNamedBy } from '../config/discover.js';
import type { Suite } from '../config/suite.js';
import { suiteIfValid } from '../config/suite.js';
import { recordingFileOf } from '../recording/format.js';
import { foldersDownTo, resolvePath } from '../repository/globs.js';
import { withFiles } from '../repository/overlay.js';
import type { Project } from '../repository/project.js';
import type { Tree } from '../repository/tree.js';
import { UserError } from '../text/user-error.js';

/** Whether any agent would read this path, as instructions or as settings, if there were a file. */
export function isForAnAgent(tree: Tree, path: string): boolean {
  const entry = tree.read(path);
  const file = entry.kind === 'file' ? entry.path : path;
  const withFile = entry.kind === 'file' ? tree : withFiles(tree, new Map([[path, '']]));
  return foldersDownTo(posix.dirname(path)).some((cwd) =>
    AGENTS.filter(({ files }) => files).some((agent) => {
      try {
        return loadAgent(agent, { tree: withFile, cwd }).loader.opened.has(file);
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
        return error.problems.some(({ at }) => at?.file === file);
      }
    }),
  );
}

/** The invariants files, and the instructions, recordings and code that they name. */
export function filesOfSuites({ tree, named }: Project): string[] {
  return [...new Set([...named, ...discover(tree, '.')])].flatMap((file) => {
    const suite = suiteIfValid(tree, file);
    return suite ? [file, ...filesNamedIn(tree, suite)] : [file];
  });
}

function filesNamedIn(tree: Tree, suite: Suite): string[] {
  const { context, conversation, logs, strategies, folder } = suite;
  const written = [...(context === 'auto' ? [] : context), ...logs, conversation ?? []].flat();
  // A command's script is one of its words.
  const words = strategies.flatMap(({ use }) => use.split(/[\s"']+/).filter(Boolean));
  return [
    recordingFileOf(suite.file),
    ...written.flatMap(({ text }) => filesNamedBy(tree, folder, text)),
    ...words.map((word) => resolvePath(folder, word)),
  ];
}
