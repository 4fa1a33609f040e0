import { isMapping } from '../../config/validate.js';
import type { ChatMessage, Shape } from '../../text/chat.js';
import type { Task } from '../../text/task.js';
import { charactersInChat, isPrompt, textIn, tokensIn } from '../message.js';
import { inShape } from '../shapes/write.js';
import { checkAnswer } from './answer.js';
import type { CompactRequest } from './call-compactor.js';
import { ChildFailure } from './child.js';

/** A request in OpenAI chat messages, in which the rounds are kept. */
export type ChatRequest = Omit<CompactRequest, 'messages'> & { messages: ChatMessage[] };

type Call = (request: CompactRequest) => Task<unknown>;

/** Calls the code with messages in its own shape. */
export function* callInShape(call: Call, request: ChatRequest, shape?: Shape): Task<unknown> {
  if (!shape) return yield* call(request);
  const all = request.messages;
  // Anthropic takes its system prompt beside the messages, where no compactor can lose it.
  const firstTurn = shape === 'anthropic' ? all.findIndex((one) => !isPrompt(one)) : 0;
  const prompt = all.slice(0, firstTurn < 0 ? all.length : firstTurn);
  const answer = yield* call({
    ...request,
    shape,
    messages: inShape(shape, all.slice(prompt.length)),
    maxTokens: Math.max(0, request.maxTokens - tokensIn(charactersInChat(prompt))),
  });
  if (!isMapping(answer) || !Array.isArray(answer.messages)) return answer;
  return { ...answer, messages: [...prompt, ...answer.messages] };
}

/** In these a tool's result is a part of a message, which code for chat messages leaves alone. */
const SHAPES_WITH_PARTS = ['ai-sdk', 'anthropic'] as const;

const toolOutputIn = (messages: ChatMessage[]): number =>
  charactersInChat(messages.filter(({ role }) => role === 'tool'));

const talkIn = (messages: ChatMessage[]): string =>
  messages.flatMap((message) => (message.role === 'tool' ? [] : textIn(message))).join('');

/** Code that is given the wrong shape finds no tool output to drop, and would pass untested. */
export function* requireOwnShape(
  call: Call,
  request: ChatRequest,
  kept: ChatMessage[],
): Task<void> {
  if (toolOutputIn(kept) < toolOutputIn(request.messages)) return;
  for (const shape of SHAPES_WITH_PARTS) {
    let other: ChatMessage[];
    try {
      other = checkAnswer(yield* callInShape(call, request, shape)).messages;
    } catch (error) {
      if (error instanceof ChildFailure) continue;
      throw error;
    }
    if (talkIn(other) !== talkIn(kept) || toolOutputIn(other) >= toolOutputIn(kept)) continue;
    throw new ChildFailure(
      `It drops tool output from \`${shape}\` messages, and none from the OpenAI chat messages that it is given, ` +
        `so a pass would show nothing. Add \`shape: ${shape}\` to the strategy, or \`shape: openai-chat\` if that is right.`,
    );
  }
}
