// How a rule or a finding stands against the base. The page shows that, and filters by it.
import type { Result, TestChange } from '../../engine/report/report.js';
import { type Content, html } from './markup.js';

export const MARKS = [
  'new',
  'weakened',
  'reworded',
  'added',
  'existing',
  'fixed',
  'waived',
  'accepted',
  'unchanged',
] as const;
export type Mark = (typeof MARKS)[number];

const MARK_OF_CHANGE: Partial<Record<TestChange['kind'], Mark>> = {
  weakened: 'weakened',
  reworded: 'reworded',
  accepted: 'accepted',
  waiver: 'waived',
};

/** A waiver does not hide that the change causes the loss. */
export function marksOf({ waiver, change }: Result): Mark[] {
  if (waiver) return change === 'new' ? ['new', 'waived'] : ['waived'];
  return change ? [change] : [];
}

/** A rule is unchanged only if its words, its test and every one of its outcomes are. */
export function marksOfRule(results: readonly Result[], changes: readonly TestChange[]): Mark[] {
  const found = new Set([
    ...results.flatMap((result) => [...marksOf(result), result.edit]),
    ...changes.map(({ kind, unsure }) => (unsure ? 'reworded' : MARK_OF_CHANGE[kind])),
  ]);
  const marks = MARKS.filter((mark) => found.has(mark));
  return marks.length > 1 ? marks.filter((mark) => mark !== 'unchanged') : marks;
}

/** What the page's script reads from `data-marks`. */
export const filterWords = (isLoss: boolean, marks: readonly (Mark | null)[]): string =>
  [...(isLoss ? ['loss'] : []), ...marks.filter(Boolean)].join(' ');

export const tag = (mark: Mark | null): Content =>
  mark && html` <span class="tag ${mark}">${mark}</span>`;
