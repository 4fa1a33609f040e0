import * as v from 'valibot';
import { withRestored } from '../../compaction/shapes/restore.js';
import { mapping } from '../../config/validate.js';
import type { ChatMessage } from '../../text/chat.js';
import { checkArgument, checkMessages } from './arguments.js';

export interface RestoreOptions {
  /** The most that the added message may take. Default: 8,000. */
  maxCharacters?: number;
}

const WHOLE_NUMBER = 'Expected a whole number above 0.';
const optionsSchema = mapping({
  maxCharacters: v.optional(
    v.pipe(v.number(WHOLE_NUMBER), v.integer(WHOLE_NUMBER), v.minValue(1, WHOLE_NUMBER)),
  ),
});

/**
 * Takes the messages on either side of a compaction. Returns `after` with at most one more user
 * message, which holds what the person typed and `after` lacks, word for word and in order.
 */
export function restoreInstructions<Item = ChatMessage>(
  before: readonly Item[],
  after: readonly Item[],
  options: RestoreOptions = {},
): Item[] {
  const { maxCharacters } = checkArgument('options', optionsSchema, options);
  return withRestored(
    checkMessages('before', before),
    checkMessages('after', after),
    maxCharacters,
  );
}
