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

/** `claude.md`, `AGENT.md` and `CLAUDE.md.txt`. */
export function properHomePath({ files }: Agent, path: string): string | undefined {
  if (!files || !NEAR_EXTENSION.test(path)) return undefined;
  const stemOf = (name: string) =>
    name
      .replace(NEAR_EXTENSION, '')
      .toLowerCase()
      .replace(/^\.|s$/g, '');
  const name = posix.basename(path);
  const isProper = name === files.home || files.usual.includes(name);
  const isNear = !isProper && stemOf(name) === stemOf(files.home);
  return isNear ? posix.join(posix.dirname(path), files.home) : undefined;
}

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
