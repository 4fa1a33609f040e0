import type { Report, Result, Rewording, TestChange } from '../engine/report/report.js';
import { isGatedLoss } from '../engine/report/report.js';
import { groupBy } from '../text/groups.js';
import { count } from '../text/phrases.js';
import { describeProblem } from '../text/user-error.js';
import { matrix } from './markdown-matrix.js';
import type { Layout, MarkdownOptions } from './markdown-page.js';
import { fitted, footer, limitedTable, link, withLink } from './markdown-page.js';
import { code, folded, plain, prose } from './markdown-text.js';
import { rowsIn, scanBackground, scanDecisions } from './scan/markdown.js';
import { needsReview } from './scan/selection.js';
import {
  blockingFirst,
  byCause,
  fixedIn,
  lossesOf,
  needsDecision,
  openCodesIn,
  type ResultGroup,
  sharingCause,
  warningsOf,
} from './selection.js';
import { describeChange, fixesForChanges } from './wording/change.js';
import { headline, totals } from './wording/headline.js';
import { joinPresent, paragraphs, present, withRemarks } from './wording/joining.js';
import { invariantRemarks, lossLabel, notesOn, sizeOfLoss, whyLost } from './wording/result.js';
import { marked, PLEASE_CONFIRM } from './wording/rewording.js';

const MAX_FIXES = 5;
const MAX_NOTICES = 3;
export function formatMarkdown(report: Report, options: MarkdownOptions): string {
  const { results, changes, scan } = report;
  const rows =
    results.length * 2 + changes.length + warningsOf(report).length + (scan ? rowsIn(scan) : 0);
  return fitted(options, rows, (layout) => new MarkdownPage(report, layout).render());
}

class MarkdownPage {
  constructor(
    private readonly report: Report,
    private readonly layout: Layout,
  ) {}

  render(): string {
    const { scan } = this.report;
    const losses = lossesOf(this.report);
    const decisive = losses.filter(needsDecision);
    const existing = losses.filter((loss) => isGatedLoss(loss) && !needsDecision(loss));
    const waived = losses.filter((loss) => loss.waiver);
    const others = losses.filter((loss) => !loss.gated && !loss.waiver);
    const fixed = fixedIn(this.report).length;
    const notices = this.report.base?.notices ?? [];
    return paragraphs([
      `### ${iconOf(this.report)} ${plain(headline(this.report))}`,
      ...notices.slice(0, MAX_NOTICES).map((notice) => `> ⚠️ ${prose(notice)}`),
      this.lossTable(decisive),
      this.fixes(decisive),
      this.changeTable(),
      ...(scan ? scanDecisions(scan, this.layout) : []),
      fixed > 0 && `This change fixes ${count(fixed, 'loss', 'losses')}.`,
      this.betterKept(),
      this.warnings(),
      folded(count(existing.length, 'existing loss', 'existing losses'), this.lossTable(existing)),
      folded(count(waived.length, 'waived loss', 'waived losses'), this.lossTable(waived)),
      folded(`${count(others.length, 'loss', 'losses')} outside the gate`, this.lossTable(others)),
      folded('Strategy × size matrix', matrix(this.report, this.layout)),
      ...(scan ? scanBackground(scan, this.layout) : []),
      footer([totals(this.report)], openCodesIn(this.report)),
    ]);
  }

  /** The unsure have a table of their own, since nothing shows that they are lost. */
  private lossTable(losses: Result[]): string {
    const lost = losses.filter(({ unsure }) => !unsure);
    const reworded = losses.filter(({ unsure }) => unsure);
    return joinPresent([this.table(lost), this.table(reworded)], '\n\n');
  }

  private table(losses: Result[]): string {
    const haveSizes = losses.every((loss) => lossLabel(loss).endsWith(sizeOfLoss(loss)));
    const header = ['Invariant', 'Strategy', haveSizes ? 'Lost at' : 'Finding', 'Why'];
    const causes = sharingCause(byCause(losses));
    const repeatsCause = new Set(causes.flatMap(([, ...later]) => later));
    return limitedTable(this.layout, header, causes.flat(), (group) => {
      const [loss] = group;
      const showsChange = loss.change === 'new' || loss.blocking;
      return [
        withRemarks(
          `${code(loss.id)} ${link(this.layout.blobUrl, loss.location)}`,
          invariantRemarks(loss),
        ),
        group.map(({ strategy }) => plain(strategy)).join(', '),
        joinPresent(
          [haveSizes ? sizeOfLoss(loss) : lossLabel(loss), showsChange && loss.change],
          ' · ',
        ),
        [
          repeatsCause.has(group) ? 'The same cause.' : this.why(loss),
          ...wordings(loss.rewording),
          ...notesOn(loss).map(prose),
        ].join('<br>'),
      ];
    });
  }

  private why(loss: Result): string {
    const text = prose(whyLost(loss));
    return loss.cause ? withLink(text, loss.cause.location, this.layout) : text;
  }

  private changeTable(): string {
    const changes = blockingFirst(this.report.changes);
    const header = ['Invariant', 'Change to the test', 'What'];
    const rows = limitedTable(this.layout, header, changes, (change) => [
      `${code(change.id)} ${link(this.layout.blobUrl, change.location)}`,
      changeLabel(change),
      [prose(describeChange(change)), ...wordings(change.rewording)].join('<br>'),
    ]);
    return [rows, ...fixesForChanges(changes).map(prose)].join('\n\n');
  }

  private fixes(losses: Result[]): string {
    const limit = Math.min(MAX_FIXES, this.layout.maxRows);
    const causes = sharingCause(byCause(losses)).map((rules) => rules.flat() as ResultGroup);
    const groups = groupBy(causes, ([first]) => first.fix ?? '')
      .map((same) => same.flat() as ResultGroup)
      .slice(0, limit);
    if (!groups[0]) return '';
    const lines = groups.map((group) => {
      const subject = groups.length === 1 ? '' : ` for ${invariantsIn(group)}`;
      return `**Fix**${subject}: ${prose(group[0].fix ?? '')}`;
    });
    const [firstLoss] = groups[0];
    return [...lines, `Reproduce with ${code(commandFor(firstLoss))}.`].join('\n\n');
  }

  /** What a new summary prompt or model has gained. A loss has its count in the table. */
  private betterKept(): string {
    return fixedIn(this.report)
      .filter(({ samples }) => samples)
      .slice(0, this.layout.maxRows)
      .map(({ id, strategy, reason }) => `- ${code(id)} under ${plain(strategy)}: ${prose(reason)}`)
      .join('\n');
  }

  private warnings(): string {
    const general = warningsOf(this.report).map((warning) => prose(describeProblem(warning)));
    const onPasses = this.report.results.filter(({ passed }) => passed).flatMap(noteLines);
    const lines = [...general, ...onPasses];
    const items = lines.slice(0, this.layout.maxRows).map((line) => `- ${line}`);
    return folded(count(lines.length, 'warning'), items.join('\n'));
  }
}

function iconOf({ passed, results, changes, scan }: Report): string {
  if (!passed) return '❌';
  const needsAttention =
    results.some(needsDecision) || changes.length > 0 || (scan && needsReview(scan));
  return needsAttention ? '⚠️' : '✅';
}

function wordings(rewording: Rewording | null | undefined): string[] {
  if (!rewording) return [];
  const [from, to] = marked(rewording, {
    same: plain,
    removed: (text) => `<del>${plain(text)}</del>`,
    added: (text) => `<ins>${plain(text)}</ins>`,
  });
  const lines = [`**Was:** ${from.join('')}`, to.length > 0 && `**Now:** ${to.join('')}`];
  return present(lines);
}

function changeLabel({ blocking, kind, unsure }: TestChange): string {
  if (unsure) return blocking ? `**${PLEASE_CONFIRM}**` : PLEASE_CONFIRM;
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
