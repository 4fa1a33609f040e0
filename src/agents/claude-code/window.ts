import * as v from 'valibot';
import { amount } from '../../config/options.js';
import type { Loader } from '../loading/loader.js';
import type { Options } from './options.js';

/** Claude Code's default model has the first, and is compacted as if it had the second. */
const MODEL_TOKENS = 1_000_000;
const TUNED_TOKENS = 400_000;
const SMALL_MODEL_TOKENS = 200_000;
const MIN_SETTING_TOKENS = 100_000;

/** Claude Code passes over a value that it cannot use, such as "auto". */
const orNothing = (schema: v.GenericSchema<unknown, number>) =>
  v.fallback(v.optional(schema), undefined);

export const numeric = orNothing(
  v.pipe(v.union([v.string(), v.number()]), v.transform(Number), amount),
);
const windowSetting = orNothing(v.pipe(amount, v.minValue(MIN_SETTING_TOKENS)));

export const modelWindow = (given: Options): number => given.contextWindow ?? MODEL_TOKENS;

/** The window that it compacts for if no setting names another. */
export const usualWindow = (given: Options): number => given.contextWindow ?? TUNED_TOKENS;

const chosenWindow = (loader: Loader, configs: string[], given: Options): number | undefined =>
  given.autoCompactWindow ??
  loader.settings.get(configs, 'env.CLAUDE_CODE_AUTO_COMPACT_WINDOW', numeric) ??
  loader.settings.get(configs, 'autoCompactWindow', windowSetting);

/** The window that it compacts for, and the tokens at which it does. */
export function compactionPoint(loader: Loader, configs: string[], given: Options) {
  const chosen = chosenWindow(loader, configs, given);
  const window = Math.min(modelWindow(given), chosen ?? usualWindow(given));
  const percent = loader.settings.get(configs, 'env.CLAUDE_AUTOCOMPACT_PCT_OVERRIDE', numeric);
  // With such a model it keeps no reserve, and waits until the API refuses the prompt.
  if (given.contextWindow === SMALL_MODEL_TOKENS && chosen === undefined && !percent) {
    return { window, trigger: window };
  }
  const share = Math.floor((window * (percent || 100)) / 100);
  return { window, trigger: Math.min(window - given.reserveTokens, share) };
}
