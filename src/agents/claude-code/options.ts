import { posix } from 'node:path';
import * as v from 'valibot';
import { amount, cwd, hops, names, windowTokens } from '../../config/options.js';
import { mapping } from '../../config/validate.js';
import type { Loader } from '../loading/loader.js';

export const HOME = { agent: 'Claude Code', home: 'CLAUDE.md' };
export const SETTINGS_FILE = '.claude/settings.json';

export const options = mapping({
  cwd,
  contextWindow: v.optional(windowTokens, 200_000),
  autoCompactWindow: v.optional(windowTokens),
  reserveTokens: v.optional(amount, 33_000),
  maxImportHops: v.optional(hops, 4),
  maxFileBytes: v.optional(amount, 4 * 1024 * 1024),
  claudeMdExcludes: v.optional(names),
  externalImportsApproved: v.optional(v.boolean(), false),
  invokedSkills: v.optional(names, []),
  skillTokens: v.optional(amount, 5000),
  totalSkillTokens: v.optional(amount, 25_000),
});

export type Options = v.InferOutput<typeof options>;

export const configsOf = (loader: Loader): string[] =>
  [SETTINGS_FILE, '.claude/settings.local.json'].map((name) => posix.join(loader.cwd, name));
