import type { AppliedSettings, Headroom, Run, Setting } from '../../compaction/run.js';
import { LOGS } from '../../config/suite.js';
import { preservationOf } from '../../matching/assess.js';
import { matcherOf } from '../../matching/registry.js';
import { list, place, quote } from '../../text/phrases.js';
import type { Cause } from '../compare/causes.js';
import type { GatedEvaluation } from '../gate/gate.js';
import type { ReportedCause, Result } from './report.js';
import { evidenceInSummaries, tallyOf } from './samples.js';

const LOW_HEADROOM = 0.1;

/** `position` is the rule's bucket in its strategy's map. */
export function toResult(
  decided: GatedEvaluation,
  position: number | null = null,
  budgetAt?: Run['budgetAt'],
): Result {
  const { evaluation, change, gated, waiver, blocking } = decided;
  const { suite, invariant, strategy, explanation, headroom, dependsOn } = evaluation;
  const { verdict, score, evidence, difference, check } = preservationOf(evaluation.assessment);
  const advice = explanation?.toProse();
  const tally = tallyOf(evaluation, change?.samplesBefore);
  const whyItPasses =
    strategy === LOGS
      ? 'The model had the rule after every compaction.'
      : 'The model receives the rule at every size.';
  return {
    file: suite.file,
    id: invariant.id,
    instruction: invariant.instruction,
    severity: invariant.severity,
    match: invariant.match,
    given: invariant.given,
    ...(evaluation.span?.source.origin === 'conversation' &&
      invariant.given !== 'files' && { inConversation: true }),
    require: invariant.require,
    strategy,
    passed: evaluation.passed,
    gated,
    blocking,
    waiver: waiver ? { reason: waiver.reason, until: waiver.until ?? null } : null,
    stated: evaluation.stated,
    outcome: evaluation.outcome,
    lostAt: evaluation.lostAt ?? null,
    round: evaluation.round ?? null,
    ...(evaluation.samples && { samples: evaluation.samples }),
    compaction: evaluation.compaction ?? null,
    holdsDownTo: evaluation.holdsDownTo ?? null,
    verdict,
    score,
    threshold: matcherOf(invariant).thresholdOf(invariant),
    evidence: evidenceInSummaries(evaluation) ?? evidence,
    difference,
    unsure: evaluation.doubt !== undefined,
    check,
    rewording: describeDoubt(decided),
    code: explanation?.code ?? null,
    reason:
      tally && !advice ? tally : [tally, advice?.reason ?? whyItPasses].filter(Boolean).join(' '),
    fix: advice?.fix ?? null,
    headroom: headroom ? describeHeadroom(headroom) : null,
    dependsOn: dependsOn ? describeSettings(dependsOn) : null,
    ...(evaluation.judgement && { judge: evaluation.judgement }),
    change: change?.kind ?? null,
    ...(change?.edit && { edit: change.edit }),
    cause: change?.cause ? describeCause(change.cause) : null,
    position,
    location: evaluation.location,
    declaredAt: invariant.at,
    sizes: evaluation.sizes.map(({ size, outcome, score }) =>
      budgetAt ? { size, outcome, score, maxTokens: budgetAt(size) } : { size, outcome, score },
    ),
  };
}

function describeDoubt(decided: GatedEvaluation): Result['rewording'] {
  const { evaluation, isLetThrough = false, isLostEitherWay } = decided;
  if (!evaluation.doubt) return null;
  const { from, to, ifSame } = evaluation.doubt;
  const loss = isLostEitherWay ? ifSame.explanation?.toProse().reason : undefined;
  return { from, to, letThrough: isLetThrough, lossIfSame: loss ?? null };
}

const describeHeadroom = ({ amount, limit, unit, message }: Headroom): Result['headroom'] => ({
  amount,
  limit,
  unit,
  message: message.toProse(),
  low: amount < limit * LOW_HEADROOM,
});

export const describeCause = ({ message, location, addedLines }: Cause): ReportedCause => ({
  code: message.code,
  message: message.toProse(),
  location,
  addedLines,
});

function describeSettings({ used, caveat }: AppliedSettings): string {
  const settings = list([...new Set(used.map(describeSetting))]);
  return caveat ? `${settings}, ${caveat}` : settings;
}

function describeSetting(setting: Setting): string {
  const { key, value } = setting;
  const isCollection = /^[[{]/.test(value);
  return `${quote(isCollection ? key : `${key} = ${value}`)} in ${place(setting)}`;
}
