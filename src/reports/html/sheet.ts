import type { Report, Result, SuiteSummary, TestChange } from '../../engine/report/report.js';
import { groupBy } from '../../text/groups.js';
import { byInvariant, needsDecision, type ResultGroup } from '../selection.js';
import { type Mark, marksOfRule } from './marks.js';
import { html, type Markup } from './markup.js';

/** One suite as the page shows it: a row of results per invariant, the most urgent first. */
export interface Sheet {
  index: number;
  suite: SuiteSummary;
  rows: ResultGroup[];
  /** Those of each row. */
  marks: Mark[][];
  /** By the invariant's id. */
  rowIndexes: Map<string, number>;
}

/** The suites are in the order of their most urgent rows. */
export function sheetsOf({ suites, results, changes }: Report): Sheet[] {
  const byFile = groupBy(results, ({ file }) => file);
  const resultsIn = new Map(byFile.map((group) => [group[0].file, group]));
  const changed = new Map(groupBy(changes, keyOf).map((group) => [keyOf(group[0]), group]));
  const changesOf = ([first]: Result[]) => (first && changed.get(keyOf(first))) ?? [];
  const mostUrgentFirst = (a: Result[], b: Result[]) =>
    urgencyOf(b, changesOf(b)) - urgencyOf(a, changesOf(a));
  const sheets = suites.map((suite) => {
    const rows = byInvariant(resultsIn.get(suite.file) ?? []);
    rows.sort(mostUrgentFirst);
    const marks = rows.map((row) => marksOfRule(row, changesOf(row)));
    return { suite, rows, marks, rowIndexes: new Map(rows.map(([{ id }], row) => [id, row])) };
  });
  return sheets
    .sort((a, b) => mostUrgentFirst(a.rows[0] ?? [], b.rows[0] ?? []))
    .map((sheet, index) => ({ ...sheet, index }));
}

const keyOf = ({ file, id }: Result | TestChange): string => `${file}\0${id}`;

function urgencyOf(row: Result[], changes: TestChange[]): number {
  if ([...row, ...changes].some(({ blocking }) => blocking)) return 4;
  if (row.some(needsDecision)) return 3;
  if (row.some(({ passed }) => !passed)) return 2;
  return row.some(({ change }) => change === 'fixed') ? 1 : 0;
}

/** The attributes of a button that opens the evidence of some results of one strategy. */
export function opens(results: readonly Result[], sheets: readonly Sheet[]): Markup {
  const [first] = results;
  const sheet = sheets.find(({ suite }) => suite.file === first?.file);
  const column = sheet?.suite.strategies.findIndex(({ name }) => name === first?.strategy);
  const rules = results.map(({ id }) => sheet?.rowIndexes.get(id)).join(' ');
  return html`data-suite="${sheet?.index}" data-column="${column}" data-rules="${rules}"`;
}
