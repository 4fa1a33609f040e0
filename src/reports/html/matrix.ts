import { isWorse } from '../../config/invariant.js';
import type { Result } from '../../engine/report/report.js';
import { number } from '../../text/phrases.js';
import type { Sheet } from './evidence.js';
import { html, type Markup } from './markup.js';

/** With fewer rules than this, a filter is only in the way. */
const MIN_FILTERED_RULES = 10;

/** The frame of the heat map. The page's script fills in the rows. */
export function matrix({ suite: { strategies, sizes, gate }, rows }: Sheet): Markup {
  const columns = strategies.map(
    ({ name, map }) => html`<th scope="col">
      ${name}${!gate.strategies.includes(name) && html` <small>not gated</small>`}
      ${map && html`<span class="strip" aria-hidden="true">${sizes.map((size) => html`<i>${size}</i>`)}</span>`}
    </th>`,
  );
  return html`<div class="matrix">
    <div class="tools"${rows.length < MIN_FILTERED_RULES && html` hidden`}>
      <input type="search" placeholder="Filter rules" aria-label="Filter rules">
      <label><input type="checkbox"> Only losses</label>
    </div>
    <div class="scroll"><table>
      <thead><tr><th scope="col">Rule <small>by size, in %</small></th>${columns}</tr></thead>
      <tbody data-arrows></tbody>
    </table></div>
    <div class="tools"><button class="plain more" hidden>Show more</button><span role="status"></span></div>
    <noscript><p>The matrix and the evidence need JavaScript.</p></noscript>
  </div>`;
}

/** How many rules get the outcome that they require, for each strategy and size. */
export function survival({ suite: { strategies, sizes }, rows }: Sheet): Markup {
  const all = rows.flat();
  const lines = strategies.map(({ name, map }) => {
    const results = all.filter(({ strategy }) => strategy === name);
    const holdsAt = (index: number) => (result: Result) =>
      !isWorse(result.sizes[index]?.outcome ?? 'lost', result.require);
    const known = results.filter(({ outcome }) => outcome !== 'unknown');
    const unknown = results.length - known.length;
    const cells = map
      ? sizes.map((_, index) => html`<td>${meter(results, holdsAt(index))}</td>`)
      : html`<td colspan="${sizes.length}">
          <small>As recorded, with no sizes${unknown > 0 && ` (${number(unknown)} unknown)`}: </small>
          ${meter(known, ({ passed }) => passed)}
        </td>`;
    return html`<tr><th scope="row">${name}</th>${cells}</tr>`;
  });
  return html`<div class="scroll"><table class="survival">
    <thead><tr><th scope="col">Strategy</th>${sizes.map((size) => html`<th scope="col">${size}%</th>`)}</tr></thead>
    <tbody>${lines}</tbody>
  </table></div>`;
}

function meter(results: Result[], holds: (result: Result) => boolean): Markup {
  const kept = results.filter(holds).length;
  return html`${number(kept)} of ${number(results.length)}<span class="meter">
    <span class="p" style="flex:${kept}"></span><span class="l" style="flex:${results.length - kept}"></span>
  </span>`;
}
