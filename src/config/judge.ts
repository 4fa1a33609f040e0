import * as v from 'valibot';
import { keyword, mapping } from './validate.js';

const JUDGE_KINDS = ['nli', 'openai-chat'] as const;

/** What reports and recordings call the model of an `nli` judge that names none. */
export const BUILT_IN = 'built-in';

/** Who is asked about a rule that the matcher is unsure of. */
export type JudgeChoice =
  | {
      use: 'nli';
      /** A folder such as `./model`, or a name on the Hugging Face hub. Default: the built-in one. */
      model?: string;
    }
  | { use: 'nli' | 'openai-chat'; model: string };

export type NamedJudge = Required<JudgeChoice>;

export const judgeSchema = v.pipe(
  mapping({
    use: v.pipe(
      keyword(JUDGE_KINDS),
      v.description('A local entailment model, or the recorded answers of a chat model.'),
    ),
    model: v.optional(
      v.pipe(
        v.string(),
        v.regex(/\S/, 'It must not be empty.'),
        v.description("For openai-chat, the model's name. For nli, only a model of your own."),
      ),
    ),
  }),
  v.check(({ use, model }) => use === 'nli' || model !== undefined, '`model` is missing.'),
  v.transform(({ use, model = BUILT_IN }): NamedJudge => ({ use, model })),
);
