import { textIn } from '../message.js';
import type { Reading } from './read.js';

/**
 * Whether nothing may come between a message and the one before it. In OpenAI's Responses, one
 * reply is several items: its reasoning, and then each call.
 */
export function continues({ chat: [first] }: Reading, previous?: Reading): boolean {
  const before = previous?.chat.at(-1);
  if (first?.role !== 'assistant') return first?.role === 'tool';
  if (before?.role !== 'assistant') return false;
  return Boolean(first.tool_calls ?? before.tool_calls) || textIn(before) === '';
}
