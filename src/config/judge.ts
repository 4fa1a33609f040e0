import * as v from 'valibot';
import { keyword, mapping } from './validate.js';

const JUDGE_KINDS = ['nli', 'openai-chat'] as const;

/** Who is asked about a rule that the matcher is unsure of. */
export interface JudgeChoice {
  use: 'nli' | 'openai-chat';
  /** For `nli`, a folder such as `./model`, or a name on the Hugging Face hub. */
  model: string;
}

export const judgeSchema = mapping({
  use: v.pipe(
    keyword(JUDGE_KINDS),
    v.description('A local entailment model, or the recorded answers of a chat model.'),
  ),
  model: v.pipe(
    v.string(),
    v.regex(/\S/, 'It must not be empty.'),
    v.description("For nli, a folder such as ./model. For openai-chat, the model's name."),
  ),
});
