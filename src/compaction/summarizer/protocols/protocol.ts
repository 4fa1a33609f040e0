import type { Reply } from '../../../recording/format.js';
import type { Call } from '../../../recording/request.js';
import type { ChatMessage } from '../../../text/chat.js';

/** What a summarizer is asked to shorten. */
export interface History {
  /** The system prompt, which is sent again after a compaction and is not summarized. */
  system?: string;
  /** The answer of the round before. It stands for all that came before `messages`. */
  previous?: Reply;
  /** A text is a whole prompt that the user's code has written. */
  messages: ChatMessage[] | string;
}

export interface Settings {
  model: string;
  /** The user's own prompt, if there is one. */
  prompt?: string;
  maxSummaryTokens?: number;
}

/**
 * Writes a history in one provider's form. Recordings are keyed by the result, so a change to it
 * makes every user's recording stale.
 */
export type Protocol = (history: History, settings: Settings) => Call;

export const asMessages = (messages: History['messages']): ChatMessage[] =>
  typeof messages === 'string' ? [{ role: 'user', content: messages }] : messages;
