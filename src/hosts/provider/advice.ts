import { APIConnectionError, APIConnectionTimeoutError, APIError } from 'openai';
import { shorten } from '../../text/phrases.js';

const MAX_SAID_LENGTH = 200;

export const NOT_A_COMPLETION =
  'The reply is not the JSON of a chat completion. ' +
  'Check that OPENAI_BASE_URL is the address of the API, which usually ends in /v1.';

const REMEDIES: Record<number, string> = {
  401: 'Check OPENAI_API_KEY.',
  403: 'Check that OPENAI_API_KEY may use this model.',
  404: "Check the model's name, and that OPENAI_BASE_URL ends in /v1 if the server wants that.",
  429: 'That is a rate limit or a spent quota. Wait or raise it, then run the command again.',
};

/** What went wrong, and what to do. A server may repeat the key, which `withoutKey` hides. */
export function adviceOn(error: Error, withoutKey: (text: string) => string): string {
  if (error instanceof APIConnectionTimeoutError) {
    return 'The provider did not answer in time. Run the command again, with a longer --timeout.';
  }
  if (error instanceof APIConnectionError) {
    return 'The provider cannot be reached. Check OPENAI_BASE_URL and the network.';
  }
  if (error instanceof SyntaxError) return NOT_A_COMPLETION;

  const said = shorten(withoutKey(error.message), MAX_SAID_LENGTH);
  const status: number | undefined = error instanceof APIError ? error.status : undefined;
  if (status === undefined) {
    return `The call failed (${said}). Check OPENAI_API_KEY and OPENAI_BASE_URL.`;
  }
  const otherwise =
    status >= 500 ? 'Run the command again later.' : 'Check that the model is one for chat.';
  return `The provider refused (${said}). ${REMEDIES[status] ?? otherwise}`;
}
