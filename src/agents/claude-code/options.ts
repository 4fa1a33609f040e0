import * as v from 'valibot';
import { amount, cwd, hops, names, windowTokens } from '../../config/options.js';
import { mapping } from '../../config/validate.js';

export const HOME = { agent: 'Claude Code', home: 'CLAUDE.md' };
export const SETTINGS_FILE = '.claude/settings.json';

export const options = mapping({
  cwd,
  subagent: v.optional(v.string()),
  contextWindow: v.optional(windowTokens),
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
