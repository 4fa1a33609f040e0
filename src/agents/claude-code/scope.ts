import type { Explanation } from '../../compaction/explanation.js';
import type { FileSource } from '../../repository/tree.js';
import { frontMatterOf, lineOfFault } from '../loading/front-matter.js';
import { lastMatching, pathMatcher } from '../loading/gitignore-patterns.js';
import { type Loader, reasonOf } from '../loading/loader.js';
import { mayMatch } from '../loading/reach.js';
import { globsIn } from '../loading/scoped-rules.js';
import { fieldsOf } from './fields.js';
import {
  invalidFrontMatter,
  invalidPaths,
  pathsMatchNothing,
  unclosedFrontMatter,
} from './messages.js';

/** When a file of `.claude/rules` is read, or else why it never is. */
export type Scope = 'always' | 'on-match' | Explanation;

/** A list that was taken for text keeps its brackets, which then match nothing. */
const STRAY_BRACKET = /^\[(?![^\]]*\].)|^[^[]*\]$/;

/** `folder` holds the `.claude` in which the rule was found. */
export function scopeOf(loader: Loader, source: FileSource, folder: string): Scope {
  const { file } = source;
  const globs = globsIn(pathsOf(loader, source));
  if (globs.every((glob) => /^(?:\*\*)?(?:\/\*\*)?$/.test(glob))) return 'always';
  if (globs.every((glob) => STRAY_BRACKET.test(glob))) {
    loader.warn(reasonOf(invalidPaths), { file, line: 1 });
    return invalidPaths;
  }
  const globFor = lastMatching(globs, (glob) => pathMatcher(glob, { hasBraces: true }));
  const matches = (path: string) => globFor(path) !== undefined;
  if (mayMatch(loader.tree, { folder, globs, matches })) return 'on-match';
  // A user may be about to write the first such file.
  return { ...pathsMatchNothing({ file, globs, folder }), isUpToUser: true, awaitsFile: true };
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
