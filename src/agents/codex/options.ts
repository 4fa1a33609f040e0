import { posix } from 'node:path';
import * as v from 'valibot';
import { amount, cwd, names, windowTokens } from '../../config/options.js';
import { keyword, mapping } from '../../config/validate.js';
import type { Loader } from '../loading/loader.js';

export const HOME = { agent: 'Codex', home: 'AGENTS.md' };

export const TRUSTED_ONLY =
  'which Codex applies only in a project that the user has marked trusted';

/** These are also keys of config.toml. */
const SETTINGS = {
  project_doc_max_bytes: v.optional(amount),
  project_doc_fallback_filenames: v.optional(names),
  model_context_window: v.optional(windowTokens),
  model_auto_compact_token_limit: v.optional(amount),
  tool_output_token_limit: v.optional(amount),
};

export const options = mapping({
  cwd,
  ...SETTINGS,
  // Remote with OpenAI, the default provider, which no committed setting can change.
  compaction: v.optional(keyword(['local', 'remote']), 'remote'),
  user_message_max_tokens: v.optional(amount),
});

export type Options = v.InferOutput<typeof options>;

export const configsOf = ({ chain }: Loader): string[] =>
  chain.map((folder) => posix.join(folder, '.codex/config.toml'));

/** The value under `with`, or else in the nearest config.toml. */
export function setting<Key extends keyof typeof SETTINGS>(
  loader: Loader,
  given: Options,
  key: Key,
): Options[Key] {
  return given[key] ?? (loader.settings.get(configsOf(loader), key, SETTINGS[key]) as Options[Key]);
}
