export const asksForRemoteCompaction = ({ input }) => input.at(-1)?.type === 'compaction_trigger';

function itemOf({ id, text, call }, body) {
  if (asksForRemoteCompaction(body)) return { type: 'compaction', id, encrypted_content: 'opaque' };
  if (call)
    return {
      type: 'function_call',
      call_id: id,
      name: call.name,
      namespace: call.namespace,
      arguments: JSON.stringify(call.input),
    };
  return { type: 'message', id, role: 'assistant', content: [{ type: 'output_text', text }] };
}

/** OpenAI's Responses API. */
export const responses = {
  path: /\/responses$/,
  reply(answer, body) {
    const { id, tokens } = answer;
    const usage = { input_tokens: tokens, output_tokens: 1, total_tokens: tokens + 1 };
    return [
      { type: 'response.created', response: { id } },
      { type: 'response.output_item.done', item: itemOf(answer, body) },
      { type: 'response.completed', response: { id, usage } },
    ];
  },
};
