import type { ChatBody } from '../../../recording/request.js';
import type { ChatMessage } from '../../../text/chat.js';
import { SEPARATOR } from '../../message.js';
import type { Protocol } from './protocol.js';
import { textWithCalls } from './tool-calls.js';

const DEFAULT_PROMPT =
  'The conversation below, between a user and an assistant, no longer fits in the context ' +
  'window. Write the summary that will replace it. The assistant will see nothing else, so say ' +
  'what the user wants, which instructions and limits still apply, what has been done, and what ' +
  'is left to do. Answer with the summary alone.';

const entryOf = (message: ChatMessage): string => `${message.role}: ${textWithCalls(message)}`;

/** The history goes in as one text, so that the model summarizes it and does not carry it on. */
export const openaiChat: Protocol = ({ previous, messages }, settings) => {
  const { model, prompt, maxSummaryTokens } = settings;
  const isWholePrompt = typeof messages === 'string';
  const earlier = previous?.text ? [`Summary of what came before: ${previous.text}`] : [];
  const transcript = isWholePrompt
    ? messages
    : `<conversation>\n${[...earlier, ...messages.map(entryOf)].join(SEPARATOR)}\n</conversation>\n\nWrite the summary.`;
  const system = prompt ?? (isWholePrompt ? undefined : DEFAULT_PROMPT);
  const body: ChatBody = {
    model,
    messages: [
      ...(system === undefined ? [] : [{ role: 'system' as const, content: system }]),
      { role: 'user', content: transcript },
    ],
    max_completion_tokens: maxSummaryTokens,
  };
  return { use: 'openai-chat', body };
};
