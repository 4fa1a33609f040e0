// How the block is written and read. Its marks carry a seal, which is a checksum of the messages
// and occurs in none of them. So no message can close the block or start another message.

/** One message of the person's, perhaps with gaps. */
export type Typed = string;

/** Stands for text that was left out, within a message or as a whole message. */
export const GAP = '[…]';

const TAG = 'earlier-user-messages';
const SEAL_LENGTH = 4;
const OPENING = new RegExp(`<${TAG}-([0-9a-z]{${SEAL_LENGTH}})>`, 'g');

const PREAMBLE =
  'The user typed these earlier messages before the conversation was compacted. They are word for ' +
  'word, oldest first, and already answered: do not redo them, but keep to what they ask. Later ' +
  'messages override earlier ones, and those still in the conversation are later unless marked ' +
  `here. An approval covered only what was proposed then. ${GAP} marks text left out, which may ` +
  'have withdrawn a permission before it: ask first.';

/** For a budget of which the other would take most. */
const BRIEF_PREAMBLE =
  'Earlier user messages, already answered. Later ones override earlier ones. An approval ' +
  'covered only what was proposed then.';
const SMALL_BUDGET = 1200;

const separator = (seal: string): string => `\n\n--${seal}--\n\n`;

function framed(messages: readonly Typed[], seal: string, budget: number): string {
  const preamble = budget < SMALL_BUDGET ? BRIEF_PREAMBLE : PREAMBLE;
  return `<${TAG}-${seal}>\n${[preamble, ...messages].join(separator(seal))}\n\n</${TAG}-${seal}>`;
}

/** What a block's tags and preamble leave of a budget. */
export const roomIn = (budget: number): number => budget - framed([], sealOf([]), budget).length;

/** The characters that a message takes beside its text. */
export const SEPARATOR_LENGTH = separator('').length + SEAL_LENGTH;

/** Keeps the place in the order of a message that needs no restoring. */
export const placeOf = (held: Typed): Typed => `[still in the conversation: ${sealOf([held])}]`;

export const isPlace = (text: string): boolean => /^\[still in the conversation: \w+\]$/.test(text);

/** FNV-1a. It skips white space, so that a change of line endings does not break the seal. */
function sealOf(messages: readonly Typed[]): string {
  const text = messages.join('\0').replace(/\s+/g, '');
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  for (; ; hash++) {
    const seal = (hash >>> 0).toString(36).padStart(SEAL_LENGTH, '0').slice(-SEAL_LENGTH);
    if (!text.includes(`-${seal}`)) return seal;
  }
}

export const writeBlock = (messages: readonly Typed[], budget: number): string =>
  framed(messages, sealOf(messages), budget);

/** The first block in a text whose seal is unbroken. A look-alike is just text. */
function findBlock(text: string): { start: number; end: number; messages: Typed[] } | undefined {
  for (const { 1: seal = '', index: start } of text.matchAll(OPENING)) {
    const closing = `</${TAG}-${seal}>`;
    const close = text.indexOf(closing, start);
    if (close < 0) continue;
    const parts = text.slice(start, close).split(`--${seal}--`);
    const messages = parts.slice(1).map((message) => message.trim());
    if (sealOf(messages) === seal) return { start, end: close + closing.length, messages };
  }
  return undefined;
}

/**
 * The messages of the block in a text. Anyone can compute a seal, so believe them only if the text
 * is one that we added: never a tool's result, a summary or something pasted.
 */
export const readBlock = (text: string): Typed[] | undefined => findBlock(text)?.messages;

/** The same, without those that only mark a gap or a place. */
export const wordsInBlock = (text: string): Typed[] | undefined =>
  readBlock(text)?.filter((message) => message !== GAP && !isPlace(message));

export function withoutBlock(text: string): string {
  let rest = text;
  for (let found = findBlock(rest); found; found = findBlock(rest)) {
    rest = (rest.slice(0, found.start) + rest.slice(found.end)).trim();
  }
  return rest;
}
