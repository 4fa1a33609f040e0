import { posix } from 'node:path';
import { isListed } from '../../../repository/listing.js';
import { sourceOf, type Tree } from '../../../repository/tree.js';
import type { Source } from '../../../text/source.js';
import { UserError } from '../../../text/user-error.js';

const PAGE = /\.(?:md[cx]?|markdown|txt)$/i;
const PATH_OF_PAGE = /(?<![\w./-])[\w./-]{1,200}\.(?:md[cx]?|markdown|txt)\b/gi;

interface Pages {
  /** Those that no agent loads, as the base and the head have them. */
  before: Source[];
  after: Source[];
  /** The instruction files that name each page. */
  namedIn: Map<Source, Source[]>;
}

/**
 * The pages that a rule may have moved to: those that are new, that were instruction files, or that
 * one names.
 */
export function otherPages(base: Tree, head: Tree, former: Source[], loaded: Source[]): Pages {
  const namedIn = new Map<Source, Source[]>();
  for (const source of loaded) {
    for (const page of pagesAt(head, pathsNamedIn(source))) {
      namedIn.set(page, [...(namedIn.get(page) ?? []), source]);
    }
  }
  const added = head.list().filter((path) => PAGE.test(path) && !isListed(base, path));
  const isLoaded = new Set(loaded);
  const after = [
    ...new Set([...namedIn.keys(), ...pagesAt(head, [...filesOf(former), ...added])]),
  ].filter((page) => !isLoaded.has(page));
  return { before: pagesAt(base, filesOf(after)), after, namedIn };
}

const filesOf = (sources: Source[]): string[] => sources.flatMap(({ file }) => file ?? []);

/** People write a path from the file that it is in, or from the root. */
function pathsNamedIn({ text, file = '' }: Source): string[] {
  const written = text.match(PATH_OF_PAGE) ?? [];
  return written.flatMap((path) => [posix.join(posix.dirname(file), path), posix.join('.', path)]);
}

/** A page that is no instruction file must not stop the run by being unreadable. */
function pagesAt(tree: Tree, paths: string[]): Source[] {
  return [...new Set(paths)].flatMap((path) => {
    try {
      const entry = tree.read(path);
      return entry.kind === 'file' ? [sourceOf(entry)] : [];
    } catch (error) {
      if (error instanceof UserError) return [];
      throw error;
    }
  });
}
