import { isWorse, type Outcome } from '../../config/invariant.js';
import type { Result } from '../../engine/report/report.js';
import { number } from '../../text/phrases.js';
import { type Content, html, type Markup } from './markup.js';
import type { Sheet } from './sheet.js';

/** How many rules get the outcome that they require, for each strategy and size. */
export function survival({ suite: { strategies, sizes }, rows }: Sheet): Markup {
  const all = rows.flat();
  const headers = sizes.map((size) => html`<th scope="col">${size}%</th>`);
  const lines = strategies.map(({ name, map }) => {
    const results = all.filter(({ strategy }) => strategy === name);
    const row = (cells: Content) => html`<tr><th scope="row">${name}</th>${cells}</tr>`;
    if (results.length === 0) return row(untestedCell(sizes.length));
    if (!map) return row(recordedCell(results, sizes.length));
    return row(sizes.map((_, index) => sizeCell(results, index)));
  });
  return html`<div class="scroll"><table class="survival">
    <thead><tr><th scope="col">Strategy</th>${headers}</tr></thead>
    <tbody>${lines}</tbody>
  </table></div>`;
}

const untestedCell = (columns: number): Markup =>
  html`<td colspan="${columns}"><small>Every rule is for other strategies.</small></td>`;

function sizeCell(results: Result[], sizeIndex: number): Markup {
  const holds = ({ sizes, require }: Result) =>
    !fallsShort(sizes[sizeIndex]?.outcome ?? 'lost', require);
  return html`<td>${meter(results, holds)}</td>`;
}

function recordedCell(results: Result[], columns: number): Markup {
  const known = results.filter(({ outcome }) => outcome !== 'unknown');
  const unknown = results.length - known.length;
  return html`<td colspan="${columns}">
    <small>As recorded, with no sizes${unknown > 0 && ` (${number(unknown)} unknown)`}: </small>
    ${meter(known, ({ passed }) => passed)}
  </td>`;
}

function meter(results: Result[], holds: (result: Result) => boolean): Markup {
  const kept = results.filter(holds).length;
  return html`${number(kept)} of ${number(results.length)}<span class="meter">
    <span class="p" style="flex:${kept}"></span>
    <span class="l" style="flex:${results.length - kept}"></span>
  </span>`;
}

const fallsShort = (outcome: Outcome | 'unknown', required: Outcome): boolean =>
  outcome === 'unknown' || isWorse(outcome, required);
