import { createHash } from '../text/hash.js';
import type { Reply } from './format.js';

export interface ChatBody {
  model: string;
  messages: { role: 'system' | 'user' | 'assistant'; content: string }[];
}

/** One thing to ask a provider. */
export interface Request {
  kind: 'judgement';
  /** The protocol. */
  use: 'openai-chat';
  /** All that is sent. It never has a key or an address. */
  body: ChatBody;
  /** What a reader of the recording is told of it. */
  about: Record<string, string | number>;
  /** How many replies are wanted. */
  samples: number;
  /** Why a reply is not worth recording, and what to do about that. */
  faultIn?(reply: Reply): string | undefined;
}

export function keyOf({ use, body }: Request): string {
  const hash = createHash('sha256').update(JSON.stringify([use, body]));
  return `sha256:${hash.digest('hex')}`;
}
