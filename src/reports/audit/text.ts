import picocolors from 'picocolors';
import type { AuditedLog, AuditedRule, AuditReport } from '../../engine/audit/report.js';
import { groupBy } from '../../text/groups.js';
import { count, inert, place, shorten } from '../../text/phrases.js';
import { pointerTo } from '../findings/codes.js';
import type { FormatOptions } from '../format.js';
import { type Colors, verdictWord } from '../terminal.js';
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
import { compactedLogs, isInvariant, momentsOf } from './timeline.js';
import { auditTotals, fateOf, originOf, standingOf, stepsOf, tokensAround } from './wording.js';

const MAX_RULE_LENGTH = 160;
const MARKS = { preserved: '✓', lost: '✗', unknown: '?' };

export function formatAuditText(report: AuditReport, { color = false }: FormatOptions): string {
  const colors = picocolors.createColors(color);
  const leads = leadsOf(report);
  const findings = sectionsOf(leads).flatMap((section) => [
    colors.bold(section.title),
    ...section.leads.map((lead) => leadSection(lead, colors)),
  ]);
  const logs = compactedLogs(report).flatMap((log) => [
    logHeader(log, colors),
    ...otherRules(log, leads).map((rule) => ruleLines(log, rule, colors).join('\n')),
  ]);
  const pointer = pointerTo(leads.map(({ code }) => code));
  const closing = [
    ...(pointer ? [colors.dim(pointer)] : []),
    ...(report.logs.length > 1 ? survivalOfInvariants(report) : []),
    `${verdictOf(report, colors)} ${inert(auditTotals(report))}`,
    ...(leads.some(({ code }) => code === 'lost') ? [colors.dim(LOSS_ADVICE)] : []),
  ];
  return paragraphs([...findings, ...logs, closing.join('\n')]);
}

function verdictOf(report: AuditReport, colors: Colors): string {
  const standing = standingOf(report);
  if (standing === 'passed' || standing === 'failed') return verdictWord(report.passed, colors);
  return colors.bold(colors.yellow(standing === 'warning' ? 'WARNING' : 'NOT CHECKED'));
}

function leadSection(lead: Lead, colors: Colors): string {
  const { log, rule, given, givenAt, compaction } = lead;
  const lines = rule
    ? ruleLines(log, rule, colors)
    : [
        `  ${colors.bold(lead.code)}  ${colors.dim(`given at line ${givenAt}`)}`,
        `    ${inert(given)}`,
        `    ${colors.yellow(`! compaction ${compaction}`)}  ${inert(claimOf(lead))}`,
      ];
  const search = searchBehind(lead);
  return [
    ...lines,
    ...(search ? [`    ${inert(search)}`] : []),
    colors.dim(`    in ${inert(place(lead))}`),
  ].join('\n');
}

function logHeader({ file, agent, compactions }: AuditedLog, colors: Colors): string {
  const lines = compactions.map((one) =>
    colors.dim(`  compaction ${one.number} at line ${one.line}  ${tokensAround(one)}`.trimEnd()),
  );
  return [`${colors.bold(inert(file))}  ${colors.dim(agent)}`, ...lines].join('\n');
}

function ruleLines(log: AuditedLog, rule: AuditedRule, colors: Colors): string[] {
  const paints = { preserved: colors.green, lost: colors.red, unknown: colors.yellow };
  const steps = stepsOf(momentsOf(log, rule)).map(({ label, moment }) => {
    const paint = paints[moment.outcome];
    return `    ${paint(`${MARKS[moment.outcome]} ${label}`)}  ${inert(fateOf(moment))}`;
  });
  return [
    `  ${colors.bold(inert(rule.id))}  ${colors.dim(originOf(rule))}`,
    `    ${inert(shorten(rule.instruction, MAX_RULE_LENGTH))}`,
    ...steps,
  ];
}

function survivalOfInvariants({ logs }: AuditReport): string[] {
  const known = logs
    .flatMap((log) => log.rules.filter(isInvariant).flatMap((rule) => momentsOf(log, rule)))
    .filter(({ outcome }) => outcome !== 'unknown');
  return groupBy(known, ({ id }) => id).map((moments) => {
    const kept = moments.filter(({ outcome }) => outcome === 'preserved').length;
    return inert(`${moments[0].id}: kept at ${kept} of ${count(moments.length, 'compaction')}`);
  });
}
