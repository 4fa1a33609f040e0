/** Anthropic's Messages API. */
export const messages = {
  path: /\/messages(\?|$)/,
  reply({ id, tokens, text, call }, { model }) {
    const usage = { input_tokens: tokens, output_tokens: 1 };
    const block = call
      ? { type: 'tool_use', id, name: call.name, input: {} }
      : { type: 'text', text: '' };
    const delta = call
      ? { type: 'input_json_delta', partial_json: JSON.stringify(call.input) }
      : { type: 'text_delta', text };
    return [
      {
        type: 'message_start',
        message: { id, type: 'message', role: 'assistant', model, content: [], usage },
      },
      { type: 'content_block_start', index: 0, content_block: block },
      { type: 'content_block_delta', index: 0, delta },
      { type: 'content_block_stop', index: 0 },
      { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
      { type: 'message_stop' },
    ];
  },
};
