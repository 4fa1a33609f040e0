import * as v from 'valibot';
import type { Explanation } from '../compaction/explanation.js';
import type { Home } from '../compaction/session/explanations.js';
import type { CompactionPolicy } from '../compaction/session/policy.js';
import type { FileSource } from '../repository/tree.js';
import { whole } from '../text/source.js';
import type { Agent } from './agent.js';
import { usualPaths } from './instruction-files.js';
import { isLfsPointer, lfsPointer } from './loading/lfs.js';
import { adviceOf, Loader, type Workspace } from './loading/loader.js';
import { notRead } from './loading/routes.js';
import { foldersIn, textsIn, whyUnread } from './own-folders.js';
import { unheardHooks } from './unheard-hooks.js';

export const homeOf = ({ name, files }: Agent): Home => ({
  agent: name,
  home: files?.home ?? 'the system prompt',
});

/** What an agent loads from a repository, and what it leaves. It needs no invariants.yaml. */
export function loadAgent(
  agent: Agent,
  workspace: Workspace,
  options: object = v.parse(agent.options, {}),
): { loader: Loader; compactor(): CompactionPolicy | undefined } {
  const loader = new Loader(workspace);
  const loaded = agent.load(loader, options);
  for (const { file } of [...loader.routes.keys()].filter(isLfsPointer)) {
    if (file) loader.warn(adviceOf(lfsPointer({ file })), { file });
  }
  for (const source of loader.untouched(usualPaths(workspace.tree, workspace.cwd))) {
    const why = misplaced(agent, loader, source) ?? agent.explainUnread?.(source, loader);
    loader.skip(whole(source), why ?? notRead({ ...homeOf(agent), file: source.file }));
  }
  return { loader, compactor: () => agent.compactor?.(loader, options, loaded) };
}

/** For a named rule in one of the agent's own folders, or in what a hook prints in vain. */
function misplaced(agent: Agent, loader: Loader, source: FileSource): Explanation | undefined {
  if (!loader.context.includes(source)) return undefined;
  const { tree, chain } = loader;
  const folder = foldersIn(tree, agent, chain).find((one) =>
    textsIn(tree, one).includes(source.file),
  );
  if (folder) return whyUnread(tree, agent.name, folder, source);
  const hooks = agent.files?.hooks;
  return (
    hooks && unheardHooks(loader, agent.name, hooks).find(({ span }) => span.source === source)?.why
  );
}
