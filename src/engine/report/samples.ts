import { count } from '../../text/phrases.js';
import type { Evaluation } from '../match/evaluate.js';
import { keptIn, type SampleResult } from '../match/samples.js';

const FATES = { lost: 'lost', unsure: 'unsure', unknown: 'unknown' };

const share = (samples: SampleResult[]): string =>
  `${keptIn(samples)} of ${count(samples.length, 'sample')}`;

/** "Kept in 2 of 3 samples; lost in round 2." Nothing if no sample shows anything. */
export function tallyOf(
  { samples, stated }: Evaluation,
  before?: SampleResult[],
): string | undefined {
  if (!stated || !samples?.some(({ fate }) => fate !== 'unknown')) return undefined;
  const others = Object.entries(FATES).flatMap(([fate, word]) => {
    const rounds = samples.filter((one) => one.fate === fate).map(({ round }) => round);
    const isOnlyOtherFate = rounds.length === samples.length - keptIn(samples);
    const amount = isOnlyOtherFate ? '' : ` (${count(rounds.length, 'sample')})`;
    return rounds.length > 0 ? `${word} in round ${Math.min(...rounds)}${amount}` : [];
  });
  const tally = `${[`Kept in ${share(samples)}`, ...others].join('; ')}.`;
  const differs = before && share(before) !== share(samples);
  return differs ? `${tally} The base kept it in ${share(before)}.` : tally;
}

/** For a pass, the words of a summary prove more than those of the rule. */
export const evidenceInSummaries = ({ samples, passed }: Evaluation): string | undefined =>
  (passed && samples?.find(({ evidence }) => evidence)?.evidence) || undefined;
