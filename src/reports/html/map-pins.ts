// The rules on a context map, as they stand at one size.
import type { Result } from '../../engine/report/report.js';
import { groupBy } from '../../text/groups.js';
import { list, number, place } from '../../text/phrases.js';
import { type Content, html, type Markup, usersText } from './markup.js';
import { opens, type Sheet } from './sheet.js';

const MAX_NAMED_RULES = 4;
/** More lines than this would hide the rows that they cross. */
const MAX_LINED_PINS = 16;

type Holds = (result: Result) => boolean;

const byPosition = (a: Result, b: Result): number => Number(a.position) - Number(b.position);

/** Rules that share a bucket share a pin, and a loss decides how it looks. */
export function pins(results: Result[], holds: Holds, buckets: number, sheet: Sheet): Markup {
  const inOrder = results
    .filter(({ position }) => position !== null)
    .sort((a, b) => byPosition(a, b) || Number(holds(a)) - Number(holds(b)));
  const buttons = groupBy(inOrder, ({ position }) => String(position)).map((group, index) => {
    const [first] = group;
    const left = ((100 * (Number(first.position) + 0.5)) / buckets).toFixed(2);
    const address = html`${opens(group, [sheet])} tabindex="${index === 0 ? 0 : -1}"`;
    const look = html`style="left:${left}%" aria-label="${pinLabel(group, holds)}"`;
    if (holds(first)) return html`<button ${address} ${look}>✓</button>`;
    return html`<button class="bad" ${address} ${look}>✗</button>`;
  });
  const isLined = buttons.length <= MAX_LINED_PINS;
  return html`<div class="row">
    <span>rules</span>
    <span class="track pins${isLined && ' lined'}" data-arrows>${buttons}</span>
  </div>`;
}

function pinLabel(group: Result[], holds: Holds): string {
  const named = group.slice(0, MAX_NAMED_RULES);
  const claims = named.map((result) => `${result.id} ${holds(result) ? 'holds' : 'fails'}`);
  const others = group.length - named.length;
  return list(others > 0 ? [...claims, `${number(others)} more`] : claims);
}

export function lossButtons(losses: Result[], sheet: Sheet): Content {
  const named = losses.slice(0, MAX_NAMED_RULES).sort(byPosition);
  const others = losses.slice(MAX_NAMED_RULES);
  const button = (results: Result[], label: Content) =>
    html`<button class="link" ${opens(results, [sheet])}>${label}</button>`;
  const buttons = named.map((loss) => {
    const where = loss.position === null ? 'not in the text' : usersText(place(loss.location));
    return html`<span>${button([loss], ['✗ ', usersText(loss.id)])} <small>${where}</small></span>`;
  });
  return [buttons, others.length > 0 && button(others, `and ${number(others.length)} more`)];
}
