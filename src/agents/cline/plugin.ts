// Cline compacts only the request. Its snapshot has the whole conversation, so no copy is made.
import { blockFor } from '../../restore/block.js';
import type { HookHost } from '../guarding/hook.js';
import { ADDED_BY, type TextPart } from '../guarding/plugin.js';

interface ClineMessage {
  role: string;
  content: TextPart[];
  metadata?: { kind?: string };
}

interface ModelCall {
  snapshot: { agentId: string; parentAgentId?: string | null; messages: ClineMessage[] };
  request: { messages: ClineMessage[] };
}

/** Cline wraps what a person sends, in mid-turn too, and neither its reminders nor a subagent's task. */
const USER_INPUT = /^<user_input\b[^>]*>(?:\s*<mode_notice>.*?<\/mode_notice>)?(.*)<\/user_input>/s;

const typedInCline = (messages: ClineMessage[]): string[] =>
  messages
    .filter(({ role }) => role === 'user')
    .flatMap(({ content }) => content)
    .flatMap(({ type, text = '' }) => (type === 'text' && USER_INPUT.exec(text)?.[1]) || []);

export function clineHooks(host: HookHost) {
  const typedByAgent = new Map<string, string[]>();

  function restore({ snapshot, request: { messages } }: ModelCall) {
    const { agentId, parentAgentId: parent } = snapshot;
    const typed = parent ? (typedByAgent.get(parent) ?? []) : typedInCline(snapshot.messages);
    typedByAgent.set(agentId, typed);
    if (messages.some(({ metadata }) => metadata?.kind === ADDED_BY)) return undefined;
    const text = blockFor(typed, parent ? [] : typedInCline(messages));
    if (!text) return undefined;
    const added = {
      id: ADDED_BY,
      role: 'user',
      content: [{ type: 'text', text }],
      createdAt: Date.now(),
      metadata: { kind: ADDED_BY },
    };
    return { messages: [added, ...messages] };
  }

  return { beforeModel: (call: ModelCall) => host.safely('cline', () => restore(call)) };
}
