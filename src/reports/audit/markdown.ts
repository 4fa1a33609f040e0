import type { AuditedLog, AuditReport } from '../../engine/audit/report.js';
import { quote } from '../../text/phrases.js';
import { code, prose, table } from '../markdown-text.js';
import { paragraphs } from '../wording/joining.js';
import { compactedLogs, momentsOf, shownRules } from './timeline.js';
import {
  auditTotals,
  fateOf,
  hasCheckedAnything,
  originOf,
  stepsOf,
  tokensAround,
} from './wording.js';

export function formatAuditMarkdown(report: AuditReport): string {
  const icon = hasCheckedAnything(report) ? '✅' : '⚠️ Not checked.';
  const title = `### ${report.passed ? icon : '❌'} ${prose(auditTotals(report))}`;
  const sections = compactedLogs(report).flatMap((log) => [
    `#### ${code(log.file)} (${log.agent})`,
    compactionList(log),
    ruleTable(log),
  ]);
  return paragraphs([title, ...sections]);
}

const compactionList = ({ compactions }: AuditedLog): string =>
  compactions
    .map((one) => `- Compaction ${one.number} at line ${one.line}. ${tokensAround(one)}`.trimEnd())
    .join('\n');

function ruleTable(log: AuditedLog): string {
  const rows = shownRules(log).map((rule) => {
    const steps = stepsOf(momentsOf(log, rule));
    const timeline = steps.map(({ label, moment }) => `${label}: ${prose(fateOf(moment))}`);
    return [prose(quote(rule.instruction)), originOf(rule), timeline.join('<br>')];
  });
  return table(['Rule', 'Origin', 'Timeline'], rows);
}
