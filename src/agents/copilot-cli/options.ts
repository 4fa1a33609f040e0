import * as v from 'valibot';
import { cwd, fraction, windowTokens } from '../../config/options.js';
import { mapping } from '../../config/validate.js';

export const HOME = { agent: 'Copilot CLI', home: '.github/copilot-instructions.md' };

export const options = mapping({
  cwd,
  /** The model's limit for a prompt. */
  contextWindow: v.optional(windowTokens, 200_000),
  backgroundCompactionThreshold: v.optional(fraction, 0.8),
});

export type Options = v.InferOutput<typeof options>;
