// Some servers, Ollama among them, cut a request that is over their window and do not say so.
import type { Entry, Reply } from './format.js';

/** Our estimate is at most a fifth above a real count, even for plain English. */
const MIN_COUNTED_SHARE = 0.65;
const SMALLEST_WINDOW = 2048;

/** A window is nearly always a power of two, and a cut request fills it to the last token or so. */
const fillsAWindow = (tokens: number): boolean =>
  tokens + 1 >= SMALLEST_WINDOW &&
  [tokens, tokens + 1].some((one) => Number.isInteger(Math.log2(one)));

/** `sentTokens` is our estimate of the request. A server that counts nothing shows nothing. */
export function hasDroppedInput({ inputTokens }: Reply, sentTokens: number): boolean {
  if (!inputTokens) return false;
  return inputTokens < sentTokens * MIN_COUNTED_SHARE || fillsAWindow(inputTokens);
}

/** Only a chat server can be somebody's own, and so only its counts are checked. */
export const isOfCutRequest = (
  { use, about }: Pick<Entry, 'use' | 'about'>,
  reply: Reply,
): boolean =>
  use === 'openai-chat' &&
  typeof about.estimatedTokens === 'number' &&
  hasDroppedInput(reply, about.estimatedTokens);

export const RAISE_THE_WINDOW =
  "Raise the server's window (for Ollama, OLLAMA_CONTEXT_LENGTH) or lower `workTokens`, and record again.";
