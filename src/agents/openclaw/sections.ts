import type { FileSource } from '../../repository/tree.js';
import { blocksOf } from '../../text/markdown.js';
import { type Span, textOf } from '../../text/source.js';

const DEFAULT_TITLES = ['red lines', 'session startup'];
const OLDER_TITLES = ['Every Session', 'Safety'];

/** The H2 and H3 sections of AGENTS.md that OpenClaw sends again after a compaction. */
export type Sections = Span[];

export function sectionsOf(source: FileSource, titles: string[]): Sections {
  if (titles.length === 0) return [];
  const headings = blocksOf(source)
    .filter(({ kind, depth }) => kind === 'heading' && (depth === 2 || depth === 3))
    .map((heading) => ({ ...heading, source }));
  const lineStart = (offset: number) => source.text.lastIndexOf('\n', offset) + 1;
  const wanted = titles.map((title) => title.toLowerCase());

  const found = wanted.flatMap((title) => {
    const heading = headings.find((one) => textOf(one).toLowerCase() === title);
    if (!heading) return [];
    const next = headings.find((one) => one.start > heading.start && one.depth <= heading.depth);
    const end = next ? lineStart(next.start) : source.text.length;
    return { source, start: lineStart(heading.start), end };
  });
  const areDefaults = wanted.toSorted().join() === DEFAULT_TITLES.join();
  return found.length === 0 && areDefaults ? sectionsOf(source, OLDER_TITLES) : found;
}
