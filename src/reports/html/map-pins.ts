// The rules on a context map, as they stand at one size.
import type { Result } from '../../engine/report/report.js';
import { groupBy } from '../../text/groups.js';
import { list, number, place } from '../../text/phrases.js';
import { joinPresent } from '../wording/joining.js';
import { type Content, html, type Markup, usersText } from './markup.js';
import { opens, type Sheet } from './sheet.js';

const MAX_NAMED_RULES = 4;
/** Up to here, each rule has a line of its own, with its name. */
const MAX_NAMED_PINS = 8;
/** More rules share pins. A phone has room for this many that a finger can tell apart. */
const SHARED_PINS = 10;

type Holds = (result: Result) => boolean;

const byPosition = (a: Result, b: Result): number => Number(a.position) - Number(b.position);

export function pins(results: Result[], holds: Holds, buckets: number, sheet: Sheet): Markup {
  const inOrder = results.filter(({ position }) => position !== null).sort(byPosition);
  const shareOf = ({ position }: Result) => (Number(position) + 0.5) / buckets;
  const slotOf = (result: Result) => Math.floor(shareOf(result) * SHARED_PINS);
  const isNamed = inOrder.length <= MAX_NAMED_PINS;
  const groups = groupBy(inOrder, (result) => (isNamed ? result.id : String(slotOf(result))));

  const buttons = groups.map((group, index) => {
    const [first] = group;
    const losses = group.filter((result) => !holds(result));
    const ranked = [...losses, ...group.filter(holds)];
    const share = isNamed ? shareOf(first) : slotOf(first) / SHARED_PINS;
    const look = joinPresent([losses.length > 0 && 'bad', isNamed && share > 0.5 && 'late'], ' ');
    const label = pinLabel(ranked, holds);
    const name = isNamed ? usersText(first.id) : number(losses.length || group.length);
    return html`<button ${opens(ranked, [sheet])} tabindex="${index === 0 ? 0 : -1}" class="${look}" style="--at:${(100 * share).toFixed(2)}%" aria-label="${label}" title="${label}">
      <b>${losses.length > 0 ? '✗' : '✓'}</b>${name}
    </button>`;
  });
  return html`<div class="row">
    <span>rules</span>
    <span class="track pins ${isNamed ? 'named' : 'shared'}" data-arrows>${buttons}</span>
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
