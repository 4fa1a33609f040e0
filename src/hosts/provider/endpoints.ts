import type { Call } from '../../recording/request.js';
import { type Account, ANTHROPIC, OPENAI } from './accounts.js';

/** Whose a protocol is, and the words for it in a message. */
export interface Endpoint extends Account {
  /** What it answers with. */
  answer: string;
  /** What to do about a refusal that we cannot explain. */
  checkModel: string;
  /** What to do if the server seems not to have it. */
  ifAbsent?: string;
}

export const ENDPOINTS: Record<Call['use'], Endpoint> = {
  'openai-chat': {
    ...OPENAI,
    answer: 'a chat completion',
    checkModel: 'Check that the model is one for chat.',
  },
  'openai-compact': {
    ...OPENAI,
    answer: 'a compacted response',
    checkModel: 'Check that the model supports compaction.',
    ifAbsent: 'If the server has no /responses/compact, use `openai-chat`.',
  },
  'anthropic-compact': {
    ...ANTHROPIC,
    answer: 'a message',
    checkModel: 'Check that the model supports compaction.',
    ifAbsent: "If the server does not have Anthropic's compaction, use `openai-chat`.",
  },
};
