import type {
  AuditedLog,
  AuditedRule,
  AuditReport,
  AuditResult,
} from '../../engine/audit/report.js';
import { letterOf } from '../../engine/report/context-map.js';
import { runsOf } from '../../text/groups.js';
import { count, place, shorten } from '../../text/phrases.js';
import { auditTotals, compactedLogs, fateOf, originOf, tokensAround } from '../audit.js';
import { html, type Markup, prose } from './markup.js';
import { legend, page, SIGNS } from './page.js';

const MAX_RULE_LENGTH = 100;
/** More columns than this are too narrow for anything but their number. */
const MAX_DETAILED_COLUMNS = 5;
const MAX_NUMBERED_COLUMNS = 20;

/** A rule at one compaction. It has no result before it is given. */
interface Moment {
  number: number;
  result: AuditResult | undefined;
}

export function formatAuditHtml(report: AuditReport): string {
  const logs = compactedLogs(report);
  return page(
    { passed: report.passed, headline: headlineOf(report), detail: auditTotals(report) },
    [
      logs.length > 0 &&
        legend([
          ['preserved', 'kept'],
          ['lost', 'lost'],
          ['unknown', 'unknown: the log does not show it'],
        ]),
      logs.map(timeline),
    ],
  );
}

function headlineOf({ logs, summary, passed }: AuditReport): string {
  const results = logs.flatMap(({ compactions }) => compactions.flatMap((one) => one.results));
  const lost = new Set(
    results.filter(({ outcome }) => outcome === 'lost').map(({ instruction }) => instruction),
  ).size;
  if (lost > 0)
    return `${count(lost, 'rule was', 'rules were')} lost in a compaction${passed ? '; nothing blocks' : ''}`;
  if (summary.compactions === 0) return 'No log has a compaction';
  return summary.preserved > 0 && summary.unknown === 0
    ? 'Every rule survived'
    : 'No rule is known to be lost';
}

function timeline({ file, agent, rules, compactions }: AuditedLog): Markup {
  const byId = compactions.map(({ number, results }) => ({
    number,
    results: new Map(results.map((one) => [one.id, one])),
  }));
  const lanes = rules
    .map((rule) => ({
      rule,
      moments: byId.map(({ number, results }) => ({ number, result: results.get(rule.id) })),
    }))
    .filter(({ rule, moments }) => rule.declaredAt || moments.some(({ result }) => result));
  const isLost = ({ moments }: { moments: Moment[] }) =>
    Number(moments.some(({ result }) => result?.outcome === 'lost'));
  const isDetailed = compactions.length <= MAX_DETAILED_COLUMNS;
  const every = Math.ceil(compactions.length / MAX_NUMBERED_COLUMNS);
  const columns = compactions.flatMap((one, index) => {
    const details = html`<br>line ${one.line}<br>${tokensAround(one)}`;
    const width = Math.min(every, compactions.length - index);
    return index % every > 0
      ? []
      : html`<span style="flex-grow:${width}" title="Line ${one.line}. ${tokensAround(one)}">
          <b>${isDetailed && 'Compaction '}${one.number}</b>${isDetailed && details}
        </span>`;
  });
  return html`<section class="timeline">
    <h2>${file} <small>${agent} · ${count(compactions.length, 'compaction')}</small></h2>
    <div class="lane quiet"><span>Open a rule for its evidence.</span><span class="track">${columns}</span></div>
    ${lanes.sort((a, b) => isLost(b) - isLost(a)).map(({ rule, moments }) => lane(rule, moments))}
  </section>`;
}

function lane(rule: AuditedRule, moments: Moment[]): Markup {
  const steps = runsOf(moments, ({ result }) => (result ? fateOf(result) : '')).map((run) => {
    const [{ number, result }] = run;
    const label =
      run.length > 1 ? `Compactions ${number}-${run.at(-1)?.number}` : `Compaction ${number}`;
    return { label, result, width: run.length };
  });
  const bars = steps.map(({ label, result, width }) => {
    if (!result) return html`<span style="flex-grow:${width}"></span>`;
    const { outcome } = result;
    return html`<span class="${letterOf(outcome)}" style="flex-grow:${width}" role="img" aria-label="${label}: ${outcome}">
      ${SIGNS[outcome]}${result.verdict === 'paraphrased' && ' reworded'}
    </span>`;
  });
  const title = rule.declaredAt
    ? html`<b>${rule.id}</b>`
    : shorten(rule.instruction, MAX_RULE_LENGTH);
  return html`<details>
    <summary class="lane"><span>${title}<br><small>${originOf(rule)}</small></span><span class="track">${bars}</span></summary>
    <ul>
      <li><q>${rule.instruction}</q> <small>${rule.declaredAt && place(rule.declaredAt)}</small></li>
      ${steps.map(({ label, result }) => result && html`<li>${label}: ${prose(fateOf(result))}</li>`)}
    </ul>
  </details>`;
}
