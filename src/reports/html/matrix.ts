import { html, type Markup } from './markup.js';
import type { Sheet } from './sheet.js';

/** With fewer rules than this, a filter is only in the way. */
const MIN_FILTERED_RULES = 10;

/** The frame of the heat map. The page's script fills in the rows. */
export function matrix({ suite: { strategies, sizes, gate }, rows }: Sheet): Markup {
  const sizeLabels = sizes.map((size) => html`<i>${size}</i>`);
  const columns = strategies.map(
    ({ name, map }) => html`<th scope="col">
      ${name}${!gate.strategies.includes(name) && html` <small>not gated</small>`}
      ${map && html`<span class="strip" aria-hidden="true">${sizeLabels}</span>`}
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
    <div class="tools">
      <button class="plain more" hidden>Show more</button>
      <span role="status"></span>
    </div>
    <noscript><p>The matrix and the evidence need JavaScript.</p></noscript>
  </div>`;
}
