import { count } from '../../text/phrases.js';
import { describeProblem } from '../../text/user-error.js';
import { codeOfLoss } from '../finding/codes.js';
import { byRule, type Cause } from '../finding/finding.js';
import type { AnyReport } from '../finding/findings.js';
import { overviewOf } from '../finding/overview.js';
import { lossesOf } from '../selection.js';
import { auditHeadline } from '../wording/audit.js';
import { compactedLogs } from '../wording/audit-timeline.js';
import { joinPresent, type Listing } from '../wording/joining.js';
import { timelines } from './audit-timeline.js';
import { decisions, folded as foldedCards, note, section } from './cards.js';
import { contextMaps } from './context-map.js';
import { entries } from './entries.js';
import { evidenceOf } from './evidence.js';
import { filterBar } from './filter.js';
import { causeCard } from './finding-cards.js';
import { type Content, html, jsonScript, type Markup } from './markup.js';
import { matrix } from './matrix.js';
import { page } from './page.js';
import { remarks } from './remarks.js';
import { type Sheet, sheetsOf } from './sheet.js';
import { survival } from './survival.js';

const EVIDENCE_DIALOG = html`<dialog aria-label="Evidence">
  <button class="plain close">Close</button>
  <div></div>
</dialog>`;

/** `subject` names the repository, for a reader who may have several open. */
export function formatHtml(report: AnyReport, subject?: string): string {
  const overview = overviewOf(report);
  const { test, audit, verdict, headline, totals, base, findings, causes, notices, listings } =
    overview;
  const others = new Map(byRule(findings).map(([first, ...rest]) => [first, rest]));
  const sheets = test ? sheetsOf(test) : [];
  const logs = audit ? compactedLogs(audit) : [];
  const cards = (fits: (lead: Cause[0]) => unknown) =>
    causes.filter(([lead]) => fits(lead)).map((cause) => causeCard(cause, sheets, others));
  // The matrix shows the invariants' old losses.
  const minor = cards((lead) => lead.scanned && ['known', 'quiet'].includes(lead.standing));
  const detail = joinPresent([subject, totals, base && `compared with ${base.slice(0, 7)}`], ' · ');
  const banner = audit
    ? { verdict, headline: auditHeadline(audit), detail: headline }
    : ({ verdict: verdict === 'warning' ? 'passed' : verdict, headline, detail } as const);
  const isSearchable = test || findings.length > 1 || logs.flatMap(({ rules }) => rules).length > 1;
  return page(banner, [
    isSearchable &&
      filterBar([
        ...sheets.flatMap(({ marks }) => marks.flat()),
        ...findings.map(({ change }) => change),
      ]),
    decisions(overview.decisions.map((cause) => causeCard(cause, sheets, others))),
    section(
      'Fixed by this change',
      cards(({ standing }) => standing === 'fixed'),
    ),
    test && matrix(sheets),
    sheets.map((sheet) => (sheets.length > 1 ? folded(sheet) : views(sheet, 2))),
    foldedCards(`${count(minor.length, 'finding needs', 'findings need')} no decision`, minor),
    section('Notices', notices.map(describeProblem).map(note)),
    audit ? timelines(logs) : listings.map(listed),
    test && remarks(test),
    entries([...findings.map(({ code }) => code), ...(test ? lossesOf(test).map(codeOfLoss) : [])]),
    test && [EVIDENCE_DIALOG, jsonScript('evidence', evidenceOf(sheets))],
  ]);
}

const listed = (listing: Listing): Content =>
  section(
    listing.title,
    listing.entries.map(({ name, about, rows }) => ({
      lines: [html`<b>${name}</b> <small>${about}</small>`, ...rows.map((row) => row.join(': '))],
      marks: '',
    })),
  );

/** Of several suites, only those with a loss start open. */
function folded(sheet: Sheet): Markup {
  const losses = sheet.rows.flat().filter(({ passed }) => !passed).length;
  const about = `${count(sheet.rows.length, 'rule')}, ${count(losses, 'loss', 'losses')}`;
  return html`<details class="suite"${losses > 0 && html` open`}>
    <summary><h2 dir="auto">${sheet.suite.file}</h2> <small>${about}</small></summary>${views(sheet, 3)}
  </details>`;
}

function views(sheet: Sheet, headingLevel: number): Content {
  const heading = (title: string, hint: string) =>
    html`<h${headingLevel}>${title}</h${headingLevel}><p class="quiet">${hint}</p>`;
  return [
    heading('Survival by size', 'These are the rules that get the outcome they require.'),
    survival(sheet),
    heading('Context map', 'Each row shows what a size cuts. Choose one to see its rules.'),
    contextMaps(sheet),
  ];
}
