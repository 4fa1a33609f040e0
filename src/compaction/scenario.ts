import type { FileSource, Tree } from '../repository/tree.js';
import { whole } from '../text/source.js';
import { generatedWork } from './generated-work.js';
import { CHARACTERS_PER_TOKEN, type Message, messageIfAny } from './message.js';

const GENERATED_TOKENS = 20_000;

/** What a strategy is given. It has text, and no way to tell which of it is an invariant. */
export interface Scenario {
  tree: Tree;
  /** The folder of invariants.yaml. */
  folder: string;
  context: FileSource[];
  /** The planted rules, then the `conversation` file. */
  firstMessages: Message[];
  hasConversation: boolean;
}

/** The whole conversation for a strategy that has no loader: `context` is its system prompt. */
export function conversationOf({ context, firstMessages, hasConversation }: Scenario): Message[] {
  const work = hasConversation ? [] : generatedWork(GENERATED_TOKENS * CHARACTERS_PER_TOKEN);
  return [...messageIfAny('system', context.map(whole)), ...firstMessages, ...work];
}
