import type { AuditReport } from '../../engine/audit/report.js';
import { count } from '../../text/phrases.js';
import {
  claimOf,
  type Lead,
  LOSS_ADVICE,
  leadsOf,
  placeOf,
  sectionsOf,
} from '../audit/findings.js';
import { compactedLogs } from '../audit/timeline.js';
import {
  auditTotals,
  originOf,
  searchFor,
  standingOf,
  uncheckedInvariants,
} from '../audit/wording.js';
import { capitalised } from '../wording/result.js';
import { timelines } from './audit-timeline.js';
import { type Card, section } from './cards.js';
import { entries } from './entries.js';
import { filterBar } from './filter.js';
import { filterWords } from './marks.js';
import { dotted, html, prose, quoted, usersText } from './markup.js';
import { page } from './page.js';

const MAX_UNFOLDED = 50;

export function formatAuditHtml(report: AuditReport): string {
  const logs = compactedLogs(report);
  const leads = leadsOf(report);
  const banner = {
    passed: report.passed,
    isUnchecked: standingOf(report) === 'unchecked',
    hasWarnings: standingOf(report) === 'warning',
    headline: headlineOf(report, leads),
    detail: auditTotals(report),
  };
  const firstLoss = leads.find(({ code }) => code === 'lost');
  // Every loss has the same fix, so it is said once.
  const cardOf = (lead: Lead) => ({
    ...leadCard(lead),
    fix: lead === firstLoss ? LOSS_ADVICE : null,
  });
  return page(banner, [
    logs.flatMap(({ rules }) => rules).length > 1 && filterBar([]),
    sectionsOf(leads).map((own) => section(own.title, own.leads.map(cardOf), MAX_UNFOLDED)),
    timelines(logs),
    entries(leads.map(({ code }) => code)),
  ]);
}

function leadCard(lead: Lead): Card {
  const { log, id, rule, given, givenAt, code, severity } = lead;
  const isCritical = code === 'lost' && severity === 'critical';
  const about = [rule ? originOf(rule) : `given at line ${givenAt}`, usersText(placeOf(lead))];
  const compaction = log.compactions.find(({ number }) => number === lead.compaction);
  const result = compaction?.results.find((one) => one.id === id);
  const search = result && searchFor(result, compaction?.searched);
  const name = rule?.declaredAt && html`<b dir="auto">${id}</b> `;
  return {
    lines: [
      html`${name}<b>${quoted(given)}</b> <small>${dotted(about)}</small>`,
      prose(search ?? capitalised(claimOf(lead))),
    ],
    code,
    blocks: isCritical,
    marks: filterWords(code === 'lost', []),
  };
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
