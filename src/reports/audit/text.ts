import picocolors from 'picocolors';
import type { AuditedLog, AuditedRule, AuditReport } from '../../engine/audit/report.js';
import { groupBy } from '../../text/groups.js';
import { count, inert, shorten } from '../../text/phrases.js';
import type { FormatOptions } from '../format.js';
import { type Colors, verdictWord } from '../terminal.js';
import { paragraphs } from '../wording/joining.js';
import { compactedLogs, isInvariant, momentsOf, shownRules } from './timeline.js';
import {
  auditTotals,
  fateOf,
  hasCheckedAnything,
  originOf,
  stepsOf,
  tokensAround,
} from './wording.js';

const MAX_RULE_LENGTH = 140;
const MARKS = { preserved: '✓', lost: '✗', unknown: '?' };

export function formatAuditText(report: AuditReport, { color = false }: FormatOptions): string {
  const colors = picocolors.createColors(color);
  const sections = compactedLogs(report).flatMap((log) => [
    logHeader(log, colors),
    ...shownRules(log).map((rule) => ruleSection(log, rule, colors)),
  ]);
  const verdict = hasCheckedAnything(report)
    ? verdictWord(report.passed, colors)
    : colors.bold(colors.yellow('NOT CHECKED'));
  const closing = [
    ...(report.logs.length > 1 ? survivalOfInvariants(report) : []),
    `${verdict} ${inert(auditTotals(report))}`,
  ];
  return paragraphs([...sections, closing.join('\n')]);
}

function logHeader({ file, agent, compactions }: AuditedLog, colors: Colors): string {
  const lines = compactions.map((one) =>
    colors.dim(`  compaction ${one.number} at line ${one.line}  ${tokensAround(one)}`.trimEnd()),
  );
  return [`${colors.bold(inert(file))}  ${colors.dim(agent)}`, ...lines].join('\n');
}

function ruleSection(log: AuditedLog, rule: AuditedRule, colors: Colors): string {
  const paints = { preserved: colors.green, lost: colors.red, unknown: colors.yellow };
  const steps = stepsOf(momentsOf(log, rule)).map(({ label, moment }) => {
    const paint = paints[moment.outcome];
    return `    ${paint(`${MARKS[moment.outcome]} ${label}`)}  ${inert(fateOf(moment))}`;
  });
  return [
    `  ${colors.bold(inert(rule.id))}  ${colors.dim(originOf(rule))}`,
    `    ${inert(shorten(rule.instruction, MAX_RULE_LENGTH))}`,
    ...steps,
  ].join('\n');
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
