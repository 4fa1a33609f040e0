import { posix } from 'node:path';
import picomatch from 'picomatch';
import type { Explanation } from '../../compaction/explanation.js';
import { pathsUnder } from '../../repository/listing.js';
import type { FileSource, Tree } from '../../repository/tree.js';
import { frontMatterOf, lineOfFault } from '../loading/front-matter.js';
import { type Loader, reasonOf } from '../loading/loader.js';
import { fieldsOf } from './fields.js';
import {
  invalidFrontMatter,
  invalidPaths,
  pathsMatchNothing,
  unclosedFrontMatter,
} from './messages.js';
import { lastMatching, pathMatcher } from './path-patterns.js';

/** When a file of `.claude/rules` is read, or else why it never is. */
export type Scope = 'always' | 'on-match' | Explanation;

const COMMA_OUTSIDE_BRACES = /,(?![^{]*\})/;
/** A list that was taken for text keeps its brackets, which then match nothing. */
const STRAY_BRACKET = /^\[(?![^\]]*\].)|^[^[]*\]$/;

/** `folder` holds the `.claude` in which the rule was found. */
export function scopeOf(loader: Loader, source: FileSource, folder: string): Scope {
  const { file } = source;
  const globs = [pathsOf(loader, source)]
    .flat()
    .flatMap((one) => (typeof one === 'string' ? one.split(COMMA_OUTSIDE_BRACES) : []))
    .map((glob) => glob.trim())
    .filter(Boolean);
  if (globs.every((glob) => /^(?:\*\*)?(?:\/\*\*)?$/.test(glob))) return 'always';
  if (globs.every((glob) => STRAY_BRACKET.test(glob))) {
    loader.warn(reasonOf(invalidPaths), { file, line: 1 });
    return invalidPaths;
  }
  if (mayMatch(loader.tree, folder, globs)) return 'on-match';
  // A user may have such a file that git ignores, or be about to write the first.
  return { ...pathsMatchNothing({ file, globs, folder }), isUpToUser: true, awaitsFile: true };
}

function mayMatch(tree: Tree, folder: string, globs: string[]): boolean {
  const globFor = lastMatching(globs, (glob) => pathMatcher(glob, { hasBraces: true }));
  const start = folder === '.' ? 0 : folder.length + 1;
  if (pathsUnder(tree, folder).some((path) => globFor(path.slice(start)))) return true;

  // Git lists nothing in a submodule or in a folder that it ignores.
  return globs
    .filter((glob) => !/^(?:!|\.\/)/.test(glob))
    .map((glob) => posix.join(folder, picomatch.scan(glob).base))
    .some((path) => {
      const isFolder = tree.folder(path) !== undefined;
      return isFolder ? pathsUnder(tree, path).length === 0 : tree.read(path).kind === 'file';
    });
}

function pathsOf(loader: Loader, source: FileSource): unknown {
  const { file, text } = source;
  const fields = fieldsOf(source);
  if (fields) return fields.paths;
  const yaml = frontMatterOf(source);
  if (yaml !== undefined) loader.warn(invalidFrontMatter, { file, line: lineOfFault(yaml) });
  else if (text.startsWith('---\n')) loader.warn(unclosedFrontMatter, { file, line: 1 });
  return undefined;
}
