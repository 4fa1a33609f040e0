import { sum } from '../../compaction/message.js';
import { letterOf, outcomeOf } from '../../engine/report/context-map.js';
import type { ContextMap, Result, StrategySummary } from '../../engine/report/report.js';
import { runsOf } from '../../text/groups.js';
import { count } from '../../text/phrases.js';
import { modelledRelease } from '../wording/evidence.js';
import { joinPresent } from '../wording/joining.js';
import { sizeRange } from '../wording/result.js';
import { lossButtons, pins } from './map-pins.js';
import { type Content, dotted, html, type Markup, usersText } from './markup.js';
import { MEANINGS } from './matrix.js';
import { legend } from './page.js';
import type { Sheet } from './sheet.js';
import { holdsAt, shortRange } from './strip.js';

const PIN_MEANINGS = html`
  <li><b class="good">✓</b> a rule that holds at the chosen size</li>
  <li><b class="bad">✗</b> a rule that fails at it</li>`;

const CAVEAT =
  'A stretch shows what happens to most of its text, and a pin what happens to the rule itself. ' +
  'A number counts the rules of a pin, or those that fail. Short texts are drawn wider than they are.';

/** Neighbouring sizes that do the same to the text and to every rule. */
interface Band {
  sizes: number[];
  fates: string;
  generatedTokens: number;
  holds(result: Result): boolean;
}

/** A figure per strategy: the given text from left to right, a row per size, a pin per rule. */
export function contextMaps(sheet: Sheet): Content {
  const { strategies } = sheet.suite;
  const rows = strategies.flatMap(({ map }) => map?.rows ?? []);
  const letters = new Set(rows.flatMap(({ fates }) => [...fates]));
  if (letters.size === 0) return html`<p class="quiet">No strategy here has a text to draw.</p>`;
  const meanings = MEANINGS.filter(([fate]) => letters.has(letterOf(fate)));
  return [
    legend(meanings, PIN_MEANINGS),
    strategies.map((strategy, column) => figure(strategy, `size-${sheet.index}-${column}`, sheet)),
    html`<p class="quiet">${CAVEAT}</p>`,
  ];
}

/** Radio buttons choose the size, and the style shows the pins that follow the chosen one. */
function figure(strategy: StrategySummary, radioName: string, sheet: Sheet): Content {
  const { name, map } = strategy;
  if (!map || map.segments.length === 0) return undefined;
  const results = sheet.rows.flat().filter((result) => result.strategy === name);
  const bands = bandsOf(map, results);
  const buckets = sum(map.segments, (segment) => segment.buckets);
  const lossesIn = (band: Band) => results.filter((result) => !band.holds(result));
  // It opens where most fails, so that no loss waits behind a choice.
  const [worst] = bands.toSorted((a, b) => lossesIn(b).length - lossesIn(a).length);
  const isEverySize = bands.length === 1 && map.rows.length > 1;

  const rows = bands.map((band) => {
    const sizes = isEverySize ? 'every size' : sizeRange(band.sizes);
    const state = [band === worst && html` checked`, bands.length === 1 && html` hidden`];
    const radio = html`<input type="radio" name="${radioName}" aria-label="${sizes}"${state}>`;
    const losses = lossesIn(band);
    const failures = count(losses.length, 'rule fails', 'rules fail');
    return html`<label class="row">
      <span>${radio}${isEverySize ? sizes : shortRange(band.sizes)}</span>
      <span class="track fates" role="img" aria-label="${describe(band.fates, map.segments)}">
        ${runsOf(band.fates, (letter) => letter).map(stretch)}
      </span>
    </label>
    <div class="at-size">
      ${pins(results, band.holds, buckets, sheet)}
      <p class="tools">
        <span>At ${sizes}, ${losses.length > 0 ? failures : 'no rule fails'}.</span>
        ${lossButtons(losses, sheet)}${generatedWork(band)}
      </p>
    </div>`;
  });
  return html`<figure class="map">
    ${caption(strategy)}
    <div class="rows" style="--rows:${bands.length}">${ruler(map)}${rows}</div>
  </figure>`;
}

function bandsOf({ rows }: ContextMap, results: Result[]): Band[] {
  const keyed = rows.map((row, index) => {
    const holds = (result: Result) => holdsAt(result, index);
    return { ...row, holds, key: row.fates + results.map(holds).join() };
  });
  return runsOf(keyed, ({ key }) => key).map((run) => ({
    ...run[0],
    sizes: run.map(({ size }) => size),
    generatedTokens: Math.max(...run.map(({ generatedTokens }) => generatedTokens)),
  }));
}

function generatedWork({ generatedTokens, sizes }: Band): Content {
  const amount = `${sizes.length > 1 ? 'up to ' : ''}${count(generatedTokens, 'token')}`;
  return (
    generatedTokens > 0 &&
    html`<small>The last model call also holds ${amount} of generated work.</small>`
  );
}

function caption(strategy: StrategySummary): Markup {
  const { name, description, compactions } = strategy;
  const activity = compactions.length > 0 && count(compactions.length, 'compaction');
  const about = joinPresent([description, modelledRelease(strategy), activity], ' · ');
  return html`<figcaption><b dir="auto">${name}</b> <small>${about}</small></figcaption>`;
}

function ruler({ segments }: ContextMap): Markup {
  const labels = segments.map(({ label, tokens, buckets }) => {
    const title = `${label}, ${count(tokens, 'token')}`;
    return html`<span style="flex-grow:${buckets}" title="${title}" dir="auto">${label}</span>`;
  });
  // On a phone, a label has room for only its first letters.
  const names = dotted(segments.map(({ label }) => usersText(label)));
  return html`${segments.length > 1 && html`<p class="quiet segments">From the left: ${names}</p>`}
    <div class="row"><span></span><span class="track ruler">${labels}</span></div>`;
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
