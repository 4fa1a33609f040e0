import { fit } from './fit.js';
import { placeOf, roomIn, type Typed, withoutBlock, writeBlock } from './format.js';

export { readBlock, type Typed, withoutBlock } from './format.js';

export const DEFAULT_MAX_CHARACTERS = 8000;

/** Without any block, which is ours or was pasted, and is not the person's own either way. */
const ownWords = (texts: readonly string[]): Typed[] =>
  texts.map((text) => withoutBlock(text).trim()).filter(Boolean);

/**
 * The block that puts back what a person `typed`, or nothing if nothing is lost or nothing fits.
 * `held` is the person's messages that the context still holds.
 */
export function blockFor(
  typed: readonly string[],
  held: readonly string[],
  maxCharacters = DEFAULT_MAX_CHARACTERS,
): string | undefined {
  const kept = fit(lostOf(ownWords(typed), ownWords(held)), roomIn(maxCharacters));
  return kept.length > 0 ? writeBlock(kept, maxCharacters) : undefined;
}

/** Up to the last lost message. Of equal messages, the context is taken to hold the latest. */
function lostOf(typed: Typed[], held: Typed[]): Typed[] {
  const copies = new Map<Typed, number>();
  for (const text of held) copies.set(text, (copies.get(text) ?? 0) + 1);
  const lost: Typed[] = [];
  for (const text of [...typed].reverse()) {
    const left = copies.get(text) ?? 0;
    copies.set(text, left - 1);
    if (left <= 0) lost.push(text);
    else if (lost.length > 0) lost.push(placeOf(text));
  }
  return lost.reverse();
}
