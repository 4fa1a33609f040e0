import { number } from '../../text/phrases.js';
import { generated, type Message } from '../message.js';
import { keepEnds } from './history.js';
import type { Session } from './session.js';

const SUMMARY_TOKENS = 1500;

/** A cut to single messages, and the words for it. */
export interface MessageCut {
  cut(message: Message): Message;
  description: string;
}

export const showsStartOfToolOutput = (characters: number): MessageCut => ({
  cut: (message) => (message.role === 'tool' ? keepEnds(message, characters, 0) : message),
  description: `shows the summarizer only the first ${number(characters)} characters of each tool result.`,
});

/** When and how one agent compacts. */
export interface CompactionPolicy {
  /** The model's window, in tokens. */
  window: number;
  /** The agent's own token estimate. */
  measure(message: Message): number;
  /** A cap on tool output as it arrives. */
  toolOutput?: MessageCut;
  /** A request above this many tokens is refused. Default: the window. */
  stopAbove?: number;
  /** True if committed settings turn compaction off. */
  isTurnedOff?: boolean;
  /** Runs before each model call, and may change the stored history. */
  beforeCall(session: Session): void;
  /** Set for an agent that sends something other than its stored history. */
  request?(session: Session): Message[];
  /** Set if its guard makes the block in a way of its own. */
  guardBlock?(typed: readonly string[], held: readonly string[]): string | undefined;
}

/** One kind of compaction, in the agent's terms. */
export interface Step {
  trigger: string;
  /** Completes "Compaction 1 (trigger) …". */
  effect: string;
}

export interface Summarization extends Step {
  /** The history afterwards. */
  next: Message[];
  /** Set if the summarizer is shown less than the whole of each message. */
  shown?: MessageCut;
}

/** Stands for what a summarizer wrote. An offline model cannot know that, so it holds nothing. */
export const summaryMessage = (role: Message['role'], tokens = SUMMARY_TOKENS): Message => ({
  role,
  spans: [generated('[summary]'.padEnd(tokens * 4))],
});
