import picocolors from 'picocolors';
import { smallestGated } from '../config/suite.js';
import type {
  Report,
  Result,
  StrategySummary,
  SuiteSummary,
  TestChange,
} from '../engine/report/report.js';
import { isGatedLoss } from '../engine/report/report.js';
import { groupBy } from '../text/groups.js';
import { inert, place } from '../text/phrases.js';
import type { FormatOptions } from './format.js';
import { agentSections, findingSections } from './scan/text.js';
import type { ResultGroup } from './selection.js';
import { notCheckedIn } from './selection.js';
import { type Colors, diagnosticLine, verdictWord } from './terminal.js';
import { describeChange, fixesForChanges } from './wording/change.js';
import { modelledRelease } from './wording/evidence.js';
import { headline, totals } from './wording/headline.js';
import { joinPresent, paragraphs, withRemarks } from './wording/joining.js';
import {
  ampleHeadroom,
  notesOn,
  plantedNote,
  sampleLines,
  sizeOfLoss,
  statusOf,
  whyLost,
} from './wording/result.js';
import { PLEASE_CONFIRM, rewordingLines } from './wording/rewording.js';

const MAX_ID_COLUMN = 36;
const DETAIL_INDENT = '      ';

export function formatText(report: Report, { color = false }: FormatOptions): string {
  const colors = picocolors.createColors(color);
  const sections = report.suites.flatMap((suite) => {
    const results = report.results.filter((result) => result.file === suite.file);
    const byStrategy = groupBy(results, ({ strategy }) => strategy);
    return [
      suiteHeader(suite, colors),
      ...byStrategy.map((group) => strategySection(suite, group, colors)),
    ];
  });
  const { scan, passed } = report;
  const scanned = scan ? [...agentSections(scan, colors), ...findingSections(scan, colors)] : [];
  const verdict = `${verdictWord(passed, colors)} ${inert(headline(report))}`;
  const closing = joinPresent([totals(report), verdict], '\n');
  const skipped = notCheckedIn(report).map((one) => diagnosticLine(one, colors));
  const comparison = comparisonSection(report, colors);
  return paragraphs([...sections, skipped.join('\n'), comparison, ...scanned, closing]);
}

function comparisonSection({ base, changes }: Report, colors: Colors): string | undefined {
  if (!base) return undefined;
  const lines = [
    colors.bold(base.commit ? `Compared with ${base.commit.slice(0, 12)}` : 'Not compared'),
    ...base.notices.map((message) => diagnosticLine({ level: 'warning', message }, colors)),
    ...changes.map((change) => changeLine(change, colors)),
    ...fixesForChanges(changes).map((fix) => DETAIL_INDENT + inert(fix)),
  ];
  return joinPresent(lines, '\n');
}

function changeLine(change: TestChange, colors: Colors): string {
  const mark = change.blocking ? colors.red('✗') : colors.yellow('!');
  const state = change.unsure && PLEASE_CONFIRM;
  const claim = inert(joinPresent([change.id, state, describeChange(change)], '  '));
  return [
    `  ${mark} ${claim}  ${colors.dim(inert(place(change.location)))}`,
    ...rewordingLines(change.rewording).map((line) => DETAIL_INDENT + inert(line)),
  ].join('\n');
}

function suiteHeader(suite: SuiteSummary, colors: Colors): string {
  const { file, sizes, gate, strategies, diagnostics } = suite;
  const gatesEveryStrategy = gate.strategies.length === strategies.length;
  const gated = gatesEveryStrategy ? 'every strategy' : gate.strategies.join(', ');
  const downTo = gate.size > 1 ? `, down to ${smallestGated(suite)}%` : '';
  const scope = `sizes ${sizes.join(', ')} · gate: ${gated}${downTo}`;
  return [
    `${colors.bold(inert(file))}  ${colors.dim(inert(scope))}`,
    ...diagnostics.map((one) => diagnosticLine(one, colors)),
  ].join('\n');
}

function strategySection(suite: SuiteSummary, results: ResultGroup, colors: Colors): string {
  const [{ strategy }] = results;
  const summary = suite.strategies.find(({ name }) => name === strategy) as StrategySummary;
  const gate = suite.gate.strategies.includes(strategy) ? '' : 'not gated · ';
  const about = gate + withRemarks(summary.description, [modelledRelease(summary)]);
  const idWidth = Math.min(MAX_ID_COLUMN, Math.max(...results.map(({ id }) => id.length)));
  const lines = results.flatMap((result, index) => [
    resultLine(result, idWidth, colors),
    ...details(result, results[index + 1]).map((line) => DETAIL_INDENT + inert(line)),
  ]);
  return [
    `${colors.bold(inert(strategy))}  ${passRate(results)}  ${colors.dim(inert(about))}`,
    ...summary.diagnostics.map((one) => diagnosticLine(one, colors)),
    ...lines,
  ].join('\n');
}

function passRate(results: Result[]): string {
  const passed = results.filter((result) => result.passed).length;
  return `${passed}/${results.length} passed (${Math.floor((100 * passed) / results.length)}%)`;
}

function resultLine(result: Result, idWidth: number, colors: Colors): string {
  const { mark, paint } = lookOf(result, colors);
  const { score, threshold } = result;
  const verdict = result.unsure ? 'unsure' : result.verdict;
  const facts = [
    !result.passed && statusOf(result),
    `${verdict}, score ${score.toFixed(2)}, threshold ${threshold.toFixed(2)}`,
    result.change === 'fixed' && 'fixed',
    place(result.location),
    plantedNote(result),
    ampleHeadroom(result),
  ];
  const id = inert(result.id).padEnd(idWidth);
  const about = colors.dim(inert(joinPresent(facts, ' · ')));
  return `  ${paint(mark)} ${id}  ${paint(stateOf(result))}  ${about}`;
}

function lookOf({ passed, blocking }: Result, colors: Colors) {
  if (passed) return { mark: '✓', paint: colors.green };
  if (blocking) return { mark: '✗', paint: colors.red };
  return { mark: '!', paint: colors.yellow };
}

function stateOf(result: Result): string {
  const { passed, outcome, holdsDownTo } = result;
  if (result.unsure) return PLEASE_CONFIRM;
  if (!passed) return outcome === 'unknown' ? 'Unknown' : `Lost at ${sizeOfLoss(result)}`;
  const state = outcome === 'preserved' ? 'Preserved' : `Passes as ${outcome}`;
  return withRemarks(state, [holdsDownTo !== null && `holds down to ${holdsDownTo}%`]);
}

/** Losses outside the gate get one line each, so that those inside stand out. */
function details(result: Result, next: Result | undefined): string[] {
  const wordings = rewordingLines(result.rewording);
  if (result.passed && result.samples)
    return [result.reason, ...sampleLines(result), ...notesOn(result)];
  if (!isGatedLoss(result)) {
    return result.outcome === 'unknown' ? [result.reason] : [...wordings, ...notesOn(result)];
  }
  const why = [whyLost(result), ...wordings, ...notesOn(result)];
  const nextHasSameFix = next !== undefined && isGatedLoss(next) && next.fix === result.fix;
  if (!result.fix || nextHasSameFix) return why;
  return [...why, `Fix: ${result.fix}`];
}
