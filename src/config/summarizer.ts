import * as v from 'valibot';
import { amount } from './options.js';
import { keyword, mapping } from './validate.js';

export const PROVIDERS = ['openai-chat', 'openai-compact', 'anthropic-compact'] as const;
export type Provider = (typeof PROVIDERS)[number];

const MAX_SAMPLES = 20;
const SAMPLES_HELP = `Use a whole number from 1 to ${MAX_SAMPLES}.`;
const MAX_WORK_TOKENS = 1_000_000;

const notBlank = v.pipe(v.string(), v.regex(/\S/, 'It must not be empty.'));

/** The keys of a provider strategy's `with`. `summarizer` has them too. */
export const SUMMARIZER_KEYS = {
  model: v.pipe(notBlank, v.description("The model's name.")),
  prompt: v.optional(
    v.pipe(notBlank, v.description('A file that holds your summary prompt, relative to this one.')),
  ),
  samples: v.optional(
    v.pipe(
      v.number(SAMPLES_HELP),
      v.integer(SAMPLES_HELP),
      v.minValue(1, SAMPLES_HELP),
      v.maxValue(MAX_SAMPLES, SAMPLES_HELP),
      v.description('How often the rounds are run. The worst sample decides.'),
    ),
    3,
  ),
  maxSummaryTokens: v.optional(
    v.pipe(amount, v.minValue(1, 'Use at least 1.'), v.description('Where a summary is cut off.')),
  ),
  workTokens: v.optional(
    v.pipe(
      amount,
      v.minValue(1, 'Use at least 1.'),
      v.maxValue(MAX_WORK_TOKENS, `Use at most ${MAX_WORK_TOKENS}.`),
      v.description('How much generated work each round adds. Your own code has its own.'),
    ),
    4000,
  ),
};

export const summarizerSchema = mapping({
  use: v.pipe(keyword(PROVIDERS), v.description("The provider's protocol.")),
  ...SUMMARIZER_KEYS,
});

/** A real model, whose recorded answers take the place of the stand-in summarizer. */
export type SummarizerChoice = v.InferOutput<typeof summarizerSchema>;
