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
  /** The `conversation` file with the planted rules, or the generated work up to the last of those. */
  firstMessages: Message[];
  hasConversation: boolean;
}

export const standardWork = (): Message[] => generatedWork(GENERATED_TOKENS * CHARACTERS_PER_TOKEN);

/** The whole conversation for a strategy that has no loader: `context` is its system prompt. */
export function conversationOf({ context, firstMessages, hasConversation }: Scenario): Message[] {
  const work = hasConversation ? [] : standardWork().filter((one) => !firstMessages.includes(one));
  return [...messageIfAny('system', context.map(whole)), ...firstMessages, ...work];
}
