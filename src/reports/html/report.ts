import type { Report } from '../../engine/report/report.js';
import { count } from '../../text/phrases.js';
import { headline, totals } from '../wording/headline.js';
import { joinPresent } from '../wording/joining.js';
import { contextMaps } from './context-map.js';
import { evidenceOf } from './evidence.js';
import { decisions, remarks } from './findings.js';
import { type Content, html, jsonScript, Markup } from './markup.js';
import { matrix } from './matrix.js';
import { type Fate, legend, page } from './page.js';
import { scanSections } from './scan.js';
import { SCRIPT } from './script.generated.js';
import { type Sheet, sheetsOf } from './sheet.js';
import { survival } from './survival.js';

const MEANINGS: [Fate, string][] = [
  ['preserved', 'preserved'],
  ['on-demand', 'on demand: only if the agent reads it'],
  ['summarized', 'summarized: left to a summary'],
  ['lost', 'lost'],
];

const MAP_CAVEAT =
  'A stretch shows what happens to most of its text, ' +
  'and a pin what happens to the rule itself. Short texts are drawn wider than they are. ' +
  'Generated work is what the last model call holds of it.';

const EVIDENCE_DIALOG = html`<dialog aria-label="Evidence">
  <form method="dialog"><button class="plain">Close</button></form>
  <div></div>
</dialog>`;

export function formatHtml(report: Report): string {
  const sheets = sheetsOf(report);
  const commit = report.base?.commit?.slice(0, 7);
  const detail = joinPresent([totals(report), commit && `compared with ${commit}`], ' · ');
  return page({ passed: report.passed, headline: headline(report), detail }, [
    decisions(report, sheets),
    report.scan && scanSections(report.scan),
    sheets.map(sheets.length > 1 ? folded : unfolded),
    remarks(report),
    EVIDENCE_DIALOG,
    jsonScript('evidence', evidenceOf(sheets)),
    html`<script type="module">${new Markup(SCRIPT)}</script>`,
  ]);
}

const unfolded = (sheet: Sheet): Markup => html`<div data-suite="0">${views(sheet, 2)}</div>`;

/** Of several suites, only those with a loss start open. */
function folded(sheet: Sheet): Markup {
  const losses = sheet.rows.flat().filter(({ passed }) => !passed).length;
  const about = `${count(sheet.rows.length, 'rule')}, ${count(losses, 'loss', 'losses')}`;
  return html`<details class="suite" data-suite="${sheet.index}"${losses > 0 && html` open`}>
    <summary><h2>${sheet.suite.file}</h2> <small>${about}</small></summary>${views(sheet, 3)}
  </details>`;
}

function views(sheet: Sheet, headingLevel: number): Content {
  const heading = (title: string, hint: string) =>
    html`<h${headingLevel}>${title} <small>${hint}</small></h${headingLevel}>`;
  const hasUnknown = sheet.rows.flat().some((one) => one.outcome === 'unknown' || one.unsure);
  return [
    heading(
      'Matrix',
      'A size is the share of the conversation that fits. Choose a cell for its evidence.',
    ),
    legend(
      hasUnknown
        ? [...MEANINGS, ['unknown', 'unknown, or reworded and to be confirmed']]
        : MEANINGS,
    ),
    matrix(sheet),
    heading('Survival by size', 'The rules that get the outcome they require.'),
    survival(sheet),
    heading('Context map', 'Where each rule sits, and what each size cuts.'),
    contextMaps(sheet),
    html`<p class="quiet">${MAP_CAVEAT}</p>`,
  ];
}
