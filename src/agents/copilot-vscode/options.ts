import * as v from 'valibot';
import { cwd, fraction, windowTokens } from '../../config/options.js';
import { mapping } from '../../config/validate.js';

export const HOME = { agent: 'Copilot in VS Code', home: '.github/copilot-instructions.md' };

export const options = mapping({
  cwd,
  harness: v.optional(v.picklist(['both', 'local']), 'both'),
  /** The model's prompt limit less the tools' tokens. It depends on both, so it has no default. */
  maxPromptTokens: v.optional(windowTokens),
  compactionThreshold: v.optional(fraction, 0.85),
});

export type Options = v.InferOutput<typeof options>;
