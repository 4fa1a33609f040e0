import type { Agent } from '../../agents/agent.js';
import type { ReadFile } from '../../agents/guard.js';
import { ownFile } from '../../agents/guarding/own-file.js';
import { uniqueBy } from '../../text/groups.js';
import { type Installation, isInstalled } from './installed.js';
import type { Scope } from './scope.js';

/** A missing text stands for no file. */
export type Edit = { path: string } & (
  | { before: string | undefined; after: string }
  | { before: string; after: undefined }
);

export interface Plan {
  edits: Edit[];
  installations: Installation[];
  /** The files as they will be. */
  read: ReadFile;
}

/** Two agents may share a file, so each change starts from the one before it. */
function draftOf(scope: Scope) {
  const texts = new Map<string, string | undefined>();
  return {
    texts,
    read: (path: string) => (texts.has(path) ? texts.get(path) : scope.read(path)),
    edits(): Edit[] {
      const edits = [...texts]
        .map(([path, after]) => ({ path, before: scope.read(path), after }) as Edit)
        .filter(({ before, after }) => before !== after);
      for (const { path } of edits) scope.requireOwn(path);
      return edits;
    },
  };
}

export function planInstall(scope: Scope, agents: Agent[], script: string): Plan {
  const { texts, read, edits } = draftOf(scope);
  const installations = uniqueBy(
    [
      ...agents.flatMap(scope.wanted),
      ...scope.installed.filter(({ agent }) => agents.includes(agent)),
    ],
    ({ agent, parts }) => `${agent.id} ${parts[0]?.path}`,
  );
  const parts = installations.flatMap((one) => one.parts);
  for (const part of parts.length > 0 ? [ownFile(scope.script, script), ...parts] : [])
    texts.set(part.path, part.add(read(part.path)));
  return { edits: edits(), installations, read };
}

export function planRemoval(scope: Scope, agents: Agent[]): Plan {
  const { texts, read, edits } = draftOf(scope);
  const installations = scope.installed.filter(({ agent }) => agents.includes(agent));
  const remove = (parts: Installation['parts']) => {
    for (const part of parts) {
      const saved = read(part.path);
      if (saved === undefined || !part.isIn(saved)) continue;
      // To delete a link would leave our share in its target.
      const emptied = part.path.endsWith('.json') && scope.isLink(part.path) ? '{}\n' : undefined;
      texts.set(part.path, part.remove(saved) ?? emptied);
    }
  };
  remove(installations.flatMap(({ parts }) => parts));
  if (!scope.installed.some((one) => isInstalled(one, read))) remove([ownFile(scope.script, '')]);
  return { edits: edits(), installations, read };
}
