import picocolors from 'picocolors';
import type { Diagnostic } from '../compaction/run.js';
import { isGatedLoss, smallestGated } from '../engine/gate/gate.js';
import type { Report, Result, StrategySummary, SuiteSummary } from '../engine/report/report.js';
import { groupBy } from '../text/groups.js';
import { inert, place } from '../text/phrases.js';
import { describeProblem } from '../text/user-error.js';
import type { FormatOptions } from './format.js';
import {
  describeChange,
  headline,
  notesOn,
  plantedNote,
  sizeOfLoss,
  statusOf,
  totals,
  WAIVE_CHANGE,
  whyLost,
} from './wording.js';

export type Colors = ReturnType<typeof picocolors.createColors>;

const MAX_ID_COLUMN = 36;

export function formatText(report: Report, { color = false }: FormatOptions): string {
  const colors = picocolors.createColors(color);
  const sections = report.suites.flatMap((suite) => {
    const results = report.results.filter((result) => result.file === suite.file);
    return [
      suiteHeader(suite, colors),
      ...groupBy(results, (one) => one.strategy).map((group) =>
        strategySection(suite, group, colors),
      ),
    ];
  });
  const status = report.passed ? colors.green('PASSED') : colors.red('FAILED');
  return `${[...sections, ...reviewSection(report, colors), `${totals(report)}\n${colors.bold(status)} ${headline(report)}`].join('\n\n')}\n`;
}

function reviewSection({ base, changes }: Report, colors: Colors): string[] {
  if (!base) return [];
  const lines = [
    colors.bold(base.commit ? `Compared with ${base.commit.slice(0, 12)}` : 'Not compared'),
    ...base.notices.map((message) => diagnosticLine({ level: 'warning', message }, colors)),
    ...changes.map(
      (change) =>
        `  ${change.blocking ? colors.red('✗') : colors.yellow('!')} ${inert(`${change.id}  ${describeChange(change)}`)}  ${colors.dim(inert(place(change.location)))}`,
    ),
    ...(changes.some(({ blocking }) => blocking) ? [`      ${WAIVE_CHANGE}`] : []),
  ];
  return [lines.join('\n')];
}

function suiteHeader(
  { file, sizes, gate, strategies, diagnostics }: SuiteSummary,
  colors: Colors,
): string {
  const gated =
    gate.strategies.length === strategies.length ? 'every strategy' : gate.strategies.join(', ');
  const scope = `sizes ${sizes.join(', ')} · gate: ${gated}${gate.size > 1 ? `, down to ${smallestGated({ sizes, gate })}%` : ''}`;
  return [
    `${colors.bold(inert(file))}  ${colors.dim(inert(scope))}`,
    ...diagnostics.map((one) => diagnosticLine(one, colors)),
  ].join('\n');
}

function strategySection(
  suite: SuiteSummary,
  results: [Result, ...Result[]],
  colors: Colors,
): string {
  const [{ strategy }] = results;
  const passed = results.filter((result) => result.passed).length;
  const rate = `${passed}/${results.length} passed (${Math.floor((100 * passed) / results.length)}%)`;
  const { description, version, diagnostics } = suite.strategies.find(
    ({ name }) => name === strategy,
  ) as StrategySummary;
  const gate = suite.gate.strategies.includes(strategy) ? '' : 'not gated · ';
  const width = Math.min(MAX_ID_COLUMN, Math.max(...results.map(({ id }) => id.length)));
  const lines = results.flatMap((result, index) => {
    const isLastWithFix =
      results[index + 1]?.fix !== result.fix || !isGatedLoss(results[index + 1] as Result);
    return [
      resultLine(result, width, colors),
      ...details(result, isLastWithFix).map((line) => `      ${inert(line)}`),
    ];
  });
  const about = colors.dim(inert(`${gate}${description}${version ? ` (${version})` : ''}`));
  return [
    `${colors.bold(inert(strategy))}  ${rate}  ${about}`,
    ...diagnostics.map((one) => diagnosticLine(one, colors)),
    ...lines,
  ].join('\n');
}

function resultLine(result: Result, width: number, colors: Colors): string {
  const paint = result.passed ? colors.green : result.blocking ? colors.red : colors.yellow;
  const held = result.outcome === 'preserved' ? 'Preserved' : `Passes as ${result.outcome}`;
  const state = result.passed
    ? `${held}${result.holdsDownTo === null ? '' : ` (holds down to ${result.holdsDownTo}%)`}`
    : result.outcome === 'unknown'
      ? 'Unknown'
      : `Lost at ${sizeOfLoss(result)}`;
  const facts = [
    !result.passed && statusOf(result),
    `${result.verdict}, score ${result.score.toFixed(2)}, threshold ${result.threshold.toFixed(2)}`,
    result.change === 'fixed' && 'fixed',
    place(result.location),
    plantedNote(result),
    !result.headroom?.low && result.headroom?.message,
  ];
  const mark = result.passed ? '✓' : result.blocking ? '✗' : '!';
  return `  ${paint(mark)} ${inert(result.id).padEnd(width)}  ${paint(state)}  ${colors.dim(inert(facts.filter(Boolean).join(' · ')))}`;
}

/** Losses outside the gate get one line each, so that those inside stand out. */
function details(result: Result, withFix: boolean): string[] {
  if (!isGatedLoss(result)) return result.outcome === 'unknown' ? [result.reason] : notesOn(result);
  return [whyLost(result), ...(withFix && result.fix ? [`Fix: ${result.fix}`] : [])];
}

export function diagnosticLine(diagnostic: Diagnostic, colors: Colors): string {
  const paint = diagnostic.level === 'warning' ? colors.yellow : colors.dim;
  return `  ${paint(`${diagnostic.level}:`)} ${inert(describeProblem(diagnostic))}`;
}
