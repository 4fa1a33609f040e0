import { letterOf } from '../../engine/report/context-map.js';
import type { Result, SuiteSummary } from '../../engine/report/report.js';
import { inert, place } from '../../text/phrases.js';
import { byInvariant, notesOn, plantedNote, sizeOfLoss, statusOf, whyLost } from '../wording.js';

/** One suite as the page shows it: a row of results per invariant, the most urgent first. */
export interface Sheet {
  index: number;
  suite: SuiteSummary;
  rows: [Result, ...Result[]][];
}

const urgency = (row: Result[]): number =>
  row.some(({ blocking }) => blocking) ? 2 : Number(row.some(({ passed }) => !passed));

export const sheetOf = (suite: SuiteSummary, results: readonly Result[], index: number): Sheet => ({
  index,
  suite,
  rows: byInvariant(results).sort((a, b) => urgency(b) - urgency(a)),
});

export const lossLabel = (loss: Result): string =>
  loss.outcome === 'unknown'
    ? `unknown at compaction ${loss.compaction}`
    : `fails at ${sizeOfLoss(loss)}`;

/** What the page's script reads. Most texts recur, so each is stored once and named by its index. */
export function evidenceOf(sheets: Sheet[]) {
  const indexes = new Map<string, number>([['', 0]]);
  const store = (text: string | null | undefined): number => {
    const index = indexes.get(text ?? '') ?? indexes.size;
    indexes.set(text ?? '', index);
    return index;
  };
  const cellOf = (result: Result) => [
    Number(result.passed),
    result.position,
    store(
      (result.sizes.length > 0 ? result.sizes : [result])
        .map(({ outcome }) => letterOf(outcome))
        .join(''),
    ),
    store(result.passed ? 'holds' : `${lossLabel(result)} · ${statusOf(result)}`),
    store(result.evidence),
    store(result.fix),
    store(place(result.location)),
    store(notesOn(result).join(' ')),
    // A reason's first clause is mostly about the strategy, and its second about the rule.
    ...whyLost(result)
      .split(/(?<=; )/)
      .map(store),
  ];
  const suites = sheets.map(({ suite: { strategies, sizes }, rows }) => ({
    sizes,
    strategies: strategies.map(({ name, map }) => ({ name: inert(name), hasSizes: map !== null })),
    rules: rows.map((row) => {
      const [first] = row;
      const cells = strategies.map(({ name }) => row.find(({ strategy }) => strategy === name));
      return [
        store(first.id),
        store(first.instruction),
        store(
          [first.severity === 'warning' && 'warning', plantedNote(first)]
            .filter(Boolean)
            .join(', '),
        ),
        cells.map((result) => (result ? cellOf(result) : null)),
      ];
    }),
  }));
  return { suites, texts: [...indexes.keys()].map(inert) };
}
