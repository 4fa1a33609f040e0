// The third answer: the words differ, and nothing shows whether the meaning does.
import { explanation } from '../../compaction/explanation.js';
import { acceptCommand } from '../../config/acceptance.js';
import type { Match } from '../../matching/matcher.js';
import { wholeSentences } from '../../rules/whole-sentences.js';
import { place } from '../../text/phrases.js';
import { type Location, locate } from '../../text/source.js';
import { type Evaluation, evaluate } from './evaluate.js';
import { withRecordAdvice } from './judging.js';
import type { Trial } from './trial.js';

export interface Doubt {
  /** The two wordings to compare, in whole sentences. */
  from: string;
  to: string;
  /** The evaluation if they mean the same. A loss that this has is in no doubt. */
  ifSame: Evaluation;
}

const CANNOT_TELL = 'and no check shows whether it means the same';

const rewordedInFile = explanation('unsure', ({ id, at }: { id: string; at: Location }) => ({
  reason: `${place(at)} has other words, ${CANNOT_TELL}.`,
  fix: `If the new wording is right, run \`${acceptCommand(id)}\`. If not, restore the rule.`,
}));

const rewordedByCompactor = explanation(
  'unsure-rewritten',
  (data: { strategy: string; fix?: string }) => ({
    reason: `What ${data.strategy} returns has other words, ${CANNOT_TELL}.`,
    fix: data.fix ?? 'Keep the rule word for word, as `withPinnedRules` does.',
  }),
);

/** Adds the doubt to an evaluation that fails on an unsure rewording. */
export function withDoubt(evaluation: Evaluation, trial: Trial): Evaluation {
  const { suite, invariant, strategy, passed, stated, assessment } = evaluation;
  const { span, needs = [], isUnsure, opposes } = assessment;
  if (passed || !isUnsure || opposes || !span || evaluation.outcome === 'unknown')
    return evaluation;

  // Where a strategy cuts a rule, a similar sentence that it leaves is no rewording.
  const at = stated ? undefined : locate(span);
  if (!at && span.source.origin !== 'compacted') return evaluation;

  const standsForRule = (match: Match) =>
    match.span === span || match.span.source.origin === 'compacted';
  const trusted = (match: Match): Match =>
    match.isUnsure && !match.opposes && standsForRule(match)
      ? { verdict: 'paraphrased', score: match.score, span: match.span, needs: match.needs }
      : match;
  const [from, to] = [invariant.instruction, wholeSentences([...needs, span])];
  const ifSame = evaluate(suite, trial.withMatches(trusted));
  // Nothing is reworded: the sentence that raised the doubt opposes the rule.
  if (from === to && ifSame.assessment.opposes) return ifSame;
  const cause = at
    ? rewordedInFile({ id: invariant.id, at })
    : rewordedByCompactor({ strategy, fix: trial.run.fixForRewording });
  return {
    ...evaluation,
    explanation: trial.ruling?.isUnrecorded ? withRecordAdvice(cause) : cause,
    doubt: { from, to, ifSame },
  };
}
