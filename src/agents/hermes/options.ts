import * as v from 'valibot';
import { amount, cwd, fraction, windowTokens } from '../../config/options.js';
import { mapping } from '../../config/validate.js';

export const HOME = { agent: 'Hermes Agent', home: '.hermes.md' };

export const MIN_WINDOW = 64_000;
/** The window that Hermes lists for Llama and Qwen models. A user's own model may have another. */
const DEFAULT_WINDOW = 131_072;

/** The names with underscores are those of a user's config.yaml, which no repository holds. */
export const options = mapping({
  cwd,
  contextWindow: v.optional(
    v.pipe(windowTokens, v.minValue(MIN_WINDOW, `Hermes Agent needs at least ${MIN_WINDOW}.`)),
    DEFAULT_WINDOW,
  ),
  context_file_max_chars: v.optional(amount),
  threshold: v.optional(fraction, 0.5),
  target_ratio: v.optional(fraction, 0.2),
  protect_first_n: v.optional(amount, 3),
  protect_last_n: v.optional(amount, 20),
});

export type Options = v.InferOutput<typeof options>;
