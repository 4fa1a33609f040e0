// The forms in which programs give us text.

export const ROLES = ['system', 'developer', 'user', 'assistant', 'tool'] as const;
export type Role = (typeof ROLES)[number];

/** The frameworks whose messages are read and written. */
export const SHAPES = [
  'openai-chat',
  'openai-responses',
  'openai-agents',
  'anthropic',
  'ai-sdk',
  'langchain',
] as const;
export type Shape = (typeof SHAPES)[number];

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

export interface CompactorContext<Message = ChatMessage> {
  /** The share of the conversation that fits, in percent. */
  size: number;
  /** The budget. A token is four characters. */
  maxTokens: number;
  /** Stands in for your model. It records what it is shown, and returns a summary that holds none of it. */
  summarize(input: string | Message | Message[]): string;
  /** The strategy's `with`. */
  options: Record<string, unknown>;
}

/** Your own compaction code. */
export type Compactor<Message = ChatMessage> = (
  messages: Message[],
  context: CompactorContext<Message>,
) => Message[] | Promise<Message[]>;
