// Names that are nearly those of an agent's files. Only loading can tell whether the right name helps.
import { posix } from 'node:path';
import type { Agent } from './agent.js';

export const NEAR_EXTENSION = /(?:\.(?:md[cx]?|markdown|txt))+$/i;
const NEAR_RULE_ENDING = /(?:[._-]instructions?)?(?:\.(?:md[cx]?|markdown|txt))+$/i;
const EVERY_FILE_BELOW = '/**/*';
const ABOUT_ITS_FOLDER = /\/readme\.\w+$/i;
const NEAR_SKILL = /(?<=(?:^|\/)\.[^/]+\/skills\/[^/]+\/)skills?\.md$/i;

/** Whether a name differs from an agent's main file in letter case alone. */
export const isHomeInOtherCase = ({ files }: Agent, name: string): boolean =>
  name !== files?.home && name.toLowerCase() === files?.home.toLowerCase();

/** `claude.md`, `AGENT.md`, `CLAUDE.md.txt`, and `copilot_instructions.md` in or beside `.github`. */
export function properHomePath({ files }: Agent, path: string): string | undefined {
  if (!files || !NEAR_EXTENSION.test(path)) return undefined;
  const stemOf = (name: string) =>
    name
      .replace(NEAR_EXTENSION, '')
      .toLowerCase()
      .replace(/[._-]|s$/g, '');
  const name = posix.basename(path);
  if (files.usual.includes(name) || stemOf(name) !== stemOf(posix.basename(files.home))) {
    return undefined;
  }
  const folder = posix.dirname(path);
  const isInOwnFolder = posix.basename(folder) === posix.dirname(files.home);
  const proper = posix.join(folder, isInOwnFolder ? posix.basename(files.home) : files.home);
  return proper === path ? undefined : proper;
}

/** The folder that a main file speaks for: the root, for `.github/copilot-instructions.md`. */
export const folderOfHome = ({ files }: Agent, path: string): string =>
  posix.join(path, ...(files?.home ?? '').split('/').map(() => '..'));

/** `.claude/rules/style.mdc`, `.cursor/rules/style.md` and `.claude/skills/release/skill.md`. */
export function properPathInFolder({ files }: Agent, path: string): string | undefined {
  const glob = files?.usual.find(
    (one) => one.includes(EVERY_FILE_BELOW) && `/${path}`.includes(`/${one.replace(/\*.*/, '')}`),
  );
  const [, ending] = glob?.split(EVERY_FILE_BELOW) ?? [];
  const isRule = ending !== undefined && !ABOUT_ITS_FOLDER.test(path);
  const proper = isRule
    ? path.replace(NEAR_RULE_ENDING, ending)
    : path.replace(NEAR_SKILL, 'SKILL.md');
  return proper === path ? undefined : proper;
}
