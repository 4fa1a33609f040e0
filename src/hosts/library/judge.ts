import { basename, dirname } from 'node:path';
import * as v from 'valibot';
import { type JudgeChoice, judgeSchema } from '../../config/judge.js';
import { mapping } from '../../config/validate.js';
import { chatJudge } from '../../matching/judge/chat-judge.js';
import type { Judge } from '../../matching/judge/judge.js';
import { Models } from '../../matching/judge/models/models.js';
import { liveJudge } from '../../matching/judge/nli-judge.js';
import { openRecording } from '../../recording/recording.js';
import { openProject } from '../../repository/project.js';
import { checkArgument } from './arguments.js';

export interface ScoreOptions {
  /** Asked only if the matcher is unsure. */
  judge?: JudgeChoice;
  /** For `openai-chat`: the invariants file whose recording is replayed. Default: invariants.yaml. */
  file?: string;
}

const optionsSchema = mapping({
  judge: v.optional(judgeSchema),
  file: v.optional(v.string(), 'invariants.yaml'),
});

let shared: Models | undefined;

export function judgeFor(options: ScoreOptions): Judge | undefined {
  const { judge, file } = checkArgument('options', optionsSchema, options);
  if (!judge) return undefined;
  if (judge.use === 'nli') {
    shared ??= new Models('.', { env: process.env });
    return liveJudge(judge, shared);
  }
  const { tree, named } = openProject(dirname(file), [basename(file)]);
  return chatJudge(judge, openRecording(tree, named[0] as string));
}
