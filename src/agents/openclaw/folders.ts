// A committed openclaw.json says which folders are workspaces, and which only hold an agent's state.
import { posix } from 'node:path';
import JSON5 from 'json5';
import * as v from 'valibot';
import { foldersDownTo } from '../../repository/globs.js';
import { memoizeIn } from '../../repository/memoize.js';
import type { Tree } from '../../repository/tree.js';
import type { ConfiguredStart } from '../agent.js';

const NAMES = ['openclaw.json', '.openclaw/openclaw.json'];
const STATE_FOLDER = /^(?:~|\/.*)\/\.openclaw(?:\/|$)/;
const ELSEWHERE = /^(?:[~/]|[a-z]:)|\$\{/i;

const text = v.optional(v.string());
const ENTRY = v.object({
  id: text,
  default: v.optional(v.boolean()),
  workspace: text,
  agentDir: text,
});
const CONFIG = v.object({
  agents: v.optional(
    v.object({
      defaults: v.optional(v.object({ workspace: text }), {}),
      list: v.optional(v.array(ENTRY), []),
      entries: v.optional(v.record(v.string(), ENTRY), {}),
    }),
    {},
  ),
});

/** The folders of one of OpenClaw's agents. One that is outside the repository stays as written. */
export interface Folders {
  config: string;
  workspace: string;
  agentDir: string;
}

/** Nothing if the file cannot be read. */
export const foldersIn = memoizeIn((tree: Tree, config): Folders[] | undefined => {
  const agents = parsed(tree, config)?.agents;
  if (!agents) return undefined;
  const named = Object.entries(agents.entries).map(([id, entry]) => ({ ...entry, id }));
  const listed = [...agents.list, ...named];
  const all = listed.length > 0 ? listed : [{}];
  const main = all.find((one: v.InferOutput<typeof ENTRY>) => one.default) ?? all[0];
  const root = agents.defaults.workspace;

  function resolved(written: string): string {
    const path = written.trim().replaceAll('\\', '/').replace(STATE_FOLDER, './');
    return ELSEWHERE.test(path) ? written : posix.join(posix.dirname(config), path, '.');
  }
  return all.map((entry: v.InferOutput<typeof ENTRY>) => {
    const { id = 'main', workspace, agentDir } = entry;
    const beside = root ? `${root}/${id}` : `workspace-${id}`;
    return {
      config,
      workspace: resolved(workspace || (entry === main ? root || 'workspace' : beside)),
      agentDir: resolved(agentDir || `agents/${id}/agent`),
    };
  });
});

function parsed(tree: Tree, path: string): v.InferOutput<typeof CONFIG> | undefined {
  const entry = tree.read(path);
  if (entry.kind !== 'file') return undefined;
  try {
    return v.parse(CONFIG, JSON5.parse(Buffer.from(entry.bytes).toString()));
  } catch (error) {
    if (error instanceof SyntaxError || v.isValiError(error)) return undefined;
    throw error;
  }
}

export const configsAbove = (tree: Tree, folder: string): string[] =>
  foldersDownTo(folder)
    .flatMap((parent) => NAMES.map((name) => posix.join(parent, name)))
    .filter((path) => tree.read(path).kind === 'file');

const foldersAbove = (tree: Tree, folder: string): Folders[] =>
  configsAbove(tree, folder).flatMap((config) => foldersIn(tree, config) ?? []);

/** The agents that have `folder` as one of their two, and whose `agentDir` is nobody's workspace. */
export function withUnreadFolder(tree: Tree, folder: string): Folders[] {
  const all = foldersAbove(tree, folder);
  return all.filter(
    ({ workspace, agentDir }) =>
      [workspace, agentDir].includes(folder) && !all.some((one) => one.workspace === agentDir),
  );
}

export function configuredStart(tree: Tree, folder: string): ConfiguredStart | undefined {
  const all = foldersAbove(tree, folder);
  const own =
    all.find(({ workspace }) => workspace === folder) ??
    all.find(({ agentDir }) => agentDir === folder);
  return own && { sign: own.config, cwd: folderIn(tree, own.workspace) ?? folder };
}

export const folderIn = (tree: Tree, path: string): string | undefined =>
  ELSEWHERE.test(path) ? undefined : tree.folder(path);
