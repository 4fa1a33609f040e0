import type { AuditReport } from '../../engine/audit/report.js';
import { uniqueBy } from '../../text/groups.js';
import { startOfLine } from '../../text/source.js';
import type { FormatOptions } from '../format.js';
import { type Alert, toSarif } from '../sarif-log.js';
import { claimOf, type Lead, leadsOf } from './findings.js';
import { excerptOf } from './wording.js';

const AUDIT_CATEGORY = 'compaction-guard-audit';
const HELP =
  'Put the rule where the agent sends it again after a compaction. ' +
  '`compaction-guard pin` does that.';
const CONTRADICTION_HELP =
  'Tell the agent which of the two holds, and check what it has done since.';

export function formatAuditSarif(report: AuditReport, { category }: FormatOptions): string {
  const alerts = leadsOf(report)
    .filter(({ rule }) => !rule?.waived)
    .map((lead) => (lead.id === null ? contradictionAlert(lead) : ruleAlert(lead, lead.id)));
  const distinct = uniqueBy(alerts, ({ key, instance }) => JSON.stringify([key, instance]));
  return toSarif(distinct, category || AUDIT_CATEGORY);
}

/** A log is seldom in the repository, and its folder may name a person. */
const logNameOf = ({ file }: Lead): string => file.split(/[\\/]/).at(-1) ?? file;

const placeInLog = (lead: Lead): Alert['location'] => startOfLine(logNameOf(lead), lead.line);

function ruleAlert(lead: Lead, id: string): Alert {
  const isLost = lead.code === 'lost';
  const isSevere = isLost && lead.severity === 'critical';
  const levelOfLoss = isSevere ? 'error' : 'warning';
  const claim = `${id} ${isLost ? 'is' : 'may be'} lost`;
  return {
    key: ['audit', id],
    name: id,
    title: `Rule ${claim} in a real session`,
    description: lead.given,
    code: lead.code,
    help: HELP,
    message: `${claim} at compaction ${lead.compaction} of ${logNameOf(lead)}: ${claimOf(lead)}.`,
    level: isLost ? levelOfLoss : 'note',
    isSevere,
    location: lead.rule?.declaredAt ?? placeInLog(lead),
    related: [],
  };
}

function contradictionAlert(lead: Lead): Alert {
  const { code, compaction, given, evidence } = lead;
  const title = 'A summary goes against what the agent was told';
  return {
    key: ['audit-summary', code],
    instance: [given, evidence ?? ''],
    name: code,
    title,
    description: title,
    code,
    help: CONTRADICTION_HELP,
    message: `At compaction ${compaction} of ${logNameOf(lead)}, ${claimOf(lead)}: ${excerptOf(given)}.`,
    level: 'warning',
    isSevere: false,
    location: placeInLog(lead),
    related: [],
  };
}
