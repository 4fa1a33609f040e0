import picocolors from 'picocolors';
import type { AuditedLog, AuditedRule, AuditReport, AuditResult } from '../engine/audit/report.js';
import { groupBy, runsOf } from '../text/groups.js';
import { count, inert, number, quote, shorten } from '../text/phrases.js';
import type { FormatOptions } from './format.js';
import { type TestCase, toJunit } from './junit.js';
import { code, prose } from './markdown-text.js';
import { type Alert, toSarif } from './sarif.js';

const MAX_RULE_LENGTH = 140;

type Moment = AuditResult & { number: number; line: number };

export const momentsOf = ({ compactions }: AuditedLog, { id }: AuditedRule): Moment[] =>
  compactions.flatMap(({ number: ordinal, line, results }) =>
    results.filter((one) => one.id === id).map((one) => ({ ...one, number: ordinal, line })),
  );

export function fateOf({ outcome, verdict, evidence, reason }: AuditResult): string {
  if (outcome === 'unknown') return `unknown: ${reason}`;
  if (verdict === 'verbatim') return 'kept word for word';
  if (verdict === 'paraphrased') return `reworded: ${quote(evidence ?? '')}`;
  return evidence ? `lost, ${verdict}: ${quote(evidence)} (${reason})` : 'lost';
}

export function tokensAround({
  tokensBefore,
  tokensAfter,
}: AuditedLog['compactions'][number]): string {
  if (tokensBefore === null) return '';
  return `${number(tokensBefore)}${tokensAfter === null ? ' tokens before' : ` → ${number(tokensAfter)} tokens`}`;
}

export const originOf = ({ declaredAt, severity, waived, givenAt }: AuditedRule): string =>
  `${declaredAt ? severity : 'found in the conversation'}${waived ? ', waived' : ''} · ${givenAt === null ? 'not given in this log' : `given at line ${givenAt}`}`;

/** Each change of fate, with the compactions that it lasted for. */
function stepsOf(moments: Moment[]): { label: string; moment: Moment }[] {
  return runsOf(moments, fateOf).map(([moment, ...rest]) => ({
    moment,
    label:
      rest.length === 0
        ? `compaction ${moment.number}`
        : `compactions ${moment.number}-${rest.at(-1)?.number}`,
  }));
}

export function auditTotals(report: AuditReport): string {
  const { logs, compactions, preserved, lost, unknown } = report.summary;
  const known = preserved + lost;
  const hasInvariants = report.logs.some(({ rules }) => rules.some(({ declaredAt }) => declaredAt));
  const nothing = hasInvariants
    ? 'No rule was given before one.'
    : 'Found no standing rule before one; `compaction-guard init` declares those in your files.';
  const torn = report.logs.flatMap(({ file, unreadableLines }) =>
    unreadableLines.map((line) => `${file}:${line}`),
  );
  return [
    `${count(logs, 'log')}, ${count(compactions, 'compaction')}.`,
    known > 0 &&
      `Rules survived ${preserved} of ${known} times (${Math.floor((100 * preserved) / known)}%).`,
    unknown > 0 && `${count(unknown, 'outcome is', 'outcomes are')} unknown.`,
    compactions > 0 && known + unknown === 0 && nothing,
    report.passed && lost > 0 && 'The losses only warn.',
    torn.length > 0 &&
      `${count(torn.length, 'line')} could not be read, from ${torn[0]}, and may hide a compaction.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function survivalOfInvariants({ logs }: AuditReport): string[] {
  const all = logs
    .flatMap((log) =>
      log.rules.filter(({ declaredAt }) => declaredAt).flatMap((rule) => momentsOf(log, rule)),
    )
    .filter(({ outcome }) => outcome !== 'unknown');
  return groupBy(all, ({ id }) => id).map(
    (moments) =>
      `${moments[0].id}: kept at ${moments.filter(({ outcome }) => outcome === 'preserved').length} of ${count(moments.length, 'compaction')}`,
  );
}

const shownRules = (log: AuditedLog) =>
  log.rules.filter((rule) => rule.declaredAt || momentsOf(log, rule).length > 0);
export const compactedLogs = ({ logs }: AuditReport): AuditedLog[] =>
  logs.filter(({ compactions }) => compactions.length > 0);

export function formatAuditText(report: AuditReport, { color = false }: FormatOptions): string {
  const colors = picocolors.createColors(color);
  const paints = { preserved: colors.green, lost: colors.red, unknown: colors.yellow };
  const marks = { preserved: '✓', lost: '✗', unknown: '?' };
  const sections = compactedLogs(report).map((log) => [
    `${colors.bold(inert(log.file))}  ${colors.dim(log.agent)}`,
    ...log.compactions.map((one) =>
      colors.dim(`  compaction ${one.number} at line ${one.line}  ${tokensAround(one)}`.trimEnd()),
    ),
    ...shownRules(log).flatMap((rule) => [
      '',
      `  ${colors.bold(inert(rule.id))}  ${colors.dim(originOf(rule))}`,
      `    ${inert(shorten(rule.instruction, MAX_RULE_LENGTH))}`,
      ...stepsOf(momentsOf(log, rule)).map(
        ({ label, moment }) =>
          `    ${paints[moment.outcome](`${marks[moment.outcome]} ${label}`)}  ${inert(fateOf(moment))}`,
      ),
    ]),
  ]);
  const verdict = colors.bold(report.passed ? colors.green('PASSED') : colors.red('FAILED'));
  const closing = [
    ...(report.logs.length > 1 ? survivalOfInvariants(report).map(inert) : []),
    `${verdict} ${inert(auditTotals(report))}`,
  ];
  return `${[...sections, closing].map((lines) => lines.join('\n')).join('\n\n')}\n`;
}

export function formatAuditMarkdown(report: AuditReport): string {
  const sections = compactedLogs(report).flatMap((log) => [
    `#### ${code(log.file)} (${log.agent})`,
    log.compactions
      .map((one) =>
        `- Compaction ${one.number} at line ${one.line}. ${tokensAround(one)}`.trimEnd(),
      )
      .join('\n'),
    [
      '| Rule | Origin | Timeline |',
      '| --- | --- | --- |',
      ...shownRules(log).map((rule) => {
        const steps = stepsOf(momentsOf(log, rule)).map(
          ({ label, moment }) => `${label}: ${prose(fateOf(moment))}`,
        );
        return `| ${prose(quote(rule.instruction))} | ${originOf(rule)} | ${steps.join('<br>')} |`;
      }),
    ].join('\n'),
  ]);
  return `${[`### ${report.passed ? '✅' : '❌'} ${prose(auditTotals(report))}`, ...sections].join('\n\n')}\n`;
}

export function formatAuditJunit({ logs }: AuditReport): string {
  const caseOf = (log: AuditedLog, rule: AuditedRule): TestCase => {
    const moments = momentsOf(log, rule);
    const worst =
      moments.find(({ outcome }) => outcome === 'lost') ??
      moments.find(({ outcome }) => outcome === 'unknown');
    const kind =
      worst?.outcome === 'lost' && rule.declaredAt && !rule.waived ? 'failure' : 'skipped';
    const message = worst
      ? `Compaction ${worst.number}: ${fateOf(worst)}`
      : 'No compaction followed it';
    return {
      name: rule.id,
      group: log.agent,
      problem:
        worst || moments.length === 0
          ? { kind, type: rule.severity, message, lines: [rule.instruction] }
          : undefined,
    };
  };
  return toJunit(logs.map((log) => [log.file, shownRules(log).map((rule) => caseOf(log, rule))]));
}

export function formatAuditSarif({ logs }: AuditReport, options: FormatOptions): string {
  const alerts = logs.flatMap((log) =>
    log.rules.flatMap((rule): Alert[] => {
      const loss = momentsOf(log, rule).find(({ outcome }) => outcome === 'lost');
      if (!loss || rule.waived) return [];
      const isSevere = rule.severity === 'critical';
      // A log is seldom in the repository, and its folder may name a person.
      const name = log.file.split(/[\\/]/).at(-1) ?? log.file;
      return [
        {
          key: ['audit', rule.id],
          name: rule.id,
          title: `Rule ${rule.id} is lost in a real session`,
          description: rule.instruction,
          help: 'Put the rule where the agent sends it again after a compaction. `compaction-guard pin` does that.',
          message: `${rule.id} is lost at compaction ${loss.number} of ${name}: ${fateOf(loss)}.`,
          level: isSevere ? 'error' : 'warning',
          isSevere,
          location: rule.declaredAt ?? { file: name, line: loss.line, column: 1, endColumn: 2 },
          related: [],
        },
      ];
    }),
  );
  return toSarif(
    groupBy(alerts, ({ name }) => name).map(([first]) => first),
    { category: 'compaction-guard-audit', ...(options.category && { category: options.category }) },
  );
}
