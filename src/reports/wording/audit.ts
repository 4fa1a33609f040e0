// What every format says about an audit.

import { findingsOf } from '../../engine/audit/findings.js';
import type {
  AuditedLog,
  AuditedRule,
  AuditReport,
  AuditResult,
  Searched,
} from '../../engine/audit/report.js';
import type { RuleKind } from '../../rules/chat/chat-rules.js';
import { groupBy, runsOf } from '../../text/groups.js';
import { count, inert, list, number, quote, someOf } from '../../text/phrases.js';
import {
  compactedLogs,
  isInvariant,
  type Moment,
  momentsOf,
  shownRules,
} from './audit-timeline.js';
import { joinPresent, type Listing, present } from './joining.js';

export type Verdict = 'failed' | 'warning' | 'passed' | 'unchecked';

const FOUND_AS: Record<RuleKind, string> = {
  standing: 'found in the conversation',
  hold: 'a pending approval',
  review: 'a pending approval',
  request: 'a limit on the task in hand',
};

/** A quote is short already, and `quote` would cut it again. */
export const excerptOf = (evidence: string): string => `\`${evidence.replaceAll('`', '')}\``;

export function fateOf(result: AuditResult): string {
  const { outcome, unsure, verdict, evidence, reason, judge, restored } = result;
  if (restored) return 'restored by the guard';
  if (judge) return `reworded, and kept according to the judge ${judge.use}: ${quote(judge.quote)}`;
  const had = excerptOf(evidence ?? '');
  const because = reason ? ` (${reason})` : '';
  if (unsure) return `unknown, perhaps reworded: ${had}${because}`;
  if (outcome === 'unknown') return `unknown: ${reason}`;
  if (verdict === 'verbatim') return 'kept word for word';
  if (verdict === 'paraphrased') return `reworded: ${had}`;
  return evidence ? `lost, ${verdict}: ${had}${because}` : 'lost';
}

/** For a loss that has no quote to show: where the rule was looked for, and what came closest. */
export function searchFor(result: AuditResult, searched: Searched | undefined): string | undefined {
  const { outcome, evidence, nearest } = result;
  if (outcome !== 'lost' || evidence) return undefined;
  if (!searched) return 'The rule was not found in what the model had after the compaction.';
  const { summaryCharacters, otherTexts, otherCharacters } = searched;
  const places = present([
    summaryCharacters > 0 && `the summary (${count(summaryCharacters, 'character')})`,
    otherTexts > 0 && `${count(otherTexts, 'other text')} (${count(otherCharacters, 'character')})`,
  ]);
  if (places.length === 0) return 'The log shows no text that the model had after the compaction.';
  const search = `A search of ${list(places)} did not find the rule or a rewording of it.`;
  return joinPresent([search, nearest && `The nearest sentence is ${excerptOf(nearest)}`], ' ');
}

export function aboutCompaction(compaction: AuditedLog['compactions'][number]): string {
  const { restored } = compaction;
  const putBack =
    restored &&
    `the guard restored ${count(restored.messages, 'typed message')} (${count(restored.characters, 'character')})`;
  return joinPresent([tokensAround(compaction), putBack], ', ');
}

function tokensAround(compaction: AuditedLog['compactions'][number]): string {
  const { tokensBefore, tokensAfter } = compaction;
  if (tokensBefore === null) return '';
  if (tokensAfter === null) return `${number(tokensBefore)} tokens before`;
  return `${number(tokensBefore)} → ${number(tokensAfter)} tokens`;
}

export function originOf(rule: AuditedRule): string {
  const kind = isInvariant(rule) ? rule.severity : FOUND_AS[rule.kind ?? 'standing'];
  const given = rule.givenAt === null ? 'not given in this log' : `given at line ${rule.givenAt}`;
  const lifted = rule.liftedAt ? `ended at line ${rule.liftedAt}` : undefined;
  return joinPresent([joinPresent([kind, rule.waived && 'waived'], ', '), given, lifted], ' · ');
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

const MARKS = { preserved: '✓', lost: '✗', unknown: '?' };

/** Each log with its compactions, and then the rules that no finding is about. */
export function logListings(report: AuditReport): Listing[] {
  const found = findingsOf(report.logs);
  const entries = compactedLogs(report).flatMap((log): Listing['entries'] => [
    {
      name: log.file,
      about: log.agent,
      rows: log.compactions.map((one) => [
        `compaction ${one.number} at line ${one.line}`,
        aboutCompaction(one),
      ]),
    },
    ...shownRules(log)
      .filter((rule) => !found.some(({ file, id }) => file === log.file && id === rule.id))
      .map((rule) => ({
        name: rule.id,
        about: `${quote(rule.instruction)} · ${originOf(rule)}`,
        rows: stepsOf(momentsOf(log, rule)).map(({ label, moment }): [string, string] => [
          `${MARKS[moment.outcome]} ${label}`,
          fateOf(moment),
        ]),
      })),
  ]);
  return [{ title: 'What each log shows', entries }];
}

/** Over several logs, how often each invariant was kept. */
export function survivalOfInvariants({ logs }: AuditReport): string[] {
  const known = logs
    .flatMap((log) => log.rules.filter(isInvariant).flatMap((rule) => momentsOf(log, rule)))
    .filter(({ outcome }) => logs.length > 1 && outcome !== 'unknown');
  return groupBy(known, ({ id }) => id).map((moments) => {
    const kept = moments.filter(({ outcome }) => outcome === 'preserved').length;
    return inert(`${moments[0].id}: kept at ${kept} of ${count(moments.length, 'compaction')}`);
  });
}

/** For a page, which has room for the totals below it. */
export function auditHeadline(report: AuditReport): string {
  const leads = findingsOf(report.logs);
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

export function auditTotals(report: AuditReport): string {
  const { logs, compactions, preserved, lost, unknown } = report.summary;
  const { skippedLogs } = report;
  const known = preserved + lost;
  const percent = Math.floor((100 * preserved) / known);
  const contradictions = findingsOf(report.logs).filter(({ id }) => id === null).length;
  const nothingWasChecked = compactions > 0 && known + unknown + contradictions === 0;
  const sentences = [
    `${count(logs, 'log')}, ${count(compactions, 'compaction')}.`,
    known > 0 && `Rules survived ${preserved} of ${known} times (${percent}%).`,
    unknown > 0 && `${count(unknown, 'outcome is', 'outcomes are')} unknown.`,
    contradictions > 0 &&
      `${count(contradictions, 'sentence of a summary goes', 'sentences of a summary go')} against what was given.`,
    nothingWasChecked && whyNothingWasChecked(report),
    report.passed && lost > 0 && 'The losses only warn.',
    !nothingWasChecked && compactions > 0 && uncheckedInvariantsNote(report),
    unreadableLinesNote(report),
    skippedLogs && `Not understood, and so not checked: ${someOf(skippedLogs)}.`,
  ];
  return joinPresent(sentences, ' ');
}

/** Only an audit that has checked something, and has nothing to show, has passed. */
export function standingOf({ passed, summary, logs }: AuditReport): Verdict {
  if (!passed) return 'failed';
  if (findingsOf(logs).length > 0) return 'warning';
  return summary.preserved > 0 ? 'passed' : 'unchecked';
}

/** The invariants that no log gives before a compaction. */
function uncheckedInvariants({ logs }: AuditReport): string[] {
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
