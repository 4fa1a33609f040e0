import { sum } from '../../compaction/message.js';
import { outcomeOf } from '../../engine/report/context-map.js';
import type { ContextMap, Result } from '../../engine/report/report.js';
import { groupBy, runsOf } from '../../text/groups.js';
import { count, list, number, place } from '../../text/phrases.js';
import type { Sheet } from './evidence.js';
import { type Content, html, type Markup } from './markup.js';

const MAX_NAMED_RULES = 4;
/** More lines than this would hide the rows that they cross. */
const MAX_LINED_PINS = 16;

/** One figure per strategy: the given text from left to right, a row per size, and a pin under each rule. */
export function contextMaps({ suite, rows }: Sheet): Content {
  return suite.strategies.map(({ name, description, version, compactions, map }, column) => {
    if (!map || map.segments.length === 0) return undefined;
    const own = rows.flatMap((row, rule) =>
      row.filter(({ strategy }) => strategy === name).map((result) => ({ result, rule })),
    );
    const losses = own.filter(({ result }) => !result.passed);
    const worst = losses.slice(0, MAX_NAMED_RULES);
    const named = worst
      .sort((a, b) => Number(a.result.position) - Number(b.result.position))
      .map(
        ({ result, rule }) => html`<span>
        <button class="link" data-rule="${rule}" data-column="${column}">✗ ${result.id}</button> <small>
        ${result.position === null ? 'not in the text' : place(result.location)}</small>
      </span>`,
      );
    const about = [
      description,
      version,
      compactions.length > 0 && count(compactions.length, 'compaction'),
    ];
    const results = own.map(({ result }) => result);
    return html`<figure>
      <figcaption><b>${name}</b> <small>${about.filter(Boolean).join(' · ')}</small></figcaption>
      <div class="rows" style="--rows:${map.rows.length}">${tracks(map)}${pins(map, results, column)}</div>
      ${losses.length > 0 && html`<div class="tools">${named}${andMore(losses.length)}</div>`}
    </figure>`;
  });
}

const andMore = (total: number): string =>
  total > MAX_NAMED_RULES ? ` and ${number(total - MAX_NAMED_RULES)} more` : '';

function tracks({ segments, rows }: ContextMap): Markup {
  const hasWork = rows.some(({ generatedTokens }) => generatedTokens > 0);
  const ruler = segments.map(
    ({ label, tokens, buckets }) =>
      html`<span style="flex-grow:${buckets}" title="${label}, ${count(tokens, 'token')}">${label}</span>`,
  );
  const lines = rows.map(({ size, fates, generatedTokens }) => {
    const runs = runsOf(fates, (letter) => letter).map(
      (run) =>
        html`<span class="${run[0]}" style="flex-grow:${run.length}" title="${outcomeOf(run[0])}"></span>`,
    );
    return html`<div class="row">
      <span>${size}%</span>
      <span class="track fates" role="img" aria-label="${describe(fates, segments)}">${runs}</span>
      ${hasWork && html`<span class="u">${count(generatedTokens, 'token')}&nbsp;</span>`}
    </div>`;
  });
  return html`<div class="row">
    <span></span><span class="track ruler">${ruler}</span>${hasWork && html`<span>generated work</span>`}
  </div>${lines}`;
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

function pins({ segments }: ContextMap, results: Result[], column: number): Markup {
  const width = sum(segments, ({ buckets }) => buckets);
  const placed = results.filter(({ position }) => position !== null);
  const inOrder = placed.sort(
    (a, b) => Number(a.position) - Number(b.position) || Number(a.passed) - Number(b.passed),
  );
  const buttons = groupBy(inOrder, ({ position }) => String(position)).map((group, index) => {
    const [{ passed, position }] = group;
    const names = group
      .slice(0, MAX_NAMED_RULES)
      .map((one) => `${one.id} ${one.passed ? 'holds' : 'fails'}`);
    const label =
      group.length > MAX_NAMED_RULES ? names.join(', ') + andMore(group.length) : list(names);
    const left = ((100 * (Number(position) + 0.5)) / width).toFixed(2);
    const data = html`data-column="${column}" data-bucket="${position}" tabindex="${index === 0 ? 0 : -1}"`;
    return html`<button ${!passed && html`class="bad" `}${data} style="left:${left}%" title="${label}" aria-label="${label}">
      ${passed ? '✓' : '✗'}
    </button>`;
  });
  return html`<div class="row"><span>rules</span><span class="track pins${buttons.length <= MAX_LINED_PINS && ' lined'}" data-arrows>${buttons}</span></div>`;
}
