import { posix } from 'node:path';
import * as v from 'valibot';
import { amount, cwd, fraction, hops, names, windowTokens } from '../../config/options.js';
import { mapping } from '../../config/validate.js';
import type { Loader } from '../loading/loader.js';

export const HOME = { agent: 'Gemini CLI', home: 'GEMINI.md' };

export const fileNames = v.union([v.string(), names]);

export const options = mapping({
  cwd,
  fileName: v.optional(fileNames),
  maxImportHops: v.optional(hops, 5),
  contextWindow: v.optional(windowTokens, 1_048_576),
  compressionThreshold: v.optional(fraction),
  preserveThreshold: v.optional(fraction, 0.3),
  toolResultTokenBudget: v.optional(amount, 50_000),
  toolResultMaxChars: v.optional(amount, 40_000),
  toolProtectionThreshold: v.optional(amount, 50_000),
  minPrunableTokens: v.optional(amount, 30_000),
});

export type Options = v.InferOutput<typeof options>;

export const configsOf = (loader: Loader): string[] => [
  posix.join(loader.cwd, '.gemini/settings.json'),
];
