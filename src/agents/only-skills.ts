import { posix } from 'node:path';
import { foldersDownTo } from '../repository/globs.js';
import { memoizeIn } from '../repository/memoize.js';
import type { Tree } from '../repository/tree.js';
import type { AgentFiles } from './agent.js';

const FOR_AN_AGENT =
  /(?:^|\/)(?:(?:AGENTS|CLAUDE|GEMINI|HERMES|SOUL)\.md$|opencode\.jsonc?$|\.(?:claude\/(?:rules|skills|commands)|cursor|windsurf|devin|cline|hermes|opencode|github\/(?:copilot-)?instructions))/;

const isAddressed = memoizeIn((tree: Tree, _: string) =>
  tree.list().some((path) => FOR_AN_AGENT.test(path)),
);

/** True of a plug-in or a collection of skills, in which nothing else says who it is for. */
export const hasOnlySkills = (tree: Tree): boolean => !isAddressed(tree, '.');

/** Installers leave skills for many agents, so `weak` signs count only where there is nothing else. */
export function signsOf(sure: string[], weak: string[]): Pick<AgentFiles, 'signs' | 'isRuledOut'> {
  const hasSureSign = (tree: Tree, folder: string) =>
    foldersDownTo(folder)
      .flatMap((parent) => sure.map((name) => posix.join(parent, name)))
      .some((path) => tree.read(path).kind !== 'missing' || tree.folder(path) !== undefined);
  return {
    signs: [...sure, ...weak],
    isRuledOut: (tree, folder) => !hasSureSign(tree, folder) && !hasOnlySkills(tree),
  };
}
