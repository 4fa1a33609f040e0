import type { Result } from '../../engine/report/report.js';
import { runsOf } from '../../text/groups.js';
import { number } from '../../text/phrases.js';
import { withRemarks } from '../wording/joining.js';
import { sizeRange } from '../wording/result.js';
import { type Content, html, type Markup, usersText } from './markup.js';
import type { Sheet } from './sheet.js';
import { holdsAt } from './strip.js';

/** How many rules get the outcome that they require, for each strategy and size. */
export function survival({ suite: { strategies, sizes }, rows }: Sheet): Markup {
  const all = rows.flat();
  const lines = strategies.map(({ name, map }) => {
    const results = all.filter(({ strategy }) => strategy === name);
    const line = (cells: Content) => html`<dt>${usersText(name)}</dt><dd>${cells}</dd>`;
    if (results.length === 0) return line(html`<small>Every rule is for other strategies.</small>`);
    return line(map ? bySize(results, sizes) : asRecorded(results));
  });
  return html`<dl class="survival">${lines}</dl>`;
}

/** Neighbouring sizes that keep equally many share a meter. */
function bySize(results: Result[], sizes: number[]): Markup[] {
  const counts = sizes.map((size, index) => ({
    size,
    kept: results.filter((result) => holdsAt(result, index)).length,
  }));
  const runs = runsOf(counts, ({ kept }) => String(kept));
  return runs.map((run) => {
    const isEverySize = runs.length === 1 && sizes.length > 1;
    const where = isEverySize ? 'every size' : sizeRange(run.map(({ size }) => size));
    return meter(run[0].kept, results.length, `at ${where}`);
  });
}

function asRecorded(results: Result[]): Markup {
  const known = results.filter(({ outcome }) => outcome !== 'unknown');
  const unknown = results.length - known.length;
  const kept = known.filter(({ passed }) => passed).length;
  const where = withRemarks('as recorded, with no sizes', [
    unknown > 0 && `${number(unknown)} unknown`,
  ]);
  return meter(kept, known.length, where);
}

const meter = (kept: number, total: number, where: string): Markup =>
  html`<div>
    ${number(kept)} of ${number(total)} <small>${where}</small>
    <span class="meter">
      <span class="p" style="flex:${kept}"></span><span class="l" style="flex:${total - kept}"></span>
    </span>
  </div>`;
