import { rule, rulesIn } from './rules.js';
import { markedRules } from './sightings.js';

export const COMPACTED = 90;

/** Generated work is mostly tool output, and masking it would put off the summary that the real session reaches. */
const OPTIONS = { 'gemini-cli': { toolProtectionThreshold: 10_000_000 } };

function messagesOf({ user, calls = [], reply = 'Done.' }, files) {
  const exchanges = calls
    .filter(({ read }) => read)
    .flatMap(({ read }) => [
      {
        role: 'assistant',
        tool_calls: [{ id: read, function: { name: 'read', arguments: '{}' } }],
      },
      { role: 'tool', tool_call_id: read, content: files[read] },
    ]);
  return [{ role: 'user', content: user }, ...exchanges, { role: 'assistant', content: reply }];
}

/** What a user would write to test the layout. Its turns after the first become the `conversation`. */
export function suiteFilesOf(agent, layout) {
  const { files, cwd = '.', options, turns } = layout;
  const typed = rulesIn(turns);
  const conversation = turns.slice(1).flatMap((turn) => messagesOf(turn, files));
  const read = conversation.flatMap((message) => message.tool_call_id ?? []);
  const suite = {
    strategies: [{ use: agent, with: { cwd, ...OPTIONS[agent], ...options } }],
    sizes: [COMPACTED],
    invariants: markedRules(layout).map((id) => ({
      id,
      instruction: rule(id),
      match: 'exact',
      given: typed.includes(id) ? 'chat' : 'files',
    })),
    context: read.length > 0 ? read : undefined,
    conversation: conversation.length > 0 ? 'conversation.json' : undefined,
  };
  return { 'invariants.yaml': suite, 'conversation.json': conversation };
}
