// The forms in which programs give us text.

export const ROLES = ['system', 'developer', 'user', 'assistant', 'tool'] as const;
export type Role = (typeof ROLES)[number];

export interface ToolCall {
  id: string;
  type: 'function';
  function: { name: string; arguments: string };
}

/** An OpenAI chat message. */
export interface ChatMessage {
  role: Role;
  content?: string | null | { type: string; text?: string }[];
  tool_calls?: ToolCall[] | null;
  tool_call_id?: string | null;
}

export interface CompactorContext {
  /** The share of the conversation that fits, in percent. */
  size: number;
  /** The budget. A token is four characters. */
  maxTokens: number;
  /** Stands in for your model. It records what it is shown, and returns a summary that holds none of it. */
  summarize(input: string | ChatMessage | ChatMessage[]): string;
  /** The strategy's `with`. */
  options: Record<string, unknown>;
}

/** Your own compaction code. */
export type Compactor = (
  messages: ChatMessage[],
  context: CompactorContext,
) => ChatMessage[] | Promise<ChatMessage[]>;
