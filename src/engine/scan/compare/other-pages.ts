import { MissingBlob } from '../../../repository/blobs.js';
import { readOrMissing, textFileIn } from '../../../repository/checkout.js';
import { isDocument, isListed, pathsUnder } from '../../../repository/listing.js';
import type { Tree } from '../../../repository/tree.js';
import { type Source, type Span, whole } from '../../../text/source.js';
import { foldersToTry, mentionsIn, targetFrom } from '../dangling/mentions.js';

/** It tells what was so once. */
const HISTORY = /(?:^|\/)(?:change(?:log|s)|history|release[-_]?notes)\b|^\.changeset\//i;
/** A larger folder is a part of the project, and no collection of instructions. */
const MAX_PAGES_IN_FOLDER = 50;

const filesOf = (sources: Iterable<Source>): string[] =>
  [...sources].flatMap(({ file }) => file ?? []);

/** The pages that a text points to. */
export function pagesNamedIn(tree: Tree, { source, start, end }: Span): string[] {
  const paths = mentionsIn(source)
    .filter((one) => start <= one.start && one.end <= end)
    .flatMap(({ path }) =>
      foldersToTry(source.file ?? '').flatMap((folder) => targetFrom(folder, path) ?? []),
    );
  return [...new Set(paths)].flatMap((path) => {
    const pages = isDocument(path) ? [path] : pathsUnder(tree, path).filter(isDocument);
    return pages.length <= MAX_PAGES_IN_FOLDER ? pages : [];
  });
}

interface Search {
  base: Tree;
  head: Tree;
  /** The base's instruction files that have changed, or that an agent gets less of. */
  former: Source[];
  /** The head's files that some loader has opened. */
  opened: Source[];
  /** The files that git knows the change to have edited. */
  edited: string[];
}

/** Each as the base and the head have it: what were instruction files, and the pages that changed. */
export function otherPages({ base, head, former, opened, edited }: Search) {
  const added = head.list().filter((path) => !isListed(base, path));
  const named = opened.flatMap((source) => pagesNamedIn(head, whole(source)));
  const paths = new Set([
    ...filesOf(former),
    ...[...added, ...edited].filter((path) => isDocument(path) && !HISTORY.test(path)),
    ...named,
    ...renamedAmong(added, head, former),
  ]);
  const known = new Set(opened);
  const pages = { before: new Set<Source>(), after: new Set<Source>() };
  for (const page of [...paths].flatMap((path) => textFileIn(head, path) ?? [])) {
    if (known.has(page)) continue;
    try {
      const old = textFileIn(base, page.file);
      if (old?.file === page.file) pages.before.add(old);
      pages.after.add(page);
    } catch (error) {
      // A page that no agent loads must not stop the run by being out of reach.
      if (!(error instanceof MissingBlob)) throw error;
    }
  }
  return pages;
}

/** A file that is gone can have any name now, such as AGENTS.md.bak. */
function renamedAmong(added: string[], head: Tree, former: Source[]): string[] {
  const longestLines = former
    .filter(({ file = '' }) => readOrMissing(head, file).kind !== 'file')
    .map(({ text }) => text.split('\n').reduce((a, b) => (b.length > a.length ? b : a)));
  if (longestLines.length === 0) return [];
  return added.filter((path) => {
    const text = isDocument(path) ? undefined : textFileIn(head, path)?.text;
    return longestLines.some((line) => text?.includes(line));
  });
}
