import * as v from 'valibot';
import { amount, cwd, windowTokens } from '../../config/options.js';
import { mapping } from '../../config/validate.js';

export const HOME = { agent: 'Cline', home: 'AGENTS.md' };

export const options = mapping({
  cwd,
  contextWindow: v.optional(windowTokens, 200_000),
  maxInputTokens: v.optional(windowTokens),
  preserveRecentTokens: v.optional(amount, 20_000),
});

export type Options = v.InferOutput<typeof options>;
