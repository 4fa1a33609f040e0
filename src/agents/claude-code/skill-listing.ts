import * as v from 'valibot';
import type { FileSource } from '../../repository/tree.js';
import type { Loader } from '../loading/loader.js';
import { fieldsOf } from './fields.js';
import { listingOverBudget } from './messages.js';

const DEFAULT_SHARE = 0.01;
const MAX_DESCRIPTION_CHARACTERS = 1536;
/** As Claude Code counts them for its default model. */
const CHARACTERS_PER_TOKEN = 3;

/** The model chooses a skill by its description, and all descriptions share one budget. */
export function checkListing(
  loader: Loader,
  configs: string[],
  { skills, window }: { skills: FileSource[]; window: number },
): void {
  const share = loader.settings.get(configs, 'skillListingBudgetFraction', v.number());
  const budget = Math.floor(window * (share ?? DEFAULT_SHARE) * CHARACTERS_PER_TOKEN);
  const used = skills
    .map((source) => fieldsOf(source) ?? {})
    .filter((fields) => !fields['disable-model-invocation'])
    .map(({ description }) => String(description ?? '').length)
    .reduce((sum, length) => sum + Math.min(length, MAX_DESCRIPTION_CHARACTERS), 0);
  if (used > budget) loader.warn(listingOverBudget({ used, budget }));
}
