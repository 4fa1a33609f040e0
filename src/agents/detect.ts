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

  const starts = new Map(AGENTS.map((one) => [one, one.files?.configuredStart?.(tree, folder)]));
  const ownSigns = new Map(AGENTS.map((one) => [one, starts.get(one)?.sign ?? ownSignOf(one)]));
  const isAccountedFor = (name: string) =>
    AGENTS.some((other) => ownSigns.get(other) && other.files?.usual.includes(name));
  return AGENTS.flatMap((agent) => {
    const shared = agent.files?.sharedSigns?.filter((name) => !isAccountedFor(name));
    const sign = ownSigns.get(agent) ?? firstOf(shared);
    return sign ? { agent, sign, ...starts.get(agent) } : [];
  });
}
