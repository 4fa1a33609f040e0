// Names that are nearly those of an agent's files. Only loading can tell whether the right name helps.
import { posix } from 'node:path';
import type { Agent } from './agent.js';

const NEAR_EXTENSION = /(?:\.(?:md[cx]?|markdown|txt))+$/i;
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
  const isNear = name !== files.home && stemOf(name) === stemOf(files.home);
  return isNear ? posix.join(posix.dirname(path), files.home) : undefined;
}

/** `.claude/rules/style.mdc` and `.claude/skills/release/skill.md`. */
export function properPathInFolder({ files }: Agent, path: string): string | undefined {
  const isInRules = files?.usual.some(
    (glob) => glob.endsWith('/**/*.md') && `/${path}`.includes(`/${glob.replace(/\*.*/, '')}`),
  );
  const proper = isInRules
    ? path.replace(NEAR_EXTENSION, '.md')
    : path.replace(NEAR_SKILL, 'SKILL.md');
  return proper === path ? undefined : proper;
}
