import { type Invariant, isWorse } from '../../config/invariant.js';
import type { Suite } from '../../config/suite.js';
import { preservationOf, roundScore } from '../../matching/assess.js';
import { matcherOf } from '../../matching/registry.js';
import { isKept } from '../../matching/verdict.js';
import { countWhile, locate } from '../../text/source.js';
import type { Result } from '../report/report.js';
import { explainLoss } from './explanation.js';
import { type Cell, type Trial, worstOf } from './trial.js';

const EVERY_SIZE = Array.from({ length: 100 }, (_, index) => 100 - index);
const LOW_HEADROOM = 0.1;

/** One invariant under one strategy, at every size. Whether it blocks is decided later. */
export function evaluate(
  suite: Suite,
  invariant: Invariant,
  strategy: string,
  trial: Trial,
): Result {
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
  const explanation =
    shown.outcome === 'preserved' ? undefined : explainLoss(invariant, trial, shown);
  const settings = loss ? undefined : trial.run.trace?.settings;
  const needsSettings =
    settings && suite.sizes.some((size) => fails(trial.withoutSettings().cell(invariant, size)));

  return {
    ...resultFor(suite, invariant, strategy),
    passed: !loss,
    gated: suite.gate.strategies.includes(strategy) && (loss?.size ?? 100) >= suite.gate.size,
    stated: isKept(origin.verdict),
    outcome: worst.outcome,
    lostAt: loss?.size ?? null,
    round: loss?.view.round ?? null,
    holdsDownTo: EVERY_SIZE[passingSizes - 1] ?? null,
    verdict,
    score,
    evidence,
    difference,
    reason: explanation?.reason ?? 'The model receives the rule at every size.',
    fix: explanation?.fix ?? null,
    headroom: loss ? null : headroomOf(invariant, trial),
    dependsOn: needsSettings ? settings.description : null,
    location: ownLine ?? invariant.at,
    sizes: cells.map(({ size, outcome, judgement }) => ({
      size,
      outcome,
      score: roundScore(judgement.score),
    })),
  };
}

/** What was tested, with nothing known of it yet. It has every field, so that all results share one shape, which V8 copies far faster. */
export function resultFor({ file }: Suite, invariant: Invariant, strategy: string): Result {
  const { id, instruction, severity, match, given, require, at } = invariant;
  return {
    file,
    id,
    instruction,
    severity,
    match,
    given,
    require,
    strategy,
    passed: false,
    gated: true,
    blocking: false,
    waiver: null,
    stated: true,
    outcome: 'lost',
    lostAt: null,
    round: null,
    compaction: null,
    holdsDownTo: null,
    verdict: 'missing',
    score: 0,
    threshold: matcherOf(invariant).thresholdOf(invariant),
    evidence: null,
    difference: null,
    reason: '',
    fix: null,
    headroom: null,
    dependsOn: null,
    change: null,
    cause: null,
    position: null,
    location: at,
    declaredAt: at,
    sizes: [],
  };
}

/** That of the safest copy. A copy that no limit threatens leaves nothing to report. */
function headroomOf(invariant: Invariant, trial: Trial): Result['headroom'] {
  const { trace } = trial.run;
  const rooms = trace
    ? trial.deliveredCopies(invariant).map(({ span }) => trace.headroomOf(span))
    : [];
  const [widest] = rooms.includes(undefined)
    ? []
    : rooms.sort((a, b) => (b?.amount ?? 0) - (a?.amount ?? 0));
  return widest && widest.amount >= 0
    ? { ...widest, low: widest.amount < widest.limit * LOW_HEADROOM }
    : null;
}
