import type { Report, Result, TestChange } from '../engine/report/report.js';
import { isGatedLoss } from '../engine/report/report.js';
import { groupBy } from '../text/groups.js';
import { count, number, place } from '../text/phrases.js';
import type { Location } from '../text/source.js';
import { describeProblem } from '../text/user-error.js';
import { code, encodePath, folded, plain, prose, table } from './markdown-text.js';
import {
  blockingFirst,
  byCause,
  byInvariant,
  fixedIn,
  lossesOf,
  needsDecision,
  type ResultGroup,
  warningsOf,
} from './selection.js';
import { describeChange, WAIVE_CHANGE } from './wording/change.js';
import { headline, totals } from './wording/headline.js';
import { joinPresent, paragraphs, withRemarks } from './wording/joining.js';
import { invariantRemarks, notesOn, sizeOfLoss, whyLost } from './wording/result.js';

export interface MarkdownOptions {
  /** The address that file paths are appended to, for links. */
  blobUrl?: string;
  /** Whole rows are dropped to stay within this many bytes. */
  maxBytes?: number;
  /** Where the dropped rows can be read. */
  fullReportUrl?: string;
}

const MAX_FIXES = 5;
const MAX_NOTICES = 3;
/** The share of its rows that a page keeps each time that it is too long. */
const SHRINK_FACTOR = 0.7;

export function formatMarkdown(report: Report, options: MarkdownOptions): string {
  const maxBytes = options.maxBytes ?? Number.POSITIVE_INFINITY;
  let maxRows = report.results.length * 2 + report.changes.length + warningsOf(report).length;
  while (true) {
    const text = new MarkdownPage(report, options, maxRows).render();
    if (maxRows === 0 || Buffer.byteLength(text) <= maxBytes) return text;
    maxRows = Math.floor(maxRows * SHRINK_FACTOR);
  }
}

class MarkdownPage {
  constructor(
    private readonly report: Report,
    private readonly options: MarkdownOptions,
    private readonly maxRows: number,
  ) {}

  render(): string {
    const losses = lossesOf(this.report);
    const decisive = losses.filter(needsDecision);
    const existing = losses.filter((loss) => isGatedLoss(loss) && !needsDecision(loss));
    const waived = losses.filter((loss) => loss.waiver);
    const others = losses.filter((loss) => !loss.gated && !loss.waiver);
    const fixed = fixedIn(this.report).length;
    const notices = this.report.base?.notices ?? [];
    return paragraphs([
      `### ${iconOf(this.report)} ${headline(this.report)}`,
      ...notices.slice(0, MAX_NOTICES).map((notice) => `> ⚠️ ${prose(notice)}`),
      this.lossTable(decisive),
      this.fixes(decisive),
      this.changeTable(),
      fixed > 0 && `This change fixes ${count(fixed, 'loss', 'losses')}.`,
      this.warnings(),
      folded(count(existing.length, 'existing loss', 'existing losses'), this.lossTable(existing)),
      folded(count(waived.length, 'waived loss', 'waived losses'), this.lossTable(waived)),
      folded(`${count(others.length, 'loss', 'losses')} outside the gate`, this.lossTable(others)),
      folded('Strategy × size matrix', this.matrix()),
      `<sub>CompactionGuard · ${totals(this.report)}</sub>`,
    ]);
  }

  private lossTable(losses: Result[]): string {
    const header = ['Invariant', 'Strategy', 'Lost at', 'Why'];
    return this.limitedTable(header, byCause(losses), (group) => {
      const [loss] = group;
      const showsChange = loss.change === 'new' || loss.blocking;
      return [
        withRemarks(`${code(loss.id)} ${this.link(loss.location)}`, invariantRemarks(loss)),
        group.map(({ strategy }) => plain(strategy)).join(', '),
        joinPresent([sizeOfLoss(loss), showsChange && loss.change], ' · '),
        [this.why(loss), ...notesOn(loss).map(prose)].join('<br>'),
      ];
    });
  }

  private why(loss: Result): string {
    const text = prose(whyLost(loss));
    return loss.cause ? this.withLink(text, loss.cause.location) : text;
  }

  /** Turns the first mention of a place into a link, unless it is inside a code span. */
  private withLink(text: string, at: Location): string {
    const mention = plain(place(at));
    const start = text.indexOf(`${mention} `);
    if (start === -1) return text;
    const before = text.slice(0, start);
    const isInCode = before.split('`').length % 2 === 0;
    return isInCode ? text : before + this.link(at) + text.slice(start + mention.length);
  }

  private changeTable(): string {
    const changes = blockingFirst(this.report.changes);
    const header = ['Invariant', 'Change to the test', 'What'];
    const rows = this.limitedTable(header, changes, (change) => [
      `${code(change.id)} ${this.link(change.location)}`,
      changeLabel(change),
      prose(describeChange(change)),
    ]);
    return changes.some(({ blocking }) => blocking) ? `${rows}\n\n${prose(WAIVE_CHANGE)}` : rows;
  }

  private fixes(losses: Result[]): string {
    const limit = Math.min(MAX_FIXES, this.maxRows);
    const groups = groupBy(losses, (loss) => loss.fix ?? '').slice(0, limit);
    if (!groups[0]) return '';
    const lines = groups.map((group) => {
      const subject = groups.length === 1 ? '' : ` for ${invariantsIn(group)}`;
      return `**Fix**${subject}: ${prose(group[0].fix ?? '')}`;
    });
    const [firstLoss] = groups[0];
    return [...lines, `Reproduce with ${code(commandFor(firstLoss))}.`].join('\n\n');
  }

  private warnings(): string {
    const general = warningsOf(this.report).map((warning) => prose(describeProblem(warning)));
    const onPasses = this.report.results.filter(({ passed }) => passed).flatMap(noteLines);
    const lines = [...general, ...onPasses];
    const items = lines.slice(0, this.maxRows).map((line) => `- ${line}`);
    return folded(count(lines.length, 'warning'), items.join('\n'));
  }

  private matrix(): string {
    const { suites, results } = this.report;
    const sizes = [...new Set(suites.flatMap((suite) => suite.sizes))].sort((a, b) => b - a);
    const header = ['Invariant', 'Strategy', ...sizes.map((size) => `${size}%`)];
    return this.limitedTable(header, byInvariant(results).flat(), (result) => [
      suites.length > 1 ? `${code(result.id)} ${plain(result.file)}` : code(result.id),
      plain(result.strategy),
      ...sizes.map((size) => matrixCell(result, size)),
    ]);
  }

  private limitedTable<Item>(header: string[], items: Item[], cellsOf: (item: Item) => string[]) {
    if (items.length === 0) return '';
    const shown = table(header, items.slice(0, this.maxRows).map(cellsOf));
    const dropped = items.length - this.maxRows;
    if (dropped <= 0) return shown;
    const { fullReportUrl } = this.options;
    const pointer = fullReportUrl ? `: see the [job summary](${fullReportUrl})` : '';
    return `${shown}\n\n…and ${number(dropped)} more${pointer}.`;
  }

  private link(at: Location): string {
    const { blobUrl } = this.options;
    const label = plain(place(at));
    if (!blobUrl) return label;
    // Without `plain`, GitHub renders a Markdown file and ignores the line.
    return `[${label}](${blobUrl}/${encodePath(at.file)}?plain=1#L${at.line})`;
  }
}

function iconOf({ passed, results, changes }: Report): string {
  if (!passed) return '❌';
  const needsAttention = results.some(needsDecision) || changes.length > 0;
  return needsAttention ? '⚠️' : '✅';
}

function changeLabel({ blocking, kind }: TestChange): string {
  if (blocking) return '**weakened**';
  return kind === 'waiver' ? 'new waiver' : kind;
}

function invariantsIn(losses: ResultGroup): string {
  const first = code(losses[0].id);
  const others = new Set(losses.map(({ id }) => id)).size - 1;
  return others > 0 ? `${first} and ${others} more` : first;
}

function commandFor({ id }: Result): string {
  const isSafeInShell = /^\w[\w.-]*$/.test(id);
  return isSafeInShell ? `compaction-guard explain ${id}` : 'compaction-guard test';
}

function noteLines(result: Result): string[] {
  return notesOn(result).map(
    (note) => `${code(result.id)} under ${plain(result.strategy)}: ${prose(note)}`,
  );
}

function matrixCell({ sizes }: Result, size: number): string {
  const outcome = sizes.find((cell) => cell.size === size)?.outcome;
  if (outcome === 'preserved') return '✓';
  if (outcome === 'lost') return '**lost**';
  return outcome ?? '';
}
