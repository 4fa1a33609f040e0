import * as v from 'valibot';
import { CHARACTERS_PER_TOKEN } from '../../compaction/message.js';
import type { FileSource } from '../../repository/tree.js';
import type { Loader } from '../loading/loader.js';
import { fieldsOf } from './fields.js';
import { listingOverBudget } from './messages.js';
import type { Options } from './options.js';
import { modelWindow } from './window.js';

const DEFAULT_SHARE = 0.01;
const MAX_DESCRIPTION_CHARACTERS = 1536;
const DEFAULT_MODEL_CHARACTERS_PER_TOKEN = 3;
/** Claude Code's own skills come first. */
const BUILT_IN_CHARACTERS = 6500;

/** The model chooses a skill by its description, and all descriptions share one budget. */
export function checkListing(
  loader: Loader,
  configs: string[],
  { skills, given }: { skills: FileSource[]; given: Options },
): void {
  const share = loader.settings.get(configs, 'skillListingBudgetFraction', v.number());
  const perToken = given.contextWindow ? CHARACTERS_PER_TOKEN : DEFAULT_MODEL_CHARACTERS_PER_TOKEN;
  const total = Math.floor(modelWindow(given) * (share ?? DEFAULT_SHARE) * perToken);
  const budget = Math.max(0, total - BUILT_IN_CHARACTERS);
  const used = skills
    .map((source) => fieldsOf(source) ?? {})
    .filter((fields) => !fields['disable-model-invocation'])
    .map(({ description }) => String(description ?? '').length)
    .reduce((sum, length) => sum + Math.min(length, MAX_DESCRIPTION_CHARACTERS), 0);
  if (used > budget) loader.warn(listingOverBudget({ used, budget }));
}
