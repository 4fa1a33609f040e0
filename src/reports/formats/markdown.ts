// The whole report as a page, and its news as a comment.
import { count, lines, number, place, shorten } from '../../text/phrases.js';
import { describeProblem } from '../../text/user-error.js';
import { type Cause, type Finding, isOpen, type Region } from '../finding/finding.js';
import type { AnyReport } from '../finding/findings.js';
import { type Overview, overviewOf } from '../finding/overview.js';
import {
  joinPresent,
  type Listing,
  type Optional,
  paragraphs,
  present,
} from '../wording/joining.js';
import { capitalised, notesOn } from '../wording/result.js';
import { marked, nearDifferences } from '../wording/rewording.js';
import { matrix } from './markdown-matrix.js';
import { code, encodePath, folded, plain, prose } from './markdown-text.js';

interface MarkdownOptions {
  /** The address that file paths are appended to, for links. */
  blobUrl?: string;
  /** The same for the base, where a deleted rule can still be read. */
  baseUrl?: string;
  /** Where a comment's reader finds all that it leaves out. */
  fullReportUrl?: string;
  /** The page of the manual that explains each code. */
  manualUrl?: string;
  /** Whole items are dropped to stay within this many bytes. */
  maxBytes?: number;
}

interface Layout extends MarkdownOptions {
  /** How many items each list may have. */
  maxItems: number;
  isComment?: boolean;
}

const ICONS = { failed: '❌', warning: '⚠️', passed: '✅', unchecked: '⚠️ Not checked.' };
/** What blocks may take more room than what is only worth a look. */
const COMMENT = { items: 5, bytes: 1900, bytesIfBlocked: 4000, ruleLength: 240 };
/** The share of its items that a page keeps each time that it is too long. */
const SHRINK_FACTOR = 0.7;

function fitted(layout: Layout, render: (layout: Layout) => string): string {
  const { maxBytes = Number.POSITIVE_INFINITY, maxItems } = layout;
  const text = render(layout);
  if (maxItems <= 1 || Buffer.byteLength(text) <= maxBytes) return text;
  return fitted({ ...layout, maxItems: Math.floor(maxItems * SHRINK_FACTOR) }, render);
}

export function formatMarkdown(report: AnyReport, options: MarkdownOptions = {}): string {
  const overview = overviewOf(report);
  const { causes, findings, test, listings, totals, pointer } = overview;
  const remarks = remarksOf(overview);
  const lengths = [
    findings,
    remarks,
    test?.results ?? [],
    ...listings.map(({ entries }) => entries),
  ];
  const maxItems =
    [...lengths, ...findings.map(({ affected }) => affected)].reduce(
      (most, { length }) => Math.max(most, length),
      0,
    ) + findings.length;
  return fitted({ ...options, maxItems }, (layout) => {
    const fold = (standing: Finding['standing'], one: string, several: string) => {
      const own = causes.filter(([lead]) => lead.standing === standing);
      return folded(count(own.length, one, several), causeList(own, layout));
    };
    return paragraphs([
      title(overview),
      causeList(
        causes.filter(([lead]) => isOpen(lead)),
        layout,
      ),
      fold('fixed', 'loss is fixed', 'losses are fixed'),
      fold('quiet', 'edit that may be harmless', 'edits that may be harmless'),
      fold('known', 'old or excused loss', 'old or excused losses'),
      folded(count(remarks.length, 'notice'), bullets(remarks, layout)),
      test && folded('Strategy × size matrix', matrix(test, layout.maxItems)),
      ...listings.map((listing) => listingFold(listing, layout)),
      footer([totals, options.manualUrl ? manualLink(findings.filter(isOpen), options) : pointer]),
    ]);
  });
}

/** What a pull request is told, and whether that is worth a new comment. */
export function commentOn(
  report: AnyReport,
  options: MarkdownOptions = {},
): { text: string; isNews: boolean } {
  const overview = overviewOf(report);
  const news = overview.decisions.filter(([lead]) => lead.standing === 'news');
  const { fullReportUrl } = options;
  const maxBytes = report.passed ? COMMENT.bytes : COMMENT.bytesIfBlocked;
  const help = manualLink(
    news.map(([lead]) => lead),
    options,
  );
  const text = fitted(
    { maxBytes, ...options, maxItems: COMMENT.items, isComment: true },
    (layout) =>
      paragraphs([
        title(overview),
        causeList(news, layout),
        footer([fullReportUrl && `[Full report](${fullReportUrl})`, help]),
      ]),
  );
  return { text, isNews: news.length > 0 };
}

const title = ({ verdict, headline }: Overview): string =>
  `### ${ICONS[verdict]} ${prose(headline)}`;

/** A reviewer has neither the program nor its files at hand, so it is a link or nothing. */
function manualLink(findings: Finding[], { manualUrl }: MarkdownOptions): Optional {
  const first = findings.find(({ fix }) => fix)?.code;
  return manualUrl && first && `[What “${first}” means](${manualUrl}#${first})`;
}

const footer = (facts: Optional[]): string =>
  `<sub>${joinPresent(['CompactionGuard', ...facts], ' · ')}</sub>`;

function remarksOf({ notices, test }: Overview): string[] {
  const onPasses = (test?.results ?? []).flatMap((one) =>
    one.passed ? notesOn(one).map((note) => `${one.id} under ${one.strategy}: ${note}`) : [],
  );
  return [...notices.map(describeProblem), ...onPasses].map(prose);
}

function rest(total: number, { maxItems, fullReportUrl }: Layout): Optional {
  const pointer = fullReportUrl ? `: see the [job summary](${fullReportUrl})` : '';
  return total > maxItems && `…and ${number(total - maxItems)} more${pointer}.`;
}

const bullets = (items: string[], { maxItems }: Layout): string =>
  present([...items.slice(0, maxItems), rest(items.length, { maxItems })])
    .map((item) => `- ${item}`)
    .join('\n');

function causeList(causes: Cause[], layout: Layout): string {
  const shown = causes.slice(0, layout.maxItems);
  const blocks = shown.flatMap((cause, index) => causeBlocks(cause, shown[index + 1], layout));
  return joinPresent([...blocks, rest(causes.length, layout)], '\n\n');
}

function causeBlocks([lead, ...others]: Cause, next: Cause | undefined, layout: Layout) {
  const { affected, notes, fix } = lead;
  const text = [firstLine(lead, layout), reasonOf(lead, layout), ...wordingsOf(lead, layout)];
  const items = [...others.map((one) => firstLine(one, layout)), ...affected.map(prose)];
  const isFolded = others.length > 0 || items.length > 1;
  return [
    joinPresent([...text, !isFolded && items[0], ...notes.map(prose)], '<br>\n'),
    // Neighbours that share a fix have it after the last of them.
    fix && fix !== next?.[0].fix && `**Fix**: ${prose(fix)}`,
    isFolded && folded('What is affected', bullets(items, layout)),
  ];
}

function firstLine(finding: Finding, { blobUrl, baseUrl }: Layout): string {
  const { level, subject, state, facts, locations, scanned } = finding;
  const where = link(locations.isInBase ? baseUrl : blobUrl, locations.subject);
  const name = scanned ? where : `${code(subject)} ${where}`;
  const claim = `${level === 'error' ? '❌ ' : ''}**${capitalised(state)}**: ${name}`;
  return [claim, ...facts.map(plain)].join(' · ');
}

function link(url: string | undefined, { file, line, endLine = line }: Region): string {
  const label = plain(lines({ file, line, endLine }));
  if (!url) return label;
  const anchor = endLine > line ? `L${line}-L${endLine}` : `L${line}`;
  // Without `plain`, GitHub renders a Markdown file and ignores the line.
  return `[${label}](${url}/${encodePath(file)}?plain=1#${anchor})`;
}

/** The first mention of the cause's place becomes a link, unless it is inside a code span. */
function reasonOf({ reason, locations: { cause } }: Finding, { blobUrl }: Layout): string {
  const text = prose(reason);
  if (!cause) return text;
  const mention = plain(place(cause.location));
  const start = text.indexOf(`${mention} `);
  const before = text.slice(0, start);
  if (start === -1 || before.split('`').length % 2 === 0) return text;
  return before + link(blobUrl, cause.location) + text.slice(start + mention.length);
}

function wordingsOf({ wordings }: Finding, { isComment }: Layout): string[] {
  if (!wordings) return [];
  const clipped = (text: string) => plain(isComment ? shorten(text, COMMENT.ruleLength) : text);
  if (wordings.to === '') return [`**Was:** <del>${clipped(wordings.from)}</del>`];
  const isLong = isComment && wordings.from.length + wordings.to.length > 2 * COMMENT.ruleLength;
  const [from, to] = marked(wordings, {
    same: (text) => plain(isLong ? nearDifferences(text) : text),
    removed: (text) => `<del>${clipped(text)}</del>`,
    added: (text) => `<ins>${clipped(text)}</ins>`,
  });
  return [`**Was:** ${from.join('')}`, `**Now:** ${to.join('')}`];
}

function listingFold({ title: summary, entries }: Listing, layout: Layout): string {
  const items = entries.map(({ name, about, rows }) =>
    [
      `**${plain(name)}** · ${plain(about)}`,
      ...rows.map((row) => prose(joinPresent(row, ': '))),
    ].join('<br>'),
  );
  return folded(summary, bullets(items, layout));
}
