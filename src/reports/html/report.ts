import { letterOf } from '../../engine/report/context-map.js';
import type { Report } from '../../engine/report/report.js';
import { groupBy } from '../../text/groups.js';
import { count } from '../../text/phrases.js';
import { headline, totals } from '../wording.js';
import { contextMaps } from './context-map.js';
import { evidenceOf, type Sheet, sheetOf } from './evidence.js';
import { decisions, remarks } from './findings.js';
import { type Content, html, jsonScript, Markup } from './markup.js';
import { matrix, survival } from './matrix.js';
import { type Fate, legend, page, SIGNS } from './page.js';
import { SCRIPT } from './script.js';

const MEANINGS: [Fate, string][] = [
  ['preserved', 'preserved'],
  ['on-demand', 'on demand: only if the agent reads it'],
  ['summarized', 'summarized: left to a summary'],
  ['lost', 'lost'],
];

const MAP_CAVEAT =
  'A stretch shows what happens to most of its text, and a pin what happens to the rule itself. Short texts are drawn wider than they are. Generated work is what the last model call holds of it.';

export function formatHtml(report: Report): string {
  const resultsOf = new Map(
    groupBy(report.results, ({ file }) => file).map((group) => [group[0].file, group]),
  );
  const sheets = report.suites.map((suite, index) =>
    sheetOf(suite, resultsOf.get(suite.file) ?? [], index),
  );
  const fates = Object.fromEntries(
    Object.entries(SIGNS).map(([name, sign]) => [letterOf(name), { name, sign }]),
  );
  const base = report.base?.commit && ` · compared with ${report.base.commit.slice(0, 7)}`;
  return page(
    { passed: report.passed, headline: headline(report), detail: totals(report) + (base || '') },
    [
      decisions(report, sheets),
      sheets.map((sheet) =>
        sheets.length > 1 ? folded(sheet) : html`<div data-suite="0">${views(sheet, 2)}</div>`,
      ),
      remarks(report),
      html`<dialog aria-label="Evidence"><form method="dialog"><button class="plain">Close</button></form><div></div></dialog>`,
      jsonScript('evidence', { ...evidenceOf(sheets), fates }),
      html`<script type="module">${new Markup(SCRIPT)}</script>`,
    ],
  );
}

/** Of several suites, only those with a loss start open. */
function folded(sheet: Sheet): Markup {
  const losses = sheet.rows.flat().filter(({ passed }) => !passed).length;
  const about = `${count(sheet.rows.length, 'rule')}, ${count(losses, 'loss', 'losses')}`;
  return html`<details class="suite" data-suite="${sheet.index}"${losses > 0 && html` open`}>
    <summary><h2>${sheet.suite.file}</h2> <small>${about}</small></summary>${views(sheet, 3)}
  </details>`;
}

function views(sheet: Sheet, level: number): Content {
  const heading = (title: string, hint: string) =>
    html`<h${level}>${title} <small>${hint}</small></h${level}>`;
  const hasUnknown = sheet.rows.flat().some(({ outcome }) => outcome === 'unknown');
  return [
    heading(
      'Matrix',
      'A size is the share of the conversation that fits. Choose a cell for its evidence.',
    ),
    legend(hasUnknown ? [...MEANINGS, ['unknown', 'unknown']] : MEANINGS),
    matrix(sheet),
    heading('Survival by size', 'The rules that get the outcome they require.'),
    survival(sheet),
    heading('Context map', 'Where each rule sits, and what each size cuts.'),
    contextMaps(sheet),
    html`<p class="quiet">${MAP_CAVEAT}</p>`,
  ];
}
