import { count } from '../../text/phrases.js';
import { type Content, html, type Markup, usersText } from './markup.js';
import { type Fate, legend } from './page.js';
import type { Sheet } from './sheet.js';

export const MEANINGS: [Fate, string][] = [
  ['preserved', 'preserved'],
  ['on-demand', 'on demand: only if the agent reads it'],
  ['summarized', 'summarized: left to a summary'],
  ['lost', 'lost'],
  ['unknown', 'unknown, or reworded and to be confirmed'],
];

const HINT =
  'A size is the share of the conversation that fits, and a cell that names none is the same at ' +
  'every size. Choose a cell for its reason and its fix.';

/** The frame of the heat map, with a table per suite. The page's script fills in the rows. */
export function matrix(sheets: Sheet[]): Content {
  if (sheets.length === 0) return undefined;
  return html`<section id="matrix">
    <h2>Every rule</h2>
    <p class="quiet">${HINT}</p>
    ${legendOf(sheets)}
    ${sheets.map((sheet) => table(sheet, sheets.length > 1))}
    <noscript><p>The matrix and the evidence need JavaScript.</p></noscript>
  </section>`;
}

/** It explains only what the matrix has. */
function legendOf(sheets: Sheet[]): Markup {
  const results = sheets.flatMap(({ rows }) => rows.flat());
  const fates = new Set(
    results.flatMap(({ unsure, outcome, sizes }) => [
      unsure ? 'unknown' : outcome,
      ...sizes.map((one) => one.outcome),
    ]),
  );
  const losses = results.filter(({ passed }) => !passed);
  const frame = (look: string, meaning: string) =>
    html`<li><i class="${look}" aria-hidden="true">✗</i> ${meaning}</li>`;
  return legend(
    MEANINGS.filter(([fate]) => fates.has(fate)),
    [
      losses.some(({ blocking }) => blocking) && frame('fails', 'fails and blocks'),
      losses.some(({ blocking }) => !blocking) && frame('fails excused', 'fails without blocking'),
    ],
  );
}

function table({ index, suite: { file, strategies, gate }, rows }: Sheet, isNamed: boolean) {
  const columns = strategies.map(
    ({ name }) => html`<th scope="col">
      ${usersText(name)}${!gate.strategies.includes(name) && html` <small>not gated</small>`}
    </th>`,
  );
  const amount = count(rows.length, 'rule');
  const title = isNamed ? html`${usersText(file)} <small>${amount}</small>` : amount;
  return html`<div class="sheet" data-suite="${index}" style="--columns:${strategies.length}">
    <table>
      <thead><tr>
        <th scope="col">${title}</th>${columns}
      </tr></thead>
      <tbody data-arrows></tbody>
    </table>
    <button class="plain more" hidden></button>
  </div>`;
}
