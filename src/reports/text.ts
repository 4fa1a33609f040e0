import picocolors from 'picocolors';
import { smallestGated } from '../config/suite.js';
import type { Report, Result, SuiteSummary, TestChange } from '../engine/report/report.js';
import { inert, place } from '../text/phrases.js';
import { pointerTo } from './findings/codes.js';
import type { FormatOptions } from './format.js';
import { agentSections, findingSections } from './scan/text.js';
import { notCheckedIn, openCodesIn } from './selection.js';
import { type Colors, diagnosticLine, verdictWord } from './terminal.js';
import { DETAIL_INDENT, resultSections } from './text-results.js';
import { describeChange, fixesForChanges } from './wording/change.js';
import { modelledRelease } from './wording/evidence.js';
import { headline, totals } from './wording/headline.js';
import { joinPresent, paragraphs, withRemarks } from './wording/joining.js';
import { PLEASE_CONFIRM, rewordingLines } from './wording/rewording.js';

const MAX_NAME_COLUMN = 24;

export function formatText(report: Report, { color = false }: FormatOptions): string {
  const colors = picocolors.createColors(color);
  const sections = report.suites.flatMap((suite) => {
    const results = report.results.filter((result) => result.file === suite.file);
    return [
      suiteHeader(suite, colors),
      ...resultSections(suite, results, colors),
      strategyLines(suite, results, colors).join('\n'),
    ];
  });
  const { scan, passed } = report;
  const scanned = scan ? [...agentSections(scan, colors), ...findingSections(scan, colors)] : [];
  const verdict = `${verdictWord(passed, colors)} ${inert(headline(report))}`;
  const pointer = pointerTo(openCodesIn(report));
  const closing = joinPresent([pointer && colors.dim(pointer), totals(report), verdict], '\n');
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

function strategyLines(
  { strategies, gate }: SuiteSummary,
  results: Result[],
  colors: Colors,
): string[] {
  const width = Math.max(...strategies.map(({ name }) => Math.min(MAX_NAME_COLUMN, name.length)));
  return strategies.flatMap((summary) => {
    const { name, description, diagnostics } = summary;
    const own = results.filter(({ strategy }) => strategy === name);
    if (own.length === 0) return [];
    const about = joinPresent(
      [
        !gate.strategies.includes(name) && 'not gated',
        withRemarks(description, [modelledRelease(summary)]),
      ],
      ' · ',
    );
    return [
      `${colors.bold(inert(name).padEnd(width))}  ${passRate(own)}  ${colors.dim(inert(about))}`,
      ...diagnostics.map((one) => diagnosticLine(one, colors)),
    ];
  });
}

function passRate(results: Result[]): string {
  const passed = results.filter((result) => result.passed).length;
  return `${passed}/${results.length} passed (${Math.floor((100 * passed) / results.length)}%)`;
}
