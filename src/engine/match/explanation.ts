import type { Explanation } from '../../compaction/run.js';
import type { Invariant } from '../../config/invariant.js';
import type { Assessment } from '../../matching/assess.js';
import { isKept } from '../../matching/verdict.js';
import { count, list, place, quote } from '../../text/phrases.js';
import { locate, textOf } from '../../text/source.js';
import { openingFiles } from './opening.js';
import type { Cell, Trial } from './trial.js';

const MAX_NAMED_FILES = 3;

/** Why a rule is not preserved in a cell, and what to change. */
export function explainLoss(
  invariant: Invariant,
  trial: Trial,
  { view, judgement, outcome }: Cell,
): Explanation {
  const origin = trial.origin(invariant);
  if (!origin.span || !isKept(origin.verdict)) return explainAbsence(invariant, trial, origin);
  const rewritten =
    judgement.span?.source.origin === 'compacted' && judgement.verdict !== 'missing'
      ? judgement.span
      : undefined;
  if (judgement.opposes && !rewritten) return explainAbsence(invariant, trial, judgement);
  const { reason, fix } = view.explain(judgement.cutNeed ?? origin.span, outcome);
  if (rewritten)
    return {
      reason: `${reason.replace('drops the rule', 'changes the rule')} What it returns says ${quote(textOf(rewritten))}: ${judgement.difference}.`,
      fix,
    };
  const remains =
    judgement.verdict === 'truncated' && judgement.difference
      ? ` Of the rule, ${judgement.difference}.`
      : '';
  return { reason: reason + remains, fix };
}

function explainAbsence(
  invariant: Invariant,
  trial: Trial,
  { verdict, span, difference }: Assessment,
): Explanation {
  const at = span && locate(span);
  if (span && at && verdict !== 'missing') {
    const advice =
      verdict === 'weakened'
        ? 'put the same limit in the invariant'
        : 'change the invariant to match';
    return {
      reason: `${place(at)} says ${quote(textOf(span))}${difference ? `: ${difference}` : ''}.`,
      fix: `Restore the rule. If the text is right as it stands, ${advice}.`,
    };
  }
  if (invariant.given !== 'files') {
    return {
      reason: `The pattern ${quote(invariant.pattern ?? '')} does not match the invariant's own instruction.`,
      fix: 'Change the pattern or the instruction so that they agree.',
    };
  }
  const files = trial.run.sources.flatMap(({ file }) => file ?? []);
  const named =
    files.length > MAX_NAMED_FILES
      ? `any of ${count(files.length, 'instruction file')}`
      : list(files, 'or');
  const subject =
    invariant.match === 'regex'
      ? `Nothing matches ${quote(invariant.pattern ?? '')}`
      : 'The rule is not';
  // The agent reads these, and not every file that was searched.
  const [home] = openingFiles(trial.run);
  const broken = trial.run.trace
    ?.diagnosticsAt(100)
    .find(({ message }) => message.startsWith('The import'))?.at;
  const add = `${quote(invariant.instruction)} to ${home ?? 'a file that the agent reads'}, or remove the invariant.`;
  return {
    reason: files.length > 0 ? `${subject} in ${named}.` : 'No instruction file is loaded.',
    fix: broken ? `Repair the import at ${broken.file}:${broken.line}, add ${add}` : `Add ${add}`,
  };
}
