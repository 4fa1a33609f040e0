// How a rule or a finding stands against the base. The page shows that, and filters by it.
import type { Result } from '../../engine/report/report.js';
import { type Content, html } from './markup.js';

export const MARKS = ['new', 'existing', 'fixed', 'waived', 'accepted', 'unchanged'] as const;
export type Mark = (typeof MARKS)[number];

export const markOf = ({ waiver, change }: Result): Mark | null => (waiver ? 'waived' : change);

/** A rule is unchanged only if it is so under every strategy. */
export function marksOfRule(results: readonly Result[]): Mark[] {
  const marks = MARKS.filter((mark) => results.some((result) => markOf(result) === mark));
  return marks.length > 1 ? marks.filter((mark) => mark !== 'unchanged') : marks;
}

/** What the page's script reads from `data-marks`. */
export const filterWords = (isLoss: boolean, marks: readonly (Mark | null)[]): string =>
  [...(isLoss ? ['loss'] : []), ...marks.filter(Boolean)].join(' ');

export const tag = (mark: Mark | null): Content =>
  mark && html` <span class="tag ${mark}">${mark}</span>`;
