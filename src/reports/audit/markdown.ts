import type { AuditedLog, AuditedRule, AuditReport } from '../../engine/audit/report.js';
import { place, quote } from '../../text/phrases.js';
import { code, prose, table } from '../markdown-text.js';
import { paragraphs } from '../wording/joining.js';
import {
  claimOf,
  type Lead,
  LOSS_ADVICE,
  leadsOf,
  otherRules,
  searchBehind,
  sectionsOf,
} from './findings.js';
import { compactedLogs, momentsOf } from './timeline.js';
import {
  auditTotals,
  fateOf,
  originOf,
  type Standing,
  standingOf,
  stepsOf,
  tokensAround,
} from './wording.js';

const ICONS: Record<Standing, string> = {
  failed: '❌',
  warning: '⚠️',
  passed: '✅',
  unchecked: '⚠️ Not checked.',
};

export function formatAuditMarkdown(report: AuditReport): string {
  const title = `### ${ICONS[standingOf(report)]} ${prose(auditTotals(report))}`;
  const leads = leadsOf(report);
  const findings = sectionsOf(leads).flatMap((section) => [
    `#### ${section.title}`,
    table(['Given', 'Origin', 'What happened', 'Where'], section.leads.map(leadRow)),
  ]);
  const advice = leads.some((lead) => lead.code === 'lost') ? [prose(LOSS_ADVICE)] : [];
  const logs = compactedLogs(report).flatMap((log) => [
    `#### ${code(log.file)} (${log.agent})`,
    compactionList(log),
    ...ruleTable(log, otherRules(log, leads)),
  ]);
  return paragraphs([title, ...findings, ...advice, ...logs]);
}

function leadRow(lead: Lead): string[] {
  const { log, rule, given, givenAt, compaction } = lead;
  const cells = rule
    ? ruleRow(log, rule)
    : [
        code(given),
        `given at line ${givenAt}`,
        `compaction ${compaction}: ${prose(claimOf(lead))}`,
      ];
  const search = searchBehind(lead);
  return [...cells, search ? `${code(place(lead))}<br>${prose(search)}` : code(place(lead))];
}

const compactionList = ({ compactions }: AuditedLog): string =>
  compactions
    .map((one) => `- Compaction ${one.number} at line ${one.line}. ${tokensAround(one)}`.trimEnd())
    .join('\n');

function ruleTable(log: AuditedLog, rules: AuditedRule[]): string[] {
  const rows = rules.map((rule) => ruleRow(log, rule));
  return rows.length > 0 ? [table(['Rule', 'Origin', 'Timeline'], rows)] : [];
}

function ruleRow(log: AuditedLog, rule: AuditedRule): string[] {
  const steps = stepsOf(momentsOf(log, rule));
  const timeline = steps.map(({ label, moment }) => `${label}: ${prose(fateOf(moment))}`);
  return [prose(quote(rule.instruction)), originOf(rule), timeline.join('<br>')];
}
