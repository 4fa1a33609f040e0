import { sum } from '../../compaction/message.js';
import { outcomeOf } from '../../engine/report/context-map.js';
import type { ContextMap, Result, StrategySummary } from '../../engine/report/report.js';
import { groupBy, runsOf } from '../../text/groups.js';
import { count, list, number, place } from '../../text/phrases.js';
import type { ResultGroup } from '../selection.js';
import { modelledRelease } from '../wording/evidence.js';
import { joinPresent } from '../wording/joining.js';
import { type Content, html, type Markup } from './markup.js';
import type { Sheet } from './sheet.js';

const MAX_NAMED_RULES = 4;
/** More lines than this would hide the rows that they cross. */
const MAX_LINED_PINS = 16;

/** A result, with the index of its row in the sheet. */
interface IndexedResult {
  result: Result;
  rule: number;
}

/** A figure per strategy: the given text from left to right, a row per size, a pin per rule. */
export function contextMaps({ suite, rows }: Sheet): Content {
  const all = rows.flatMap((row, rule) => row.map((result) => ({ result, rule })));
  return suite.strategies.map((strategy, column) => {
    const { name, map } = strategy;
    if (!map || map.segments.length === 0) return undefined;
    const own = all.filter(({ result }) => result.strategy === name);
    const results = own.map(({ result }) => result);
    const losses = own.filter(({ result }) => !result.passed);
    return html`<figure>
      ${caption(strategy)}
      <div class="rows" style="--rows:${map.rows.length}">
        ${tracks(map)}${pins(map, results, column)}
      </div>
      ${losses.length > 0 && lossButtons(losses, column)}
    </figure>`;
  });
}

const byPosition = (a: Result, b: Result): number => Number(a.position) - Number(b.position);

const andMore = (total: number): string =>
  total > MAX_NAMED_RULES ? ` and ${number(total - MAX_NAMED_RULES)} more` : '';

function caption(strategy: StrategySummary): Markup {
  const { name, description, compactions } = strategy;
  const activity = compactions.length > 0 && count(compactions.length, 'compaction');
  const about = joinPresent([description, modelledRelease(strategy), activity], ' · ');
  return html`<figcaption><b>${name}</b> <small>${about}</small></figcaption>`;
}

function lossButtons(losses: IndexedResult[], column: number): Markup {
  const worst = losses.slice(0, MAX_NAMED_RULES).sort((a, b) => byPosition(a.result, b.result));
  const buttons = worst.map(({ result, rule }) => {
    const address = html`data-rule="${rule}" data-column="${column}"`;
    const where = result.position === null ? 'not in the text' : place(result.location);
    return html`<span>
      <button class="link" ${address}>✗ ${result.id}</button> <small>${where}</small>
    </span>`;
  });
  return html`<div class="tools">${buttons}${andMore(losses.length)}</div>`;
}

function tracks({ segments, rows }: ContextMap): Markup {
  const hasWork = rows.some(({ generatedTokens }) => generatedTokens > 0);
  const ruler = segments.map(({ label, tokens, buckets }) => {
    const title = `${label}, ${count(tokens, 'token')}`;
    return html`<span style="flex-grow:${buckets}" title="${title}">${label}</span>`;
  });
  const lines = rows.map(
    ({ size, fates, generatedTokens }) => html`<div class="row">
      <span>${size}%</span>
      <span class="track fates" role="img" aria-label="${describe(fates, segments)}">
        ${runsOf(fates, (letter) => letter).map(stretch)}
      </span>
      ${hasWork && html`<span class="u">${count(generatedTokens, 'token')}&nbsp;</span>`}
    </div>`,
  );
  return html`<div class="row">
    <span></span>
    <span class="track ruler">${ruler}</span>
    ${hasWork && html`<span>generated work</span>`}
  </div>${lines}`;
}

function stretch(letters: [string, ...string[]]): Markup {
  const [letter] = letters;
  const title = outcomeOf(letter);
  return html`<span class="${letter}" style="flex-grow:${letters.length}" title="${title}"></span>`;
}

/** A row in words: "AGENTS.md: preserved, then lost". */
function describe(fates: string, segments: ContextMap['segments']): string {
  let end = 0;
  const parts = segments.map(({ label, buckets }) => {
    end += buckets;
    const outcomes = [...new Set(fates.slice(end - buckets, end))].map(outcomeOf);
    return `${label}: ${outcomes.join(', then ')}`;
  });
  return parts.join('; ');
}

/** Rules that share a bucket share a pin, and a loss decides how it looks. */
function pins({ segments }: ContextMap, results: Result[], column: number): Markup {
  const width = sum(segments, ({ buckets }) => buckets);
  const inOrder = results
    .filter(({ position }) => position !== null)
    .sort((a, b) => byPosition(a, b) || Number(a.passed) - Number(b.passed));
  const buttons = groupBy(inOrder, ({ position }) => String(position)).map((group, index) => {
    const [{ passed, position }] = group;
    const label = pinLabel(group);
    const left = ((100 * (Number(position) + 0.5)) / width).toFixed(2);
    const tabIndex = index === 0 ? 0 : -1;
    const address = html`data-column="${column}" data-bucket="${position}" tabindex="${tabIndex}"`;
    const look = html`style="left:${left}%" title="${label}" aria-label="${label}"`;
    if (passed) return html`<button ${address} ${look}>✓</button>`;
    return html`<button class="bad" ${address} ${look}>✗</button>`;
  });
  const isLined = buttons.length <= MAX_LINED_PINS;
  return html`<div class="row">
    <span>rules</span>
    <span class="track pins${isLined && ' lined'}" data-arrows>${buttons}</span>
  </div>`;
}

function pinLabel(group: ResultGroup): string {
  const named = group.slice(0, MAX_NAMED_RULES);
  const claims = named.map(({ id, passed }) => `${id} ${passed ? 'holds' : 'fails'}`);
  return named.length < group.length ? claims.join(', ') + andMore(group.length) : list(claims);
}
