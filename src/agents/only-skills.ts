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

/**
 * Installers leave skills for many agents, so `weak` signs count only where there is nothing but
 * skills, and no `rival` folder says whose they are.
 */
export function signsOf(
  sure: string[],
  weak: string[],
  rival?: string,
): Pick<AgentFiles, 'signs' | 'isRuledOut'> {
  const hasSureSign = (tree: Tree, folder: string) =>
    foldersDownTo(folder)
      .flatMap((parent) => sure.map((name) => posix.join(parent, name)))
      .some((path) => tree.read(path).kind !== 'missing' || tree.folder(path) !== undefined);
  return {
    signs: [...sure, ...weak],
    isRuledOut: (tree, folder) =>
      !hasSureSign(tree, folder) &&
      (isAddressed(tree, '.') || (rival !== undefined && tree.folder(rival) !== undefined)),
  };
}
