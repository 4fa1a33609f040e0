// What every format says about an audit.
import type {
  AuditedLog,
  AuditedRule,
  AuditReport,
  AuditResult,
} from '../../engine/audit/report.js';
import { runsOf } from '../../text/groups.js';
import { count, number, quote, someOf } from '../../text/phrases.js';
import { joinPresent } from '../wording/joining.js';
import { isInvariant, type Moment, momentsOf } from './timeline.js';

export function fateOf({ outcome, verdict, evidence, reason, judge }: AuditResult): string {
  if (judge) return `reworded, and kept according to the judge ${judge.use}: ${quote(judge.quote)}`;
  if (outcome === 'unknown') return `unknown: ${reason}`;
  if (verdict === 'verbatim') return 'kept word for word';
  if (verdict === 'paraphrased') return `reworded: ${quote(evidence ?? '')}`;
  return evidence ? `lost, ${verdict}: ${quote(evidence)} (${reason})` : 'lost';
}

export function tokensAround(compaction: AuditedLog['compactions'][number]): string {
  const { tokensBefore, tokensAfter } = compaction;
  if (tokensBefore === null) return '';
  if (tokensAfter === null) return `${number(tokensBefore)} tokens before`;
  return `${number(tokensBefore)} → ${number(tokensAfter)} tokens`;
}

export function originOf(rule: AuditedRule): string {
  const kind = isInvariant(rule) ? rule.severity : 'found in the conversation';
  const given = rule.givenAt === null ? 'not given in this log' : `given at line ${rule.givenAt}`;
  return `${joinPresent([kind, rule.waived && 'waived'], ', ')} · ${given}`;
}

/** Each change of fate, with the compactions that it lasted for. */
export function stepsOf(moments: Moment[]): { label: string; moment: Moment }[] {
  return runsOf(moments, fateOf).map(([moment, ...rest]) => {
    const last = rest.at(-1);
    const label = last
      ? `compactions ${moment.number}-${last.number}`
      : `compaction ${moment.number}`;
    return { label, moment };
  });
}

export function auditTotals(report: AuditReport): string {
  const { logs, compactions, preserved, lost, unknown } = report.summary;
  const { skippedLogs } = report;
  const known = preserved + lost;
  const percent = Math.floor((100 * preserved) / known);
  const nothingWasChecked = compactions > 0 && known + unknown === 0;
  const sentences = [
    `${count(logs, 'log')}, ${count(compactions, 'compaction')}.`,
    known > 0 && `Rules survived ${preserved} of ${known} times (${percent}%).`,
    unknown > 0 && `${count(unknown, 'outcome is', 'outcomes are')} unknown.`,
    nothingWasChecked && whyNothingWasChecked(report),
    report.passed && lost > 0 && 'The losses only warn.',
    !nothingWasChecked && compactions > 0 && uncheckedInvariantsNote(report),
    unreadableLinesNote(report),
    skippedLogs && `Not understood, and so not checked: ${someOf(skippedLogs)}.`,
  ];
  return joinPresent(sentences, ' ');
}

/** False if no rule is known to have been kept or lost. Such an audit fails nothing, and shows nothing. */
export const hasCheckedAnything = ({ summary }: AuditReport): boolean =>
  summary.preserved + summary.lost > 0;

/** The invariants that no log gives before a compaction. */
export function uncheckedInvariants({ logs }: AuditReport): string[] {
  const wasGiven = (log: AuditedLog, rule: AuditedRule) =>
    momentsOf(log, rule).some(({ outcome }) => outcome !== 'unknown' || rule.givenAt !== null);
  const given = logs.flatMap((log) =>
    log.rules.filter((rule) => isInvariant(rule) && wasGiven(log, rule)),
  );
  const checked = new Set(given.map(({ id }) => id));
  const declared = logs.flatMap(({ rules }) => rules.filter(isInvariant).map(({ id }) => id));
  return [...new Set(declared)].filter((id) => !checked.has(id));
}

function uncheckedInvariantsNote(report: AuditReport): string | undefined {
  const ids = uncheckedInvariants(report).map(quote);
  if (ids.length === 0) return undefined;
  return `Not seen before any compaction, and so not checked: ${someOf(ids)}.`;
}

function whyNothingWasChecked({ logs }: AuditReport): string {
  const hasInvariants = logs.some(({ rules }) => rules.some(isInvariant));
  if (hasInvariants) return 'No rule was given before one.';
  return 'Found no standing rule before one; `compaction-guard init` declares those in your files.';
}

function unreadableLinesNote({ logs }: AuditReport): string | undefined {
  const places = logs.flatMap((log) => log.unreadableLines.map((line) => `${log.file}:${line}`));
  if (places.length === 0) return undefined;
  const lines = count(places.length, 'line');
  return `${lines} could not be read, from ${places[0]}, and may hide a compaction.`;
}
