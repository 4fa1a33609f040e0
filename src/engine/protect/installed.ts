import { posix } from 'node:path';
import type { Agent } from '../../agents/agent.js';
import { type GuardPart, type ReadFile, SCRIPT_FILE } from '../../agents/guard.js';
import { stateOf } from '../../agents/guarding/state.js';
import { AGENTS } from '../../agents/registry.js';
import { savedTextAt } from '../../repository/saved-text.js';
import type { Tree } from '../../repository/tree.js';
import { uniqueBy } from '../../text/groups.js';

/** The parts that guard one agent in one place. */
export interface Installation {
  agent: Agent;
  parts: GuardPart[];
}

/** An agent that reads its settings from the root alone has the same parts for every folder. */
export const inFolders = (agent: Agent, folders: string[]): Installation[] =>
  uniqueBy(
    folders.flatMap((cwd) =>
      agent.guard?.project ? { agent, parts: agent.guard.project(cwd) } : [],
    ),
    ({ parts }) => parts.map(({ path }) => path).join(),
  );

/** Each place in a repository where an agent's settings could hold the guard. */
export function placesIn(tree: Tree, agent: Agent): Installation[] {
  const folders = (agent.guard?.project?.('.') ?? []).flatMap(({ path }) =>
    tree
      .list()
      .filter((file) => file.endsWith(`/${path}`))
      .map((file) => posix.normalize(file.slice(0, -path.length - 1))),
  );
  return inFolders(agent, ['.', ...folders]);
}

export const isInstalled = ({ parts }: Installation, read: ReadFile): boolean =>
  parts.some((part) => part.isIn(read(part.path) ?? ''));

/** What `scan` says of a committed guard that needs attention. */
export function guardNotices(tree: Tree, isIgnored: (file: string) => boolean): string[] {
  return AGENTS.flatMap((agent) => placesIn(tree, agent)).flatMap(({ agent, parts }) => {
    if (parts.some(({ path }) => isIgnored(path))) return [];
    const state = stateOf(parts, SCRIPT_FILE, (path) => savedTextAt(tree, path));
    if (!('reason' in state)) return [];
    if (state.isUpToSettings) return `${agent.name} does not run the guard. ${state.reason}`;
    return `${state.reason} Run \`compaction-guard protect --write\`, and commit the result.`;
  });
}
