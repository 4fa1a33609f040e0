// An audited log as a lane per rule, with a slot per compaction.
import type { AuditedLog, AuditedRule, AuditResult, Searched } from '../../engine/audit/report.js';
import { letterOf } from '../../engine/report/context-map.js';
import { runsOf } from '../../text/groups.js';
import { count, place, shorten } from '../../text/phrases.js';
import { aboutCompaction, fateOf, originOf, searchFor } from '../wording/audit.js';
import { isInvariant } from '../wording/audit-timeline.js';
import { joinPresent } from '../wording/joining.js';
import { filterWords } from './marks.js';
import { type Content, html, type Markup, prose, quoted, usersText } from './markup.js';
import { type Fate, legend, SIGNS } from './page.js';

const MAX_RULE_LENGTH = 100;
/** A phone has room for this many numbers in a row. */
const MAX_NUMBERED_COLUMNS = 12;

const MEANINGS: [Fate, string][] = [
  ['preserved', 'kept'],
  ['lost', 'lost'],
  ['unknown', 'unknown: the log does not show it'],
];

/** A rule at one compaction. It has no result before it is given. */
interface Slot {
  number: number;
  searched?: Searched;
  result: AuditResult | undefined;
}

interface Lane {
  rule: AuditedRule;
  slots: Slot[];
}

/** Neighbouring slots of which `text` is true. */
interface LaneStep {
  label: string;
  result: AuditResult | undefined;
  text: string;
  width: number;
}

export const timelines = (logs: AuditedLog[]): Content =>
  logs.length > 0 &&
  html`<section>
    <h2>Each rule, compaction by compaction</h2>
    <p class="quiet">Open a rule for its evidence.</p>
    ${legend(MEANINGS)}${logs.map(timeline)}
  </section>`;

function timeline(log: AuditedLog): Markup {
  const lanes = lanesOf(log).sort((a, b) => Number(hasLoss(b)) - Number(hasLoss(a)));
  const header = html`<div class="lane heading quiet">
    <span>Compaction</span><span class="track">${columnHeaders(log)}</span>
  </div>`;
  const nothing = html`<p class="quiet">No rule was followed through this log.</p>`;
  return html`<section class="timeline">
    <h3>${usersText(log.file)} <small>${log.agent}</small></h3>
    ${compactionList(log)}${lanes.length > 0 ? [header, lanes.map(drawLane)] : nothing}
  </section>`;
}

function compactionList({ compactions }: AuditedLog): Markup {
  const items = compactions.map(
    (one) => html`<li>${joinPresent([`Line ${one.line}`, aboutCompaction(one)], ', ')}</li>`,
  );
  return html`<details class="contents">
    <summary>${count(compactions.length, 'compaction')}</summary><ol>${items}</ol>
  </details>`;
}

const hasLoss = ({ slots }: Lane): boolean =>
  slots.some(({ result }) => result?.outcome === 'lost');

function lanesOf({ rules, compactions }: AuditedLog): Lane[] {
  const indexed = compactions.map(({ number, searched, results }) => ({
    number,
    searched,
    byId: new Map(results.map((result) => [result.id, result])),
  }));
  const lanes = rules.map((rule) => ({
    rule,
    slots: indexed.map(({ byId, ...about }) => ({ ...about, result: byId.get(rule.id) })),
  }));
  return lanes.filter(({ rule, slots }) => isInvariant(rule) || slots.some(({ result }) => result));
}

/** Only a number fits above a narrow column. `compactionList` has the rest. */
function columnHeaders({ compactions }: AuditedLog): Markup[] {
  const stride = Math.ceil(compactions.length / MAX_NUMBERED_COLUMNS);
  return compactions.map(({ number }, index) => html`<b>${index % stride === 0 && number}</b>`);
}

function drawLane(lane: Lane): Markup {
  const { id, instruction, declaredAt } = lane.rule;
  const title = declaredAt
    ? html`<b dir="auto">${id}</b>`
    : usersText(shorten(instruction, MAX_RULE_LENGTH));
  const evidence = stepsIn(lane, evidenceAt).map(
    ({ label, text }) => text && html`<li>${label}: ${prose(text)}</li>`,
  );
  const steps = stepsIn(lane, ({ result }) => (result ? fateOf(result) : ''));
  return html`<details data-marks="${filterWords(hasLoss(lane), [])}">
    <summary class="lane">
      <span>${title} <small>${originOf(lane.rule)}</small></span>
      <span class="track">${steps.map(bar)}</span>
    </summary>
    <ul>
      <li>${quoted(instruction)} <small>${declaredAt && usersText(place(declaredAt))}</small></li>
      ${evidence}
    </ul>
  </details>`;
}

const evidenceAt = ({ result, searched }: Slot): string =>
  result ? joinPresent([fateOf(result), searchFor(result, searched)], '. ') : '';

function stepsIn({ slots }: Lane, describe: (slot: Slot) => string): LaneStep[] {
  return runsOf(slots, describe).map((run) => {
    const [first] = run;
    const { number, result } = first;
    const label =
      run.length > 1 ? `Compactions ${number}-${run.at(-1)?.number}` : `Compaction ${number}`;
    return { label, result, text: describe(first), width: run.length };
  });
}

function bar({ label, result, width }: LaneStep): Markup {
  if (!result) return html`<span style="grid-column:span ${width}"></span>`;
  const { outcome, verdict } = result;
  const look = html`class="${letterOf(outcome)}" style="grid-column:span ${width}"`;
  return html`<span ${look} role="img" aria-label="${label}: ${outcome}">
    ${SIGNS[outcome]}${verdict === 'paraphrased' && ' reworded'}
  </span>`;
}
