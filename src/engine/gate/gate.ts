import type { Diagnostic } from '../../compaction/explanation.js';
import type { Severity } from '../../config/invariant.js';
import { gatedFor, LOGS, type Waiver } from '../../config/suite.js';
import type { Comparison } from '../compare/compare.js';
import type { ResultChange } from '../compare/result-change.js';
import type { Evaluation } from '../match/evaluate.js';
import type { MatchedSuite } from '../match/match.js';
import type { FailOn } from '../report/report.js';
import { type GatedChange, gateChanges } from './test-changes.js';
import { untestedTools } from './untested-tools.js';
import { idleWaivers, waiverFor } from './waivers.js';

export interface Gate {
  failOn: FailOn;
  /** Losses that the base has too do not block. */
  onlyNew?: boolean;
}

export interface GatedEvaluation {
  evaluation: Evaluation;
  change?: ResultChange;
  gated: boolean;
  waiver?: Waiver;
  /** `unsure: warn` makes a warning of it. */
  isLetThrough?: boolean;
  /** It is unsure, and would be a loss that counts even if the wordings meant the same. */
  isLostEitherWay?: boolean;
  blocking: boolean;
}

export interface Decision {
  passed: boolean;
  suites: { matched: MatchedSuite; results: GatedEvaluation[]; diagnostics: Diagnostic[] }[];
  changes: GatedChange[];
  comparison?: Comparison;
}

export const failsOn = (failOn: FailOn, severity: Severity): boolean =>
  failOn === 'warning' || failOn === severity;

/** Stage 5: applies the gate and the waivers, and decides what blocks. */
export function gate(
  head: MatchedSuite[],
  comparison: Comparison | undefined,
  { failOn, onlyNew }: Gate,
): Decision {
  const isNewWaiver = (waiver: Waiver) => comparison?.newWaivers.has(waiver) ?? false;

  function decide(evaluation: Evaluation): GatedEvaluation {
    const change = comparison?.resultChanges.get(evaluation);
    const gated = isGated(evaluation);
    if (evaluation.passed) return { evaluation, change, gated, blocking: false };

    const { suite, invariant, strategy, stated } = evaluation;
    const waivers = suite.waivers.filter((one) => isNewWaiver(one) || !outgrows(change, one));
    // A waiver excuses a known loss, and not a test that did not run.
    const didNotRun = evaluation.isUnrecorded && stated;
    const loss = { id: invariant.id, strategy, stated };
    const waiver = didNotRun ? undefined : waiverFor(loss, waivers);
    const { doubt } = evaluation;
    const isLostEitherWay = doubt && !doubt.ifSame.passed && counts(decide(doubt.ifSame));
    const isLetThrough = suite.unsure === 'warn' && doubt && !isLostEitherWay;
    const severity = isLetThrough ? 'warning' : invariant.severity;
    const blocking = counts({ gated, waiver, change }) && failsOn(failOn, severity);
    return { evaluation, change, gated, waiver, isLetThrough, isLostEitherWay, blocking };
  }

  /** Whether nothing excuses a loss. */
  function counts({ gated, waiver, change }: Pick<GatedEvaluation, 'gated' | 'waiver' | 'change'>) {
    const isTolerated = onlyNew === true && change?.kind === 'existing';
    return gated && !waiver && !isTolerated;
  }

  const changes = comparison ? gateChanges(comparison, (one) => failsOn(failOn, one)) : [];
  const excuses = new Set(
    changes.filter(({ kind }) => kind === 'weakened').map((one) => one.waiver),
  );
  const suites = head.map((matched) => ({
    matched,
    results: matched.evaluations.map((one) => decide(comparison?.revised.get(one) ?? one)),
    diagnostics: [...idleWaivers(matched, excuses), ...untestedTools(matched)],
  }));
  const decided = [...suites.flatMap(({ results }) => results), ...changes];
  return { passed: !decided.some(({ blocking }) => blocking), suites, changes, comparison };
}

/** Whether a change does more to a rule than a waiver from before it was given for. */
function outgrows(change: ResultChange | undefined, { strategy }: Waiver): boolean {
  if (change?.damagesWording) return true;
  return strategy !== undefined && change?.deepensLoss === true;
}

/** False if the gate leaves out the strategy, or the size at which the rule is lost. */
export function isGated(evaluation: Evaluation): boolean {
  const { suite, invariant, strategy, lostAt = 100, outcome, doubt } = evaluation;
  const strategies = gatedFor(suite, invariant);
  // Nobody can fix what a log does not show, so that blocks only where nothing else is checked.
  if (strategy === LOGS && outcome === 'unknown' && !doubt && strategies.length > 1) return false;
  return strategies.includes(strategy) && lostAt >= suite.gate.size;
}
