// What every format leads with.
import { findingsOf } from '../../engine/audit/findings.js';
import type {
  AuditedLog,
  AuditedRule,
  AuditFinding,
  AuditReport,
} from '../../engine/audit/report.js';
import { groupBy } from '../../text/groups.js';
import { momentsOf, shownRules } from './timeline.js';
import { excerptOf, fateOf, searchFor } from './wording.js';

/** A finding, with the log and the rule that it is about. */
export interface Lead extends AuditFinding {
  log: AuditedLog;
  rule?: AuditedRule;
}

const TITLES: Record<AuditFinding['code'], string> = {
  lost: 'Lost',
  'opposes-given': 'Contradicted by a summary',
  'skips-approval': 'Contradicted by a summary',
  unsure: 'Reworded; please confirm',
};

export const LOSS_ADVICE =
  'A rule that is only typed is left to the summarizer. Put one that should last in the ' +
  "agent's instruction file; `compaction-guard pin` does that for an invariant.";

export function leadsOf({ logs }: AuditReport): Lead[] {
  return findingsOf(logs).flatMap((finding) => {
    const log = logs.find(({ file }) => file === finding.file);
    return log ? { ...finding, log, rule: log.rules.find(({ id }) => id === finding.id) } : [];
  });
}

export const sectionsOf = (leads: Lead[]): { title: string; leads: Lead[] }[] =>
  groupBy(leads, ({ code }) => TITLES[code]).map((own) => ({
    title: TITLES[own[0].code],
    leads: own,
  }));

/** The rules of a log that no finding is about. */
export const otherRules = (log: AuditedLog, leads: Lead[]): AuditedRule[] =>
  shownRules(log).filter((rule) => !leads.some((lead) => lead.rule === rule));

/** What the compaction did, with the quote that shows it. */
export function claimOf({ code, log, rule, compaction, evidence }: Lead): string {
  const moment = rule && momentsOf(log, rule).find(({ number }) => number === compaction);
  if (moment) return fateOf(moment);
  const said = excerptOf(evidence ?? '');
  return code === 'skips-approval'
    ? `the summary leaves out that this is pending, and goes on with ${said}`
    : `the summary says ${said}, which nobody gave and which goes against this`;
}

/** For a loss with no quote: where the rule was looked for. */
export function searchBehind({ log, id, compaction }: Lead): string | undefined {
  const { results = [], searched } =
    log.compactions.find(({ number }) => number === compaction) ?? {};
  const result = results.find((one) => one.id === id);
  return result && searchFor(result, searched);
}

export const placeOf = ({ compaction, file, line }: Lead): string =>
  `compaction ${compaction} at ${file}:${line}`;
