import { blockFor } from '../../restore/block.js';
import { placeOf, readBlock } from '../../restore/format.js';
import { isPrompt } from '../message.js';
import { isSummary, ownWordsIn, typedTextOf, userTextOf } from './own-words.js';
import type { Reading } from './read.js';
import { continues } from './turns.js';
import { messagesLike } from './write.js';

/** `after`, with one message of what the person typed in `before` and `after` lacks. */
export function withRestored<Item>(
  before: Reading<Item>[],
  after: Reading<Item>[],
  maxCharacters?: number,
): Item[] {
  const { typed, block: earlier } = ownWordsIn(before);
  const block = blockFor(typed, after.map(typedTextOf), maxCharacters);
  if (block === undefined) return after.map(({ item }) => item);

  // An earlier block gives way to the new one, which holds its messages too.
  const kept = after.filter((message) => ![earlier, block].includes(userTextOf(message)));
  const added = messagesLike([...after, ...before], [{ role: 'user', content: block }]);
  const at = placeAmong(kept, new Set(typed), readBlock(block) ?? []);
  return kept.map(({ item }) => item).toSpliced(at, 0, ...added);
}

/** After the prompt, the summary and what was typed before the lost messages, and before all else. */
function placeAmong(messages: Reading[], typed: Set<string>, restored: string[]): number {
  const places = [...restored];
  let at = messages.findIndex(({ chat }) => !chat.every(isPrompt));
  if (at < 0) return messages.length;
  let hasSummary = false;
  for (const [index, message] of messages.entries()) {
    if (userTextOf(message) === '') continue;
    const text = typedTextOf(message);
    const place = places.indexOf(placeOf(text));
    if (place >= 0) places.splice(place, 1);
    else if (typed.has(text) || (hasSummary && !isSummary(message))) break;
    else hasSummary = true;
    at = index + 1;
  }
  while (at < messages.length && continues(messages[at] as Reading, messages[at - 1])) at++;
  return at;
}
