import { createHash } from '../text/hash.js';
import type { Reply } from './format.js';

/** For `POST /chat/completions`. */
export interface ChatBody {
  model: string;
  messages: { role: 'system' | 'user' | 'assistant'; content: string }[];
  max_completion_tokens?: number;
}

/** What a provider wrote, and wants back unchanged. */
export type ProviderItem = Record<string, unknown>;

export type ResponsesItem =
  | { role: 'system' | 'developer' | 'user' | 'assistant'; content: string }
  | { type: 'function_call'; call_id: string; name: string; arguments: string }
  | { type: 'function_call_output'; call_id: string; output: string };

/** For OpenAI's `POST /responses/compact`. */
export interface CompactBody {
  model: string;
  instructions?: string;
  input: (ResponsesItem | ProviderItem)[];
}

export type AnthropicBlock =
  | { type: 'text'; text: string }
  | { type: 'tool_use'; id: string; name: string; input: object }
  | { type: 'tool_result'; tool_use_id: string; content: string };

/** For Anthropic's `POST /v1/messages`. */
export interface AnthropicBody {
  model: string;
  max_tokens: number;
  system?: string;
  messages: { role: 'user' | 'assistant'; content: (AnthropicBlock | ProviderItem)[] }[];
  compaction: { type: 'summarize'; instructions?: string };
}

/** A protocol, and all that is sent in it. That never has a key or an address. */
export type Call =
  | { use: 'openai-chat'; body: ChatBody }
  | { use: 'openai-compact'; body: CompactBody }
  | { use: 'anthropic-compact'; body: AnthropicBody };

interface Purpose {
  kind: 'judgement' | 'summary';
  /** What a reader of the recording is told of it. */
  about: Record<string, string | number>;
  /** How many replies are wanted. */
  samples: number;
}

/** One thing to ask a provider. */
export type Request = Call &
  Purpose & {
    /** Why a reply is not worth recording, and what to do about that. */
    faultIn?(reply: Reply): string | undefined;
  };

/** One thing to ask a model that runs in this process, and so needs no call. */
export interface LocalRequest extends Purpose {
  use: 'nli';
  body: { model: string; rule: string; text: string };
}

export function keyOf({ use, body }: Call | LocalRequest): string {
  const hash = createHash('sha256').update(JSON.stringify([use, body]));
  return `sha256:${hash.digest('hex')}`;
}

/** At four characters a token. Of a chat only the text counts, which is all that its model sees. */
export function estimatedTokens({ use, body }: Call): number {
  const text =
    use === 'openai-chat'
      ? body.messages.map(({ content }) => content).join('')
      : JSON.stringify(body);
  return Math.ceil(text.length / 4);
}
