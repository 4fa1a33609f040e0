import { isWorse } from '../../config/invariant.js';
import { evidenceOf } from '../../matching/assess.js';
import { groupBy } from '../../text/groups.js';
import { type Cell, type Trial, worstOf } from './trial.js';

/** What one way through the rounds of a real summarizer did to a rule. */
export interface SampleResult {
  fate: 'kept' | 'lost' | 'unsure' | 'unknown';
  /** The round that decides: the first that fails, or else the last. */
  round: number;
  /** That round's own sentence for the rule, if its summary has one. */
  evidence: string | null;
}

/** Nothing, for a strategy or size that has no real summaries. */
export function samplesAt(trial: Trial, size: number): SampleResult[] | undefined {
  const cells = trial.cellsAt(size).filter(({ view }) => view.sample !== undefined);
  if (cells.length === 0) return undefined;
  return groupBy(cells, ({ view }) => String(view.sample)).map((ofSample) => {
    const worst = worstOf(ofSample);
    const isKept = !isWorse(worst.outcome, trial.invariant.require);
    const { view, assessment } = isKept ? (ofSample.at(-1) as Cell) : worst;
    const isInSummary = assessment.span?.source.origin === 'compacted';
    return {
      fate: isKept ? 'kept' : fateOfLoss(worst),
      round: view.round ?? 0,
      evidence: isInSummary && assessment.verdict !== 'missing' ? evidenceOf(assessment) : null,
    };
  });
}

function fateOfLoss({ isUnknown, isUnsureSummary }: Cell): SampleResult['fate'] {
  if (isUnknown) return 'unknown';
  return isUnsureSummary ? 'unsure' : 'lost';
}

export const keptIn = (samples: SampleResult[]): number =>
  samples.filter(({ fate }) => fate === 'kept').length;
