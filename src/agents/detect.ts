import { posix } from 'node:path';
import { foldersDownTo } from '../repository/globs.js';
import type { Tree } from '../repository/tree.js';
import type { Agent } from './agent.js';
import { AGENTS } from './registry.js';

export interface Detection {
  agent: Agent;
  /** The file or folder that shows it to be in use. */
  sign: string;
  /** Where it starts, if its settings say so. That need not be the folder that was asked about. */
  cwd?: string;
}

/** The agents that show signs of use from the root down to `folder`. */
export function detectAgents(tree: Tree, folder: string): Detection[] {
  // A broken link shows what was meant as well as a file does.
  const exists = (path: string) =>
    tree.read(path).kind !== 'missing' || tree.folder(path) !== undefined;
  const firstOf = (names: string[] = []) =>
    foldersDownTo(folder)
      .flatMap((parent) => names.map((name) => posix.join(parent, name)))
      .find(exists);

  function ownSignOf({ files }: Agent): string | undefined {
    const sign = firstOf(files?.signs);
    return sign && files?.isRuledOut?.(tree, folder) ? undefined : sign;
  }

  return AGENTS.flatMap((agent) => {
    const start = agent.files?.configuredStart?.(tree, folder);
    const sign = start?.sign ?? ownSignOf(agent);
    return sign ? { agent, sign, ...start } : [];
  });
}
