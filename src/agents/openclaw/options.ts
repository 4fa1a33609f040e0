import * as v from 'valibot';
import { amount, cwd, fraction, names, windowTokens } from '../../config/options.js';
import { mapping } from '../../config/validate.js';

export const HOME = { agent: 'OpenClaw', home: 'AGENTS.md' };

export const options = mapping({
  cwd,
  bootstrapMaxChars: v.optional(amount, 20_000),
  bootstrapTotalMaxChars: v.optional(amount, 60_000),
  userMaxChars: v.optional(amount, 4000),
  minFileChars: v.optional(amount, 64),
  headRatio: v.optional(fraction, 0.75),
  tailRatio: v.optional(fraction, 0.25),
  agentsHeadRatio: v.optional(fraction, 0.45),
  agentsDigestRatio: v.optional(fraction, 0.35),
  agentsTailRatio: v.optional(fraction, 0.15),
  digestLineChars: v.optional(amount, 240),
  contextWindow: v.optional(windowTokens, 200_000),
  reserveTokens: v.optional(amount, 20_000),
  maxReserveRatio: v.optional(fraction, 0.25),
  keepRecentTokens: v.optional(amount, 20_000),
  toolResultMaxChars: v.optional(amount, 2000),
  liveToolResultMaxChars: v.optional(amount),
  postCompactionSections: v.optional(names, []),
  postCompactionMaxChars: v.optional(amount, 1800),
  summarySectionChars: v.optional(amount, 2000),
});

export type Options = v.InferOutput<typeof options>;
