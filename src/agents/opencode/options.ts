import * as v from 'valibot';
import { amount, cwd, fraction, names, windowTokens } from '../../config/options.js';
import { mapping } from '../../config/validate.js';

export const HOME = { agent: 'OpenCode', home: 'AGENTS.md' };

export const options = mapping({
  cwd,
  contextWindow: v.optional(windowTokens, 200_000),
  inputLimit: v.optional(windowTokens),
  maxOutputTokens: v.optional(amount, 32_000),
  instructions: v.optional(names),
  auto: v.optional(v.boolean()),
  reserved: v.optional(amount),
  preserve_recent_tokens: v.optional(amount),
  tail_turns: v.optional(amount),
  tailShare: v.optional(fraction, 0.25),
  minTailTokens: v.optional(amount, 2000),
  maxTailTokens: v.optional(amount, 15_000),
  toolResultMaxChars: v.optional(amount, 2000),
  prune: v.optional(v.boolean()),
  pruneProtect: v.optional(amount, 40_000),
  pruneMinimum: v.optional(amount, 20_000),
});

export type Options = v.InferOutput<typeof options>;
