import { isGatedLoss } from '../engine/gate/gate.js';
import type { Report, Result } from '../engine/report/report.js';
import { groupBy } from '../text/groups.js';
import { count, number, place } from '../text/phrases.js';
import type { Location } from '../text/source.js';
import { describeProblem } from '../text/user-error.js';
import { code, encodePath, plain, prose } from './markdown-text.js';
import {
  byCause,
  byInvariant,
  describeChange,
  headline,
  lossesOf,
  needsDecision,
  notesOn,
  plantedNote,
  sizeOfLoss,
  totals,
  WAIVE_CHANGE,
  warningsOf,
  whyLost,
} from './wording.js';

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

export function formatMarkdown(report: Report, options: MarkdownOptions): string {
  let text = '';
  for (
    let rows = report.results.length * 2 + report.changes.length + warningsOf(report).length;
    ;
    rows = Math.floor(rows * 0.7)
  ) {
    text = new Page(report, options, rows).render();
    if (rows === 0 || Buffer.byteLength(text) <= (options.maxBytes ?? Number.POSITIVE_INFINITY))
      return text;
  }
}

class Page {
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
    const { passed, base, changes, results } = this.report;
    const fixed = results.filter(({ change }) => change === 'fixed').length;
    const sections = [
      `### ${passed ? (decisive.length + changes.length > 0 ? '⚠️' : '✅') : '❌'} ${headline(this.report)}`,
      ...(base?.notices ?? []).slice(0, MAX_NOTICES).map((notice) => `> ⚠️ ${prose(notice)}`),
      this.lossTable(decisive),
      this.fixes(decisive),
      this.changeTable(),
      fixed > 0 && `This change fixes ${count(fixed, 'loss', 'losses')}.`,
      this.cautions(),
      folded(count(existing.length, 'existing loss', 'existing losses'), this.lossTable(existing)),
      folded(count(waived.length, 'waived loss', 'waived losses'), this.lossTable(waived)),
      folded(`${count(others.length, 'loss', 'losses')} outside the gate`, this.lossTable(others)),
      folded('Strategy × size matrix', this.matrix()),
      `<sub>CompactionGuard · ${totals(this.report)}</sub>`,
    ];
    return `${sections.filter(Boolean).join('\n\n')}\n`;
  }

  private lossTable(losses: Result[]): string {
    return this.table(['Invariant', 'Strategy', 'Lost at', 'Why'], byCause(losses), (group) => {
      const [loss] = group;
      const notes = [loss.severity === 'warning' && 'warning', plantedNote(loss)]
        .filter(Boolean)
        .join(', ');
      return [
        `${code(loss.id)} ${this.link(loss.location)}${notes && ` (${notes})`}`,
        group.map(({ strategy }) => plain(strategy)).join(', '),
        [sizeOfLoss(loss), (loss.change === 'new' || loss.blocking) && loss.change]
          .filter(Boolean)
          .join(' · '),
        [this.why(loss), ...notesOn(loss).map(prose)].join('<br>'),
      ];
    });
  }

  /** The cause's own place becomes a link. */
  private why(loss: Result): string {
    const text = prose(whyLost(loss));
    const at = loss.cause?.location;
    const [before, ...after] = at ? text.split(`${plain(place(at))} `) : [text];
    const isInCode = (before ?? '').split('`').length % 2 === 0;
    return at && after.length > 0 && !isInCode
      ? `${before}${this.link(at)} ${after.join(`${plain(place(at))} `)}`
      : text;
  }

  private changeTable(): string {
    const changes = this.report.changes.toSorted((a, b) => Number(b.blocking) - Number(a.blocking));
    const table = this.table(['Invariant', 'Change to the test', 'What'], changes, (change) => [
      `${code(change.id)} ${this.link(change.location)}`,
      change.blocking ? '**weakened**' : change.kind === 'waiver' ? 'new waiver' : change.kind,
      prose(describeChange(change)),
    ]);
    return changes.some(({ blocking }) => blocking) ? `${table}\n\n${prose(WAIVE_CHANGE)}` : table;
  }

  private fixes(losses: Result[]): string {
    const groups = groupBy(losses, (loss) => loss.fix ?? '').slice(
      0,
      Math.min(MAX_FIXES, this.maxRows),
    );
    const lines = groups.map((group) => {
      const ids = [...new Set(group.map(({ id }) => id))];
      const subject =
        groups.length === 1
          ? ''
          : ` for ${code(group[0].id)}${ids.length > 1 ? ` and ${ids.length - 1} more` : ''}`;
      return `**Fix**${subject}: ${prose(group[0].fix ?? '')}`;
    });
    const id = losses[0]?.id ?? '';
    const command = /^\w[\w.-]*$/.test(id)
      ? `compaction-guard explain ${id}`
      : 'compaction-guard test';
    return lines.length === 0 ? '' : [...lines, `Reproduce with ${code(command)}.`].join('\n\n');
  }

  private cautions(): string {
    const passes = this.report.results.filter((result) => result.passed);
    const lines = [
      ...warningsOf(this.report).map((warning) => prose(describeProblem(warning))),
      ...passes.flatMap((result) =>
        notesOn(result).map(
          (note) => `${code(result.id)} under ${plain(result.strategy)}: ${prose(note)}`,
        ),
      ),
    ];
    return folded(
      count(lines.length, 'warning'),
      lines
        .slice(0, this.maxRows)
        .map((line) => `- ${line}`)
        .join('\n'),
    );
  }

  private matrix(): string {
    const sizes = [...new Set(this.report.suites.flatMap((suite) => suite.sizes))].sort(
      (a, b) => b - a,
    );
    const rows = byInvariant(this.report.results).flat();
    return this.table(
      ['Invariant', 'Strategy', ...sizes.map((size) => `${size}%`)],
      rows,
      (result) => [
        this.report.suites.length > 1
          ? `${code(result.id)} ${plain(result.file)}`
          : code(result.id),
        plain(result.strategy),
        ...sizes.map((size) => {
          const outcome = result.sizes.find((cell) => cell.size === size)?.outcome;
          return outcome === 'preserved' ? '✓' : outcome === 'lost' ? '**lost**' : (outcome ?? '');
        }),
      ],
    );
  }

  private table<Row>(header: string[], rows: Row[], cellsOf: (row: Row) => string[]): string {
    if (rows.length === 0) return '';
    const lines = [header, header.map(() => '---'), ...rows.slice(0, this.maxRows).map(cellsOf)];
    const dropped = rows.length - this.maxRows;
    const { fullReportUrl } = this.options;
    const more = `\n\n…and ${number(dropped)} more${fullReportUrl ? `: see the [job summary](${fullReportUrl})` : ''}.`;
    return lines.map((cells) => `| ${cells.join(' | ')} |`).join('\n') + (dropped > 0 ? more : '');
  }

  private link(at: Location): string {
    const { blobUrl } = this.options;
    // Without `plain`, GitHub renders a Markdown file and ignores the line.
    return blobUrl
      ? `[${plain(place(at))}](${blobUrl}/${encodePath(at.file)}?plain=1#L${at.line})`
      : plain(place(at));
  }
}

const folded = (summary: string, body: string): string =>
  body && `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
