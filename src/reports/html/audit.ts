import type {
  AuditedLog,
  AuditedRule,
  AuditReport,
  AuditResult,
} from '../../engine/audit/report.js';
import { letterOf } from '../../engine/report/context-map.js';
import { runsOf } from '../../text/groups.js';
import { count, place, shorten } from '../../text/phrases.js';
import { claimOf, type Lead, leadsOf, placeOf, sectionsOf } from '../audit/findings.js';
import { compactedLogs, isInvariant } from '../audit/timeline.js';
import {
  auditTotals,
  fateOf,
  originOf,
  standingOf,
  tokensAround,
  uncheckedInvariants,
} from '../audit/wording.js';
import { card, cards } from './cards.js';
import { html, type Markup, prose } from './markup.js';
import { type Fate, legend, page, SIGNS } from './page.js';

const MAX_RULE_LENGTH = 100;
const MAX_CARDS = 50;
/** More columns than this are too narrow for anything but their number. */
const MAX_DETAILED_COLUMNS = 5;
const MAX_NUMBERED_COLUMNS = 20;

const MEANINGS: [Fate, string][] = [
  ['preserved', 'kept'],
  ['lost', 'lost'],
  ['unknown', 'unknown: the log does not show it'],
];

/** A rule, with a slot per compaction. It has no result before it is given. */
interface Lane {
  rule: AuditedRule;
  slots: { number: number; result: AuditResult | undefined }[];
}

/** Neighbouring slots with the same fate. */
interface LaneStep {
  label: string;
  result: AuditResult | undefined;
  width: number;
}

export function formatAuditHtml(report: AuditReport): string {
  const logs = compactedLogs(report);
  const leads = leadsOf(report);
  return page(
    {
      passed: report.passed,
      isUnchecked: standingOf(report) === 'unchecked',
      hasWarnings: standingOf(report) === 'warning',
      headline: headlineOf(report, leads),
      detail: auditTotals(report),
    },
    [sectionsOf(leads).map(findings), logs.length > 0 && legend(MEANINGS), logs.map(timeline)],
  );
}

const findings = ({ title, leads }: { title: string; leads: Lead[] }): Markup =>
  html`<h2>${title}</h2>${cards(leads, MAX_CARDS, leadCard, ', in the JSON report')}`;

function leadCard(lead: Lead): Markup {
  const { rule, given, givenAt, code, severity } = lead;
  const about = `${rule ? originOf(rule) : `given at line ${givenAt}`} · ${placeOf(lead)}`;
  const content = html`<q>${given}</q> <small>${about}</small><br>${prose(claimOf(lead))}`;
  return card(content, code === 'lost' && severity === 'critical');
}

function headlineOf(report: AuditReport, leads: Lead[]): string {
  const { logs, summary, passed, skippedLogs } = report;
  const results = logs.flatMap(({ compactions }) => compactions.flatMap((one) => one.results));
  const losses = results.filter(({ outcome }) => outcome === 'lost');
  const lostRules = new Set(losses.map(({ instruction }) => instruction)).size;
  if (lostRules > 0) {
    const claim = `${count(lostRules, 'rule was', 'rules were')} lost in a compaction`;
    return passed ? `${claim}; nothing blocks` : claim;
  }
  if (leads.some(({ id }) => id === null)) return 'A summary goes against what was given';
  if (leads.length > 0) return `${count(leads.length, 'rule')} may have been reworded`;
  if (summary.compactions === 0) return 'No log has a compaction';
  const unchecked = uncheckedInvariants(report).length;
  if (unchecked > 0) {
    return `${count(unchecked, 'invariant was', 'invariants were')} not seen before any compaction`;
  }
  const isAllRead = !skippedLogs && logs.every((log) => log.unreadableLines.length === 0);
  const allSurvived = summary.preserved > 0 && summary.unknown === 0 && isAllRead;
  return allSurvived ? 'Every rule survived' : 'No rule is known to be lost';
}

function timeline(log: AuditedLog): Markup {
  const lanes = lanesOf(log).sort((a, b) => Number(hasLoss(b)) - Number(hasLoss(a)));
  const about = `${log.agent} · ${count(log.compactions.length, 'compaction')}`;
  return html`<section class="timeline">
    <h2>${log.file} <small>${about}</small></h2>
    <div class="lane quiet">
      <span>Open a rule for its evidence.</span>
      <span class="track">${columnHeaders(log)}</span>
    </div>
    ${lanes.map(drawLane)}
  </section>`;
}

const hasLoss = ({ slots }: Lane): boolean =>
  slots.some(({ result }) => result?.outcome === 'lost');

function lanesOf({ rules, compactions }: AuditedLog): Lane[] {
  const indexed = compactions.map(({ number, results }) => ({
    number,
    byId: new Map(results.map((result) => [result.id, result])),
  }));
  const lanes = rules.map((rule) => ({
    rule,
    slots: indexed.map(({ number, byId }) => ({ number, result: byId.get(rule.id) })),
  }));
  return lanes.filter(({ rule, slots }) => isInvariant(rule) || slots.some(({ result }) => result));
}

function columnHeaders({ compactions }: AuditedLog): Markup[] {
  const isDetailed = compactions.length <= MAX_DETAILED_COLUMNS;
  const stride = Math.ceil(compactions.length / MAX_NUMBERED_COLUMNS);
  return compactions.flatMap((one, index) => {
    if (index % stride > 0) return [];
    const width = Math.min(stride, compactions.length - index);
    const title = `Line ${one.line}. ${tokensAround(one)}`;
    const label = isDetailed
      ? html`<b>Compaction ${one.number}</b><br>line ${one.line}<br>${tokensAround(one)}`
      : html`<b>${one.number}</b>`;
    return html`<span style="flex-grow:${width}" title="${title}">${label}</span>`;
  });
}

function drawLane(lane: Lane): Markup {
  const { id, instruction, declaredAt } = lane.rule;
  const steps = stepsIn(lane);
  const title = declaredAt ? html`<b>${id}</b>` : shorten(instruction, MAX_RULE_LENGTH);
  const evidence = steps.map(
    ({ label, result }) => result && html`<li>${label}: ${prose(fateOf(result))}</li>`,
  );
  return html`<details>
    <summary class="lane">
      <span>${title}<br><small>${originOf(lane.rule)}</small></span>
      <span class="track">${steps.map(bar)}</span>
    </summary>
    <ul>
      <li><q>${instruction}</q> <small>${declaredAt && place(declaredAt)}</small></li>
      ${evidence}
    </ul>
  </details>`;
}

function stepsIn({ slots }: Lane): LaneStep[] {
  return runsOf(slots, ({ result }) => (result ? fateOf(result) : '')).map((run) => {
    const [{ number, result }] = run;
    const label =
      run.length > 1 ? `Compactions ${number}-${run.at(-1)?.number}` : `Compaction ${number}`;
    return { label, result, width: run.length };
  });
}

function bar({ label, result, width }: LaneStep): Markup {
  if (!result) return html`<span style="flex-grow:${width}"></span>`;
  const { outcome, verdict } = result;
  const look = html`class="${letterOf(outcome)}" style="flex-grow:${width}"`;
  return html`<span ${look} role="img" aria-label="${label}: ${outcome}">
    ${SIGNS[outcome]}${verdict === 'paraphrased' && ' reworded'}
  </span>`;
}
