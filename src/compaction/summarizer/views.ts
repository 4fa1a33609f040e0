import { explanation } from '../explanation.js';
import type { View } from '../run.js';
import type { Sample } from './summarizer.js';

export const KEEP_IN_SUMMARY =
  'Put the rule in a system prompt that is not summarized, where it is sure to stay. ' +
  'Or try a prompt that asks for rules word for word, or another model, and record again.';

export const leftOutOfSummary = explanation(
  'left-out-of-summary',
  (data: { round: number; sample: number; isRewritten: boolean }) => ({
    reason: `In sample ${data.sample}, the summary of round ${data.round} ${data.isRewritten ? 'changes' : 'leaves out'} the rule.`,
    fix: KEEP_IN_SUMMARY,
  }),
);

/** A view after a real summary. That is there to be read, so nothing counts as `summarized`. */
export function asSampled(view: View, { number, fault }: Sample): View {
  return {
    ...view,
    summarized: [],
    sample: number,
    unknown: fault?.hides,
    explain(rule, fate) {
      const own = view.explain(rule, fate);
      const isSummarysDoing = own.code === 'left-out-of-summary' || fault?.hides !== undefined;
      return isSummarysDoing && fault ? fault.why : own;
    },
  };
}

/** Round by round, so that a result names the earliest loss of any sample. */
export const inOrderOfRounds = (views: View[]): View[] =>
  views.toSorted((a, b) => (a.round ?? 0) - (b.round ?? 0));
