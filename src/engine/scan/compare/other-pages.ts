import { posix } from 'node:path';
import { isListed } from '../../../repository/listing.js';
import { sourceOf, type Tree } from '../../../repository/tree.js';
import type { Source } from '../../../text/source.js';
import { UserError } from '../../../text/user-error.js';

const PAGE = /\.(?:md[cx]?|markdown|txt)$/i;
const PATH_OF_PAGE = /(?<![\w./-])[\w./-]{1,200}\.(?:md[cx]?|markdown|txt)\b/gi;

interface Pages {
  all: Source[];
  /** Those that an instruction file names. */
  pointedTo: Set<Source>;
}

/**
 * The pages that no agent loads and that a rule may have moved to: those that are new, that were
 * instruction files, or that one names.
 */
export function otherPages(base: Tree, head: Tree, former: Source[], loaded: Source[]): Pages {
  const isLoaded = new Set(loaded);
  const read = (paths: string[]) =>
    [...new Set(paths)].flatMap((path) => pageAt(head, path)).filter((one) => !isLoaded.has(one));
  const added = head.list().filter((path) => PAGE.test(path) && !isListed(base, path));
  const pointedTo = new Set(read(loaded.flatMap(pathsNamedIn)));
  const others = read([...former.flatMap(({ file }) => file ?? []), ...added]);
  return { pointedTo, all: [...new Set([...pointedTo, ...others])] };
}

/** People write a path from the file that it is in, or from the root. */
function pathsNamedIn({ text, file = '' }: Source): string[] {
  const written = text.match(PATH_OF_PAGE) ?? [];
  return written.flatMap((path) => [posix.join(posix.dirname(file), path), posix.join('.', path)]);
}

/** A page that is no instruction file must not stop the run by being unreadable. */
function pageAt(tree: Tree, path: string): Source[] {
  try {
    const entry = tree.read(path);
    return entry.kind === 'file' ? [sourceOf(entry)] : [];
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}
