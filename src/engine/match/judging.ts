import type { Explanation } from '../../compaction/explanation.js';
import type { Suite } from '../../config/suite.js';
import { chatJudge } from '../../matching/judge/chat-judge.js';
import type { Judge } from '../../matching/judge/judge.js';
import { nliJudge } from '../../matching/judge/nli-judge.js';
import { UNRECORDED } from '../../matching/judge/unrecorded.js';
import type { Tree } from '../../repository/tree.js';
import { UserError } from '../../text/user-error.js';
import type { Dependencies } from '../dependencies.js';

/** The judge of a suite, with the recording that the same tree holds. */
export function judgeOf(
  { tree, suite }: { tree: Tree; suite: Suite },
  { models, openRecording }: Dependencies,
): Judge | undefined {
  const { judge, file, folder } = suite;
  if (!judge) return undefined;
  const recording = openRecording(tree, file);
  if (judge.use === 'openai-chat') return chatJudge(judge, recording);
  return nliJudge(
    judge,
    recording,
    models && (models.admitted(judge.model, folder) ?? notAdmitted),
  );
}

/** Only a base can name a model that was not admitted. */
function notAdmitted(): never {
  throw new UserError('Its `nli` judge was not run, because this change does not use that model.');
}

/** The same explanation, which also names the command that asks the judge. */
export const withRecordAdvice = (cause: Explanation): Explanation => ({
  ...cause,
  toProse() {
    const { reason, fix } = cause.toProse();
    return { reason: `${reason} ${UNRECORDED}`, fix };
  },
});
