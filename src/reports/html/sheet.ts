import type { Report, Result, SuiteSummary } from '../../engine/report/report.js';
import { groupBy } from '../../text/groups.js';
import { byInvariant, type ResultGroup } from '../selection.js';

/** One suite as the page shows it: a row of results per invariant, the most urgent first. */
export interface Sheet {
  index: number;
  suite: SuiteSummary;
  rows: ResultGroup[];
}

export function sheetsOf({ suites, results }: Report): Sheet[] {
  const byFile = groupBy(results, ({ file }) => file);
  const resultsIn = new Map(byFile.map((group) => [group[0].file, group]));
  return suites.map((suite, index) => {
    const rows = byInvariant(resultsIn.get(suite.file) ?? []);
    return { index, suite, rows: rows.sort((a, b) => urgencyOf(b) - urgencyOf(a)) };
  });
}

function urgencyOf(row: Result[]): number {
  if (row.some(({ blocking }) => blocking)) return 2;
  return row.some(({ passed }) => !passed) ? 1 : 0;
}
