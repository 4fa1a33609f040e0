import * as v from 'valibot';
import { amount, cwd, names, windowTokens } from '../../config/options.js';
import { mapping } from '../../config/validate.js';
import type { Loader } from '../loading/loader.js';
import { CONFIG_NAMES, configsIn } from '../loading/opencode.js';

export const HOME = { agent: 'OpenCode 2', home: 'AGENTS.md' };

/** A compaction retells the tail that it keeps as text, with this much of each tool result. */
export const TAIL_RESULT_CHARACTERS = 1250;

export const options = mapping({
  cwd,
  contextWindow: v.optional(windowTokens, 200_000),
  inputLimit: v.optional(windowTokens),
  instructions: v.optional(names),
  auto: v.optional(v.boolean()),
  buffer: v.optional(amount),
  keepTokens: v.optional(amount),
});

export type Options = v.InferOutput<typeof options>;

const isInOwnFolder = (name: string) => name.includes('/');

/** The last one wins. A file in any `.opencode` outranks one that is not, however near that is. */
export const configsOf = ({ chain }: Loader): string[] => [
  ...configsIn(
    chain,
    CONFIG_NAMES.filter((name) => !isInOwnFolder(name)),
  ),
  ...configsIn(chain, CONFIG_NAMES.filter(isInOwnFolder)),
];
