/** OpenAI's Chat Completions API. */
export const chatCompletions = {
  path: /\/chat\/completions$/,
  reply({ id, tokens, text, call }, { model }) {
    const chunk = (choice) => ({
      id,
      object: 'chat.completion.chunk',
      model,
      choices: [{ index: 0, ...choice }],
    });
    const called = call && { name: call.name, arguments: JSON.stringify(call.input) };
    const delta = call
      ? { content: text, tool_calls: [{ index: 0, id, type: 'function', function: called }] }
      : { content: text };
    const usage = { prompt_tokens: tokens, completion_tokens: 1, total_tokens: tokens + 1 };
    return [
      chunk({ delta: { role: 'assistant', ...delta } }),
      { ...chunk({ delta: {}, finish_reason: call ? 'tool_calls' : 'stop' }), usage },
      '[DONE]',
    ];
  },
};
