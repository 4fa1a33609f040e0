import type { Report } from '../../engine/report/report.js';
import { count } from '../../text/phrases.js';
import { type Code, codeOfChange, codeOfLoss } from '../findings/codes.js';
import { lossesOf } from '../selection.js';
import { headline, totals } from '../wording/headline.js';
import { joinPresent } from '../wording/joining.js';
import { cardList, decisions, note, section } from './cards.js';
import { changeCards, markOfChange } from './change-cards.js';
import { contextMaps } from './context-map.js';
import { entries } from './entries.js';
import { evidenceOf } from './evidence.js';
import { filterBar } from './filter.js';
import { fixedCards, lossCards } from './loss-cards.js';
import { marksOfRule } from './marks.js';
import { type Content, html, jsonScript, type Markup } from './markup.js';
import { matrix } from './matrix.js';
import { page } from './page.js';
import { remarks } from './remarks.js';
import { markOfFinding, scanBackground, scanCards } from './scan.js';
import { type Sheet, sheetsOf } from './sheet.js';
import { survival } from './survival.js';

const EVIDENCE_DIALOG = html`<dialog aria-label="Evidence">
  <button class="plain close">Close</button>
  <div></div>
</dialog>`;

export function formatHtml(report: Report): string {
  const { base, scan, changes } = report;
  const sheets = sheetsOf(report);
  const commit = base?.commit?.slice(0, 7);
  const detail = joinPresent([totals(report), commit && `compared with ${commit}`], ' · ');
  const ofScan = scanCards(scan);
  return page({ passed: report.passed, headline: headline(report), detail }, [
    cardList((base?.notices ?? []).map(note)),
    filterBar([
      ...sheets.flatMap(({ rows }) => rows.flatMap(marksOfRule)),
      ...(scan?.findings ?? []).map(markOfFinding),
      ...changes.map(markOfChange),
    ]),
    decisions([...ofScan.open, ...lossCards(report, sheets), ...changeCards(report)]),
    section('Fixed by this change', [...ofScan.fixed, ...fixedCards(report, sheets)]),
    matrix(sheets),
    sheets.map((sheet) => (sheets.length > 1 ? folded(sheet) : views(sheet, 2))),
    scan && scanBackground(scan),
    remarks(report),
    entries(codesIn(report)),
    EVIDENCE_DIALOG,
    jsonScript('evidence', evidenceOf(sheets)),
  ]);
}

const codesIn = (report: Report): Code[] => [
  ...lossesOf(report).map(codeOfLoss),
  ...report.changes.map(codeOfChange),
  ...(report.scan?.findings ?? []).map(({ code }) => code),
];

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
