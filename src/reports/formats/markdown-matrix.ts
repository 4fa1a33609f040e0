import type { Report, Result } from '../../engine/report/report.js';
import { groupBy, runsOf, uniqueBy } from '../../text/groups.js';
import { list } from '../../text/phrases.js';
import { codeOfLoss } from '../finding/codes.js';
import { byInvariant } from '../selection.js';
import { modelledRelease } from '../wording/evidence.js';
import { joinPresent, withRemarks } from '../wording/joining.js';
import { shownOutcome, sizeRange } from '../wording/result.js';
import { code, plain, table } from './markdown-text.js';

/** Neighbouring sizes that agree share a column, and an invariant's strategies that agree share a row. */
export function matrix({ suites, results }: Report, maxRows: number): string {
  if (results.length === 0) return '';
  const sizes = [...new Set(suites.flatMap((suite) => suite.sizes))].sort((a, b) => b - a);
  const columns = runsOf(sizes, (size) => results.map((result) => cell(result, size)).join());
  const cellsOf = (result: Result) => columns.map(([size]) => cell(result, size));
  const rows = byInvariant(results).flatMap((row) => groupBy(row, (one) => cellsOf(one).join()));
  const isOneColumn = columns.length === 1 && sizes.length > 1;
  const header = [
    'Invariant',
    'Strategy',
    ...(isOneColumn ? ['Every size'] : columns.map(sizeRange)),
  ];
  const cells = rows.slice(0, maxRows).map((group) => {
    const [{ id, file }] = group;
    return [
      suites.length > 1 ? `${code(id)} ${plain(file)}` : code(id),
      group.map(({ strategy }) => plain(strategy)).join(', '),
      ...cellsOf(group[0]),
    ];
  });

  const strategies = uniqueBy(
    suites.flatMap((suite) => suite.strategies),
    ({ name }) => name,
  );
  const agents = strategies
    .filter(({ version }) => version)
    .slice(0, maxRows)
    .map((one) => withRemarks(one.name, [modelledRelease(one)]));
  return joinPresent(
    [
      table(header, cells),
      rows.length > maxRows && `…and ${rows.length - maxRows} more.`,
      agents.length > 0 && plain(`Modelled: ${list(agents)}.`),
    ],
    '\n\n',
  );
}

function cell(result: Result, size: number): string {
  const outcome = shownOutcome(
    result,
    result.sizes.find((one) => one.size === size)?.outcome ?? '',
  );
  if (outcome === 'preserved') return '✓';
  if (outcome !== 'lost') return outcome;
  const finding = codeOfLoss(result);
  return ['deleted', 'damaged', 'undelivered'].includes(finding) ? `**${finding}**` : '**lost**';
}
