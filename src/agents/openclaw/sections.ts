import type { FileSource } from '../../repository/tree.js';
import { blocksOf } from '../../text/markdown.js';
import { type Span, textOf } from '../../text/source.js';
import type { Loader } from '../loading/loader.js';
import { noSuchSections } from './messages.js';

const DEFAULT_TITLES = ['red lines', 'session startup'];
const OLDER_TITLES = ['Every Session', 'Safety'];

/** The H2 and H3 sections of AGENTS.md that OpenClaw sends again after a compaction. */
export type Sections = Span[];

export function loadSections(loader: Loader, source: FileSource, titles: string[]): Sections {
  if (titles.length === 0) return [];
  const sectionNamed = sectionsOf(source);
  const find = (wanted: string[]) => wanted.flatMap((title) => sectionNamed(title) ?? []);
  const found = find(titles);
  const wanted = titles.map((title) => title.toLowerCase());
  const areDefaults = wanted.toSorted().join() === DEFAULT_TITLES.join();
  const older = found.length === 0 && areDefaults ? find(OLDER_TITLES) : [];
  if (older.length > 0) return older;

  const missing = titles.filter((title) => !sectionNamed(title));
  if (missing.length > 0) loader.warn(noSuchSections({ titles: missing }), { file: source.file });
  return found;
}

function sectionsOf(source: FileSource): (title: string) => Span | undefined {
  const headings = blocksOf(source)
    .filter(({ kind, depth }) => kind === 'heading' && (depth === 2 || depth === 3))
    .map((heading) => ({ ...heading, source }));
  const lineStart = (offset: number) => source.text.lastIndexOf('\n', offset) + 1;
  return (title) => {
    const heading = headings.find((one) => textOf(one).toLowerCase() === title.toLowerCase());
    if (!heading) return undefined;
    const next = headings.find((one) => one.start > heading.start && one.depth <= heading.depth);
    const end = next ? lineStart(next.start) : source.text.length;
    return { source, start: lineStart(heading.start), end };
  };
}
