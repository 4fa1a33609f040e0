import { posix } from 'node:path';
import { explanation } from '../../compaction/explanation.js';
import type { Home } from '../../compaction/session/explanations.js';
import type { FileSource } from '../../repository/tree.js';
import type { Loader } from './loader.js';

type FileOfAgent = Home & { file: string };

const inSkill = explanation('in-skill', ({ agent, home, file }: FileOfAgent) => ({
  reason: `${file} is a skill, which ${agent} reads only when it is called.`,
  fix:
    `Move the rule to ${home}, ` +
    'or set `require: on-demand` if it matters only within the skill.',
}));

/** Instruction files below `cwd` arrive when the agent works on a file near them. */
export const inNestedFile = explanation('in-nested-file', ({ agent, home, file }: FileOfAgent) => ({
  reason:
    `${agent} reads ${file} only when it opens a file in that folder, ` +
    'and a compaction removes it again.',
  fix: `Move the rule to ${home}, or set \`require: on-demand\` if it matters only in that folder.`,
}));

/** Finds the skills in these folders of each of `parents`, and returns them by name. */
export function deferSkills(
  loader: Loader,
  folders: string[],
  home: Home,
  parents = loader.chain,
): Map<string, FileSource> {
  const paths = parents
    .flatMap((parent) => folders.map((folder) => posix.join(parent, folder)))
    .flatMap((folder) => loader.paths(folder, '*/SKILL.md'));
  const skills = new Map<string, FileSource>();
  for (const path of paths) {
    const source = loader.file(path);
    if (!source) continue;
    skills.set(posix.basename(posix.dirname(path)), source);
    loader.defer(source, inSkill({ ...home, file: path }));
  }
  return skills;
}
