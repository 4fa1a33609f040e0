import { type Invariant, isWorse } from '../config/invariant.js';
import type { Suite } from '../config/suite.js';
import { preservationOf, roundScore } from '../matching/judge.js';
import { matcherOf } from '../matching/registry.js';
import { countWhile, locate } from '../text/source.js';
import { explainLoss } from './explanation.js';
import type { Result } from './report.js';
import { type Cell, type Trial, worstOf } from './trial.js';

const EVERY_SIZE = Array.from({ length: 100 }, (_, index) => 100 - index);

/** One invariant under one strategy, at every size. Whether it blocks is decided later. */
export function evaluate(suite: Suite, invariant: Invariant, strategy: string, trial: Trial): Result {
  const fails = (cell: Cell) => isWorse(cell.outcome, invariant.require);
  const cells = suite.sizes.map((size) => trial.cell(invariant, size));
  const loss = cells.find(fails);
  const worst = worstOf(cells);
  const shown = loss ?? worst;
  const { verdict, score, evidence, difference } = preservationOf(shown.judgement);
  const origin = trial.origin(invariant);
  const ownLine = origin.span && origin.verdict !== 'missing' ? locate(origin.span) : undefined;
  const passingSizes = trial.run.isMonotonic
    ? countWhile(EVERY_SIZE, (size) => !fails(trial.cell(invariant, size)))
    : 0;

  return {
    file: suite.file,
    id: invariant.id,
    instruction: invariant.instruction,
    severity: invariant.severity,
    match: invariant.match,
    given: invariant.given,
    require: invariant.require,
    strategy,
    passed: !loss,
    gated: suite.gate.strategies.includes(strategy) && (loss?.size ?? 100) >= suite.gate.size,
    blocking: false,
    outcome: worst.outcome,
    lostAt: loss?.size ?? null,
    holdsDownTo: EVERY_SIZE[passingSizes - 1] ?? null,
    verdict,
    score,
    threshold: matcherOf(invariant).thresholdOf(invariant),
    evidence,
    difference,
    ...(shown.outcome === 'preserved'
      ? { reason: 'The model receives the rule at every size.', fix: null }
      : explainLoss(invariant, trial, shown)),
    location: ownLine ?? invariant.at,
    declaredAt: invariant.at,
    sizes: cells.map(({ size, outcome, judgement }) => ({ size, outcome, score: roundScore(judgement.score) })),
  };
}
