import * as v from 'valibot';
import { amount, cwd } from '../../config/options.js';
import { mapping } from '../../config/validate.js';

export const HOME = { agent: 'Windsurf', home: 'AGENTS.md' };

export const options = mapping({
  cwd,
  maxRuleChars: v.optional(amount, 12_000),
  maxFileBytes: v.optional(amount, 16_384),
});

export type Options = v.InferOutput<typeof options>;
