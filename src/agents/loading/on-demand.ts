import { posix } from 'node:path';
import type { FileSource } from '../../repository/tree.js';
import type { Loader } from './loader.js';

/** Finds the skills in these folders of each of `parents`. A skill's text arrives only when it is called. */
export function deferSkills(
  loader: Loader,
  folders: string[],
  agent: string,
  home: string,
  parents = loader.chain,
): Map<string, FileSource> {
  const skills = new Map<string, FileSource>();
  for (const path of parents.flatMap((parent) =>
    folders.flatMap((folder) => loader.paths(posix.join(parent, folder), '*/SKILL.md')),
  )) {
    const source = loader.file(path);
    if (!source) continue;
    skills.set(posix.basename(posix.dirname(path)), source);
    loader.defer(source, {
      reason: `${path} is a skill, which ${agent} reads only when it is called.`,
      fix: `Move the rule to ${home}, or set \`require: on-demand\` if it matters only within the skill.`,
    });
  }
  return skills;
}

/** Instruction files below `cwd` arrive when the agent works on a file near them. */
export function deferNested(
  loader: Loader,
  files: FileSource[],
  agent: string,
  home: string,
): void {
  for (const source of files) loader.defer(source, whileNested(source, agent, home));
}

export const whileNested = ({ file }: FileSource, agent: string, home: string) => ({
  reason: `${agent} reads ${file} only when it opens a file in that folder, and a compaction removes it again.`,
  fix: `Move the rule to ${home}, or set \`require: on-demand\` if it matters only in that folder.`,
});
