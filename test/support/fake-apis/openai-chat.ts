import type { ChatCompletion, ChatCompletionCreateParams } from 'openai/resources';
import type { Api } from './api.js';
import { checkKey, checkParameters, OPENAI, openaiError } from './openai.js';

const ROLES = ['system', 'developer', 'user', 'assistant'];

export const openaiChat: Api<ChatCompletionCreateParams> = {
  ...OPENAI,
  path: '/v1/chat/completions',

  check(body, headers) {
    checkKey(headers);
    checkParameters(body, ['model', 'messages'], ['max_completion_tokens']);
    if (body.messages.length === 0) throw openaiError(400, "Invalid 'messages': empty array.");
    for (const message of body.messages) {
      // Nothing here takes tool calls, so a tool's result never has its call.
      if (!ROLES.includes(message.role)) throw openaiError(400, `Invalid role: ${message.role}.`);
      checkParameters(message, ['role', 'content']);
    }
  },

  textOf: ({ messages }) => messages.map(({ content }) => content).join('\n'),

  answer: ({ model }, content, tokens): ChatCompletion => ({
    id: 'chatcmpl-1',
    object: 'chat.completion',
    created: 0,
    model,
    choices: [
      {
        index: 0,
        finish_reason: 'stop',
        logprobs: null,
        message: { role: 'assistant', content, refusal: null },
      },
    ],
    usage: { prompt_tokens: tokens, completion_tokens: 20, total_tokens: tokens + 20 },
  }),
};
