import { BROKEN_IMPORT } from '../../agents/loading/imports.js';
import type { Explanation } from '../../compaction/explanation.js';
import { sourcesOf } from '../../compaction/message.js';
import { initialContext, initialFiles, type Run } from '../../compaction/run.js';
import type { Assessment } from '../../matching/assess.js';
import { overriddenNearby } from '../../matching/checks/context/neighbours.js';
import { isInForce } from '../../matching/checks/elsewhere/opposition.js';
import { isKept } from '../../matching/verdict.js';
import { sentencesAt, wholeSentences } from '../../rules/whole-sentences.js';
import { locate, textOf } from '../../text/source.js';
import { isWithdrawn } from '../accept/in-force.js';
import {
  damaged,
  firstFiles,
  notInFiles,
  onlyInOtherFile,
  patternMissesInstruction,
  rewritten,
  withRemainder,
} from './explanations.js';
import { withRecordAdvice } from './judging.js';
import type { Cell, Trial } from './trial.js';

const NOT_READ = 'not-read';

/** Why a rule is not preserved in a cell, and what to change. */
export function explainLoss(trial: Trial, cell: Cell): Explanation {
  const cause = explainCell(trial, cell);
  const awaitsJudge = trial.ruling?.isUnrecorded && cell.assessment.isUnsure;
  return awaitsJudge ? withRecordAdvice(cause) : cause;
}

function explainCell(trial: Trial, { view, assessment, outcome, isUnknown }: Cell): Explanation {
  const { origin } = trial;
  if (!origin.span || !isKept(origin.verdict)) return explainText(trial, origin);

  if (isUnknown) return view.explain(origin.span, { outcome, isRewritten: false });

  const { span, verdict, difference } = assessment;
  const isRewritten = span?.source.origin === 'compacted' && verdict !== 'missing';
  if (assessment.opposes && !isRewritten) return explainText(trial, assessment);

  const cause = view.explain(assessment.cutNeed ?? origin.span, { outcome, isRewritten });
  if (isRewritten) return rewritten({ cause, text: textOf(span), difference });
  if (cause.code === NOT_READ) return explainOtherFile(trial, cause, assessment);
  return verdict === 'truncated' && difference ? withRemainder(cause, difference) : cause;
}

/** The copy in another agent's file is not at fault: the files of this agent lack their own. */
function explainOtherFile(trial: Trial, cause: Explanation, sent: Assessment): Explanation {
  if (sent.hasAllTerms) return explainText(trial, sent);
  const files = initialFiles(trial.run);
  const [home] = files;
  if (home === undefined) return cause;
  const { instruction } = trial.invariant;
  return onlyInOtherFile(cause, { instruction, home, ...firstFiles(files) });
}

/** The rule stands, and another passage goes against it. No new wording cures that. */
export const isOpposed = ({ opposes, check, verdict }: Assessment): boolean =>
  opposes || (check === overriddenNearby.id && verdict === 'contradicted');

/** For a rule that the given text itself lacks or damages. */
function explainText(trial: Trial, assessment: Assessment): Explanation {
  const { verdict, span, difference } = assessment;
  const { id, instruction, pattern, given } = trial.invariant;
  const at = span && verdict !== 'missing' ? locate(span) : undefined;
  if (span && at) {
    const { file, line } = at;
    const isOutOfForce =
      !sentencesAt(span).every(isInForce) || isWithdrawn(wholeSentences([span]), instruction);
    const own = isKept(trial.origin.verdict) ? 'copy' : isOutOfForce ? 'withdrawn' : 'reworded';
    const how = isOpposed(assessment) ? 'opposed' : own;
    return {
      ...damaged({
        id,
        file,
        line,
        text: textOf(span),
        difference,
        how,
      }),
      spans: [span],
    };
  }
  if (given !== 'files') return patternMissesInstruction({ pattern: pattern ?? '' });

  const { run } = trial;
  const [mention] = run.diagnosticsAt(100).find(({ code }) => code === BROKEN_IMPORT)?.spans ?? [];
  return notInFiles({
    id,
    instruction,
    pattern,
    ...firstFiles(run.sources.flatMap(({ file }) => file ?? []).sort()),
    home: mainFileOf(run),
    brokenImport: mention && locate(mention),
  });
}

/** A first file that holds little but an import is not where the rules are kept. */
function mainFileOf(run: Run): string | undefined {
  const [first, second] = sourcesOf(initialContext(run)).filter(({ file }) => file);
  const onlyImports = first !== undefined && /^(?:\s*@\S+)+\s*$/.test(first.text);
  return ((onlyImports && second) || first)?.file;
}
