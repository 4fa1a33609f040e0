// The findings of an audit.
import { findingsOf } from '../../engine/audit/findings.js';
import type { AuditedLog, AuditFinding, AuditReport } from '../../engine/audit/report.js';
import { failsOn } from '../../engine/gate/gate.js';
import type { FailOn } from '../../engine/report/report.js';
import { place } from '../../text/phrases.js';
import { startOfLine } from '../../text/source.js';
import { excerptOf, fateOf, originOf, searchFor, stepsOf } from '../wording/audit.js';
import { momentsOf } from '../wording/audit-timeline.js';
import { present } from '../wording/joining.js';
import { PLEASE_CONFIRM } from '../wording/rewording.js';
import { ENTRIES } from './entries.js';
import type { Finding } from './finding.js';

const FILE_ADVICE =
  'The agent did not send its file again, or not all of it. Move the rule to the top of the ' +
  'instruction file at the root, and run `compaction-guard check` to see what each agent gets.';
const TYPED_ADVICE =
  '`compaction-guard protect --write` puts a typed rule back after each compaction. ' +
  "One that holds in every session belongs in the agent's instruction file.";

export const findingsOfAudit = ({ logs, failOn }: AuditReport): Finding[] =>
  findingsOf(logs).map((one) =>
    findingOf(one, logs.find(({ file }) => file === one.file) as AuditedLog, failOn),
  );

/** Those of one log, each with what names it there. */
export const findingsOfLog = (log: AuditedLog) =>
  findingsOf([log]).map((one) => ({
    finding: findingOf(one, log),
    rule: log.rules.find(({ id }) => id === one.id),
    name: one.id ?? `${one.code} (line ${one.givenAt}, compaction ${one.compaction})`,
    severity: one.severity,
  }));

/** A log is seldom in the repository, and its folder may name a person. */
const nameOf = (file: string): string => file.split(/[\\/]/).at(-1) ?? file;

function findingOf(found: AuditFinding, log: AuditedLog, failOn: FailOn = 'critical'): Finding {
  const { code, id, given, givenAt, evidence, compaction, severity } = found;
  const rule = log.rules.find((one) => one.id === id);
  const at = rule?.declaredAt ?? startOfLine(nameOf(log.file), found.line);
  const when = `compaction ${compaction} of ${nameOf(log.file)}`;
  const common = {
    code,
    releasedCode: code,
    standing: 'news' as const,
    facts: [rule ? originOf(rule) : `given at line ${givenAt}`, `in ${place(found)}`],
    locations: { subject: at },
    affected: [excerptOf(given)],
    wordings: null,
    change: null,
  };

  if (!rule) {
    const { title, fix } = ENTRIES[code];
    const said = excerptOf(evidence ?? '');
    const instance = [given, evidence ?? ''];
    return {
      ...common,
      level: 'warning',
      subject: `compaction ${compaction}`,
      state: 'against what was given',
      title,
      claim: `At ${when}, a summary goes against ${excerptOf(given)}`,
      reason:
        code === 'skips-approval'
          ? `The summary leaves out that this is pending, and goes on with ${said}.`
          : `The summary says ${said}, which nobody gave and which goes against this.`,
      notes: [],
      fix,
      alert: { key: ['audit-summary', code], instance, name: code, description: title, help: fix },
    };
  }

  const moments = momentsOf(log, rule);
  const moment = moments.find(({ number }) => number === compaction);
  const { searched } = log.compactions.find(({ number }) => number === compaction) ?? {};
  const steps = stepsOf(moments).map((step) => `${step.label}: ${fateOf(step.moment)}`);
  const search = moment && searchFor(moment, searched);
  const isOneOfSeveral = moments.filter(({ outcome }) => outcome === 'lost').length > 1;
  const advice = rule.inFile ? FILE_ADVICE : TYPED_ADVICE;
  const isLost = code === 'lost';
  const isSevere = isLost && severity === 'critical';
  const blocks = isLost && !rule.waived && failsOn(failOn, severity);
  const level = isLost ? 'warning' : 'note';
  const claim = `${id} ${isLost ? 'is' : 'may be'} lost`;
  const alert = { key: ['audit', rule.id], name: rule.id, description: given, isSevere };
  return {
    ...common,
    level: blocks ? 'error' : level,
    subject: rule.id,
    state: isLost ? 'lost' : PLEASE_CONFIRM,
    title: `Rule ${claim} in a real session`,
    claim: `${claim} at ${when}`,
    reason: `At ${steps.join('; at ')}.`,
    notes: present([search && isOneOfSeveral ? `Compaction ${compaction}: ${search}` : search]),
    fix: isLost ? advice : null,
    alert: rule.waived ? undefined : { ...alert, help: advice },
  };
}
