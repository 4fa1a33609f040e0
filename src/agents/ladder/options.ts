import * as v from 'valibot';
import { amount, fraction, windowTokens } from '../../config/options.js';
import { mapping } from '../../config/validate.js';

export const options = mapping({
  ContextWindowTokens: v.optional(windowTokens, 200_000),
  MaxOutputTokens: v.optional(amount, 16_000),
  ContextEvictThreshold: v.optional(fraction, 0.5),
  ContextTruncateThreshold: v.optional(fraction, 0.8),
  CompactionThreshold: v.optional(fraction),
  ProjectionThreshold: v.optional(fraction),
  MaxPromptInputTokens: v.optional(windowTokens),
  CompactionKeepLastN: v.optional(amount, 20),
  ProjectionMinKeepLastN: v.optional(amount, 2),
});

export type Options = v.InferOutput<typeof options>;

/** The token count above which each rung fires. Zero turns it off. */
export type Limits = Record<'evict' | 'truncate' | 'history' | 'fuse' | 'stop', number>;
