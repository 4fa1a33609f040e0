import { posix } from 'node:path';
import * as v from 'valibot';
import { names } from '../../config/options.js';
import { resolvePath } from '../../repository/globs.js';
import { pathsUnder } from '../../repository/listing.js';
import type { Tree } from '../../repository/tree.js';
import type { Loader } from '../loading/loader.js';
import { configsOf } from './options.js';

const MAX_DEPTH = 6;
const PASSED_OVER = /^(?:\..*|node_modules|venv|__pycache__)$/;

/** A list, or as in OpenCode 1 a mapping with one. */
const LISTED_FOLDERS = v.union([
  names,
  v.pipe(
    v.object({ paths: v.optional(names, []) }),
    v.transform(({ paths }) => paths),
  ),
]);

export interface FoundSkill {
  id: string;
  path: string;
}

/** Of two skills with the same id, the later one wins. */
export function findSkills(loader: Loader): FoundSkill[] {
  const inChain = (...folders: string[]) =>
    loader.chain.flatMap((parent) => folders.map((folder) => posix.join(parent, folder)));
  const listed = loader.settings.gather(configsOf(loader), 'skills', LISTED_FOLDERS);
  return [
    ...inChain('.claude/skills'),
    ...inChain('.agents/skills'),
    ...inChain('.opencode/skill', '.opencode/skills'),
    ...listed.map((folder) => resolvePath(loader.cwd, folder)),
  ].flatMap((folder) => skillsUnder(loader.tree, folder));
}

/** A folder with a SKILL.md is one skill. So is each Markdown file at the top. */
function skillsUnder(tree: Tree, top: string): FoundSkill[] {
  const searched = new Set<string>();
  function search(folder: string, depth: number): FoundSkill[] {
    const real = tree.folder(folder);
    if (real === undefined || depth > MAX_DEPTH) return [];
    const entries = namesIn(tree, real).filter((name) => !PASSED_OVER.test(name));
    if (entries.includes('SKILL.md')) {
      return [{ id: posix.basename(folder), path: posix.join(real, 'SKILL.md') }];
    }
    // Links can lead in a circle.
    if (searched.has(real)) return [];
    searched.add(real);
    return entries.flatMap((name) => {
      const path = posix.join(real, name);
      const isSkill = depth === 0 && name.endsWith('.md') && tree.folder(path) === undefined;
      return isSkill ? { id: posix.basename(name, '.md'), path } : search(path, depth + 1);
    });
  }
  return search(top, 0);
}

function namesIn(tree: Tree, folder: string): string[] {
  const depth = folder === '.' ? 0 : folder.split('/').length;
  return [...new Set(pathsUnder(tree, folder).flatMap((path) => path.split('/')[depth] ?? []))];
}
