import type { Explanation } from '../../compaction/explanation.js';
import type { AppliedSettings, Headroom, View } from '../../compaction/run.js';
import { type Invariant, isWorse, type Outcome } from '../../config/invariant.js';
import type { Suite } from '../../config/suite.js';
import { type Assessment, roundScore } from '../../matching/assess.js';
import type { Judgement } from '../../matching/judge/judge.js';
import type { Match } from '../../matching/matcher.js';
import { isKept } from '../../matching/verdict.js';
import { countWhile, type Location, locate, type Span } from '../../text/source.js';
import type { Doubt } from './doubt.js';
import { explainLoss } from './explain-loss.js';
import { type SampleResult, samplesAt } from './samples.js';
import { type Cell, type Trial, worstOf } from './trial.js';

const EVERY_SIZE = Array.from({ length: 100 }, (_, index) => 100 - index);

/** What became of one invariant under one strategy. `Result` is its form in a report. */
export interface Evaluation {
  suite: Suite;
  invariant: Invariant;
  strategy: string;
  passed: boolean;
  /** False if the rule is missing or damaged where it is given, before any strategy acts. */
  stated: boolean;
  /** The worst over the sizes. Only a recorded log or a real summarizer gives `unknown`. */
  outcome: Outcome | 'unknown';
  /** What the matcher saw at `lostAt`, or else at the worst size. */
  assessment: Assessment;
  /** What the agent loads that speaks of the rule and says something else. */
  rivals?: Match[];
  meets?: Trial['meets'];
  /** Set unless the rule is preserved. */
  explanation?: Explanation;
  /** Set if it fails on a rewording that may well mean the same. */
  doubt?: Doubt;
  sizes: { size: number; outcome: Outcome | 'unknown'; score: number }[];
  /** For a real summarizer: each sample at `lostAt`, or else at the smallest size. */
  samples?: SampleResult[];
  /** The largest failing size. */
  lostAt?: number;
  round?: number;
  /** True if some call on the way has no recorded answer. */
  isUnrecorded?: boolean;
  /** For recorded logs: the compaction after which the rule was lost or unknown. */
  compaction?: number;
  holdsDownTo?: number;
  headroom?: Headroom;
  /** Set if a judge took a passage for the rule, at any size. */
  judgement?: Judgement;
  /** Committed settings without which the rule would not pass. */
  dependsOn?: AppliedSettings;
  /** The rule's own text, or the nearest thing to it. */
  span?: Span;
  /** The rule's own line, else the invariant's. */
  location: Location;
}

export function evaluate(suite: Suite, trial: Trial): Evaluation {
  const { invariant, strategy, run, span, withoutSettings } = trial;
  const cells = suite.sizes.map((size) => trial.cell(size));
  const loss = cells.find(({ outcome }) => isWorse(outcome, invariant.require));
  const worst = worstOf(cells);
  const shown = worst.isUnknown ? worst : (loss ?? worst);
  const hasSamples = run.viewsAt(Math.min(...suite.sizes)).some(({ sample }) => sample);
  const needsSettings = !loss && suite.sizes.some((size) => withoutSettings?.failsAt(size));
  return {
    suite,
    invariant,
    strategy,
    passed: !loss,
    stated: isKept(trial.origin.verdict),
    outcome: outcomeOf(worst),
    assessment: shown.assessment,
    rivals: trial.rivals,
    meets: trial.meets,
    explanation: shown.outcome === 'preserved' ? undefined : explainLoss(trial, shown),
    sizes: cells.map((cell) => ({
      size: cell.size,
      outcome: outcomeOf(cell),
      score: roundScore(cell.assessment.score),
    })),
    samples: hasSamples ? samplesAt(trial, loss?.size ?? Math.min(...suite.sizes)) : undefined,
    isUnrecorded: hasSamples && suite.sizes.some((size) => run.viewsAt(size).some(isUnrecorded)),
    lostAt: loss?.size,
    round: loss?.view.round,
    holdsDownTo: run.isMonotonic ? breakingPoint(trial) : undefined,
    headroom: loss ? undefined : headroomOf(trial),
    judgement: trial.ruling?.judgement,
    dependsOn: needsSettings ? run.trace?.settings : undefined,
    span,
    location: (span && locate(span)) ?? invariant.at,
  };
}

const isUnrecorded = ({ unknown }: View): boolean => unknown === 'everything';

const outcomeOf = ({ outcome, isUnknown }: Cell) => (isUnknown ? 'unknown' : outcome);

/** The smallest whole size that passes. */
const breakingPoint = (trial: Trial): number | undefined =>
  EVERY_SIZE[countWhile(EVERY_SIZE, (size) => !trial.failsAt(size)) - 1];

/** That of the safest copy. A copy that no limit threatens leaves nothing to report. */
function headroomOf({ run, deliveredCopies }: Trial): Headroom | undefined {
  let widest: Headroom | undefined;
  for (const { span } of deliveredCopies) {
    const room = run.trace?.headroomOf(span);
    if (!room) return undefined;
    if (!widest || room.amount > widest.amount) widest = room;
  }
  return widest && widest.amount >= 0 ? widest : undefined;
}
