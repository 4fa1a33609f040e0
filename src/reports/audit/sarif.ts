import type { AuditedLog, AuditedRule, AuditReport } from '../../engine/audit/report.js';
import { groupBy } from '../../text/groups.js';
import type { FormatOptions } from '../format.js';
import { type Alert, toSarif } from '../sarif-log.js';
import { momentsOf } from './timeline.js';
import { fateOf } from './wording.js';

const AUDIT_CATEGORY = 'compaction-guard-audit';
const HELP =
  'Put the rule where the agent sends it again after a compaction. ' +
  '`compaction-guard pin` does that.';

export function formatAuditSarif({ logs }: AuditReport, { category }: FormatOptions): string {
  const alerts = logs.flatMap((log) => log.rules.flatMap((rule) => alertOf(log, rule) ?? []));
  const onePerRule = groupBy(alerts, ({ name }) => name).map(([first]) => first);
  return toSarif(onePerRule, category || AUDIT_CATEGORY);
}

function alertOf(log: AuditedLog, rule: AuditedRule): Alert | undefined {
  const loss = momentsOf(log, rule).find(({ outcome }) => outcome === 'lost');
  if (!loss || rule.waived) return undefined;

  const isSevere = rule.severity === 'critical';
  // A log is seldom in the repository, and its folder may name a person.
  const logName = log.file.split(/[\\/]/).at(-1) ?? log.file;
  return {
    key: ['audit', rule.id],
    name: rule.id,
    title: `Rule ${rule.id} is lost in a real session`,
    description: rule.instruction,
    help: HELP,
    message: `${rule.id} is lost at compaction ${loss.number} of ${logName}: ${fateOf(loss)}.`,
    level: isSevere ? 'error' : 'warning',
    isSevere,
    location: rule.declaredAt ?? { file: logName, line: loss.line, column: 1, endColumn: 2 },
    related: [],
  };
}
