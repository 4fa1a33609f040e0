import { MARKS, type Mark } from './marks.js';
import { html, type Markup } from './markup.js';

/**
 * The one search of a page. It covers the rows of every matrix, and whatever has `data-marks`.
 * The script shows it, since it does nothing without one.
 */
export function filterBar(marksInPage: readonly (Mark | null)[]): Markup {
  const present = new Set(marksInPage);
  const options = MARKS.filter((mark) => present.has(mark)).map(
    (mark) => html`<option>${mark}</option>`,
  );
  const choice = html`<select aria-label="Status"><option value="">any status</option>${options}</select>`;
  return html`<div id="filter" role="search" hidden>
    <input type="search" dir="auto" placeholder="Search" aria-label="Search the report">
    <label><input type="checkbox"> Only losses</label>
    ${options.length > 0 && choice}
    <span role="status"></span>
  </div>`;
}
