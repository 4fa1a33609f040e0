// What the Markdown pages share: links into the repository, and a limit on their size.
import { lines, number, place } from '../text/phrases.js';
import type { Location } from '../text/source.js';
import { type Code, pointerTo } from './findings/codes.js';
import { encodePath, plain, table } from './markdown-text.js';
import { joinPresent, type Optional } from './wording/joining.js';

export interface MarkdownOptions {
  /** The address that file paths are appended to, for links. */
  blobUrl?: string;
  /** The same for the base, where a removed rule can still be read. */
  baseUrl?: string;
  /** Whole rows are dropped to stay within this many bytes. */
  maxBytes?: number;
  /** Where the dropped rows can be read. */
  fullReportUrl?: string;
}

/** A page is drawn with at most `maxRows` rows in each of its tables and lists. */
export interface Layout extends MarkdownOptions {
  maxRows: number;
}

/** The share of its rows that a page keeps each time that it is too long. */
const SHRINK_FACTOR = 0.7;

export function fitted(
  options: MarkdownOptions,
  rows: number,
  render: (layout: Layout) => string,
): string {
  const maxBytes = options.maxBytes ?? Number.POSITIVE_INFINITY;
  for (let maxRows = rows; ; maxRows = Math.floor(maxRows * SHRINK_FACTOR)) {
    const text = render({ ...options, maxRows });
    if (maxRows === 0 || Buffer.byteLength(text) <= maxBytes) return text;
  }
}

export function limitedTable<Item>(
  { maxRows, fullReportUrl }: Layout,
  header: string[],
  items: Item[],
  cellsOf: (item: Item) => string[],
): string {
  if (items.length === 0) return '';
  const shown = table(header, items.slice(0, maxRows).map(cellsOf));
  const dropped = items.length - maxRows;
  if (dropped <= 0) return shown;
  const pointer = fullReportUrl ? `: see the [job summary](${fullReportUrl})` : '';
  return `${shown}\n\n…and ${number(dropped)} more${pointer}.`;
}

export const footer = (facts: Optional[], codes: Code[]): string =>
  `<sub>${joinPresent(['CompactionGuard', ...facts, pointerTo(codes)], ' · ')}</sub>`;

export function link(
  url: string | undefined,
  { file, line, endLine = line }: { file: string; line: number; endLine?: number },
): string {
  const label = plain(lines({ file, line, endLine }));
  if (!url) return label;
  const anchor = endLine > line ? `L${line}-L${endLine}` : `L${line}`;
  // Without `plain`, GitHub renders a Markdown file and ignores the line.
  return `[${label}](${url}/${encodePath(file)}?plain=1#${anchor})`;
}

/** Turns the first mention of a place into a link, unless it is inside a code span. */
export function withLink(text: string, at: Location, { blobUrl }: Layout): string {
  const mention = plain(place(at));
  const start = text.indexOf(`${mention} `);
  if (start === -1) return text;
  const before = text.slice(0, start);
  const isInCode = before.split('`').length % 2 === 0;
  return isInCode ? text : before + link(blobUrl, at) + text.slice(start + mention.length);
}
