// The matrix in a terminal: the rules that pass, and a total for each strategy.
import { smallestGated } from '../../config/suite.js';
import type { Report, Result, SuiteSummary } from '../../engine/report/report.js';
import { groupBy } from '../../text/groups.js';
import { inert, place } from '../../text/phrases.js';
import type { ResultGroup } from '../selection.js';
import { type Colors, diagnosticLine } from '../terminal.js';
import { modelledRelease } from '../wording/evidence.js';
import { joinPresent, present, withRemarks } from '../wording/joining.js';
import * as wording from '../wording/result.js';

const MAX_ID_COLUMN = 36;
const MAX_NAME_COLUMN = 24;

export const indented = (lines: string[]): string[] => lines.map((line) => `      ${inert(line)}`);

const widthOf = (names: string[], limit: number): number =>
  names.reduce((widest, { length }) => Math.max(widest, Math.min(limit, length)), 0);

export const matrixSections = (report: Report, colors: Colors): string[] =>
  report.suites.flatMap((suite) => {
    const results = report.results.filter((result) => result.file === suite.file);
    const passes = results.filter(({ passed }) => passed);
    const width = widthOf(
      passes.map(({ id }) => id),
      MAX_ID_COLUMN,
    );
    const groups = groupBy(passes, (one) =>
      JSON.stringify([one.id, stateOf(one), one.location, one.samples && one.strategy]),
    );
    return [
      [
        header(suite, colors),
        ...notesOf(suite, colors),
        ...groups.flatMap((group) => passLines(group, suite, width, colors)),
      ].join('\n'),
      strategyLines(suite, results, colors).join('\n'),
    ];
  });

/** Warnings are among the report's notices. */
const notesOf = ({ diagnostics }: Pick<SuiteSummary, 'diagnostics'>, colors: Colors): string[] =>
  diagnostics.filter(({ level }) => level === 'note').map((one) => diagnosticLine(one, colors));

function header(suite: SuiteSummary, colors: Colors): string {
  const { file, sizes, gate, strategies } = suite;
  const gatesEveryStrategy = gate.strategies.length === strategies.length;
  const gated = gatesEveryStrategy ? 'every strategy' : gate.strategies.join(', ');
  const downTo = gate.size > 1 ? `, down to ${smallestGated(suite)}%` : '';
  const scope = `sizes ${sizes.join(', ')} · gate: ${gated}${downTo}`;
  return `${colors.bold(inert(file))}  ${colors.dim(inert(scope))}`;
}

function stateOf({ outcome, holdsDownTo, sizes }: Result): string {
  const state = outcome === 'preserved' ? 'Preserved' : `Passes as ${outcome}`;
  if (holdsDownTo !== null) return withRemarks(state, [`holds down to ${holdsDownTo}%`]);
  const agrees = sizes.length > 1 && sizes.every((one) => one.outcome === outcome);
  return agrees ? `${state} at every size` : state;
}

function passLines(group: ResultGroup, suite: SuiteSummary, width: number, colors: Colors) {
  const [first] = group;
  const [budget] = present(
    group.map((one) => wording.budgetAt(one, one.sizes.at(-1)?.size ?? null)),
  );
  const facts = [
    wording.strategiesOf(group, suite),
    place(first.location),
    wording.plantedNote(first),
    ...new Set(group.map(wording.ampleHeadroom)),
    budget && `down to ${budget}`,
    wording.decidingScore(first),
  ];
  const about = colors.dim(inert(joinPresent(facts, ' · ')));
  const ofSamples = first.samples ? [first.reason, ...wording.sampleLines(first)] : [];
  return [
    `  ${colors.green('✓')} ${inert(first.id).padEnd(width)}  ${colors.green(stateOf(first))}  ${about}`,
    ...indented([...ofSamples, ...new Set(group.flatMap(wording.notesOn))]),
  ];
}

function strategyLines({ strategies, gate }: SuiteSummary, results: Result[], colors: Colors) {
  const width = widthOf(
    strategies.map(({ name }) => name),
    MAX_NAME_COLUMN,
  );
  return strategies.flatMap((summary) => {
    const { name, description } = summary;
    const own = results.filter(({ strategy }) => strategy === name);
    if (own.length === 0) return [];
    const passed = own.filter((result) => result.passed).length;
    const rate = `${passed}/${own.length} passed (${Math.floor((100 * passed) / own.length)}%)`;
    const model = withRemarks(description, [modelledRelease(summary)]);
    const about = joinPresent([!gate.strategies.includes(name) && 'not gated', model], ' · ');
    return [
      `${colors.bold(inert(name).padEnd(width))}  ${rate}  ${colors.dim(inert(about))}`,
      ...notesOf(summary, colors),
    ];
  });
}
