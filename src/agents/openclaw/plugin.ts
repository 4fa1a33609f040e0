// OpenClaw shows a plug-in nothing from before the last compaction, so the messages are copied.
import { blockFor } from '../../restore/block.js';
import type { HookHost } from '../guarding/hook.js';
import { type TextPart, textOf } from '../guarding/plugin.js';
import { openStore } from '../guarding/store.js';

interface OpenclawMessage {
  role: string;
  content?: string | TextPart[];
  provenance?: { kind: string };
  __openclaw?: { senderIsOwner?: boolean; transport?: { messageId?: string } };
}

interface OpenclawContext {
  sessionKey: string;
  sessionId?: string;
  trigger?: string;
  requesterSessionKey?: string;
}

interface OpenclawEvents {
  before_message_write: { message: OpenclawMessage };
  before_prompt_build: { prompt: string; messages: OpenclawMessage[] };
  before_reset: object;
  subagent_spawned: { childSessionKey: string };
}

type OpenclawHandler<Name extends keyof OpenclawEvents> = (
  event: OpenclawEvents[Name],
  context: OpenclawContext,
) => unknown;

/** Which conversation a chat is in. A chat keeps its key through `/new`, and a message has no other. */
interface Conversation {
  number: number;
  sessionId?: string;
  parent?: string;
}

const contentOf = ({ content = '' }: OpenclawMessage): string =>
  typeof content === 'string' ? content : textOf(content);

/** The owner, or whoever writes in a direct chat. OpenClaw's "Continue…" is never written at all. */
function isFromPerson({ role, provenance, __openclaw: about }: OpenclawMessage, key: string) {
  if (role !== 'user' || (provenance && provenance.kind !== 'external_user')) return false;
  if (/:(?:subagent|cron|hook):/.test(key)) return false;
  return about?.senderIsOwner || (about?.transport?.messageId && !/:(?:group|channel):/.test(key));
}

export function registerInOpenclaw(
  host: HookHost,
  api: { on(name: string, handle: OpenclawHandler<never>): void },
): void {
  const on = <Name extends keyof OpenclawEvents>(name: Name, handle: OpenclawHandler<Name>) =>
    api.on(name, (event, context) => host.safely('openclaw', () => handle(event, context)));
  const chat = (key: string) => openStore<Conversation>(host.account, 'openclaw', key);
  const current = (key: string): Conversation => chat(key).read().at(-1) ?? { number: 0 };
  const words = (key: string) =>
    openStore<string>(host.account, 'openclaw', `${key} ${current(key).number}`);
  const begin = (key: string, sessionId?: string) =>
    chat(key).add({ ...current(key), number: current(key).number + 1, sessionId });

  function typedFor(key: string): string[] {
    const { parent } = current(key);
    return [...(parent ? typedFor(parent) : []), ...words(key).read()];
  }

  on('before_message_write', ({ message }, { sessionKey: key }) => {
    if (!isFromPerson(message, key)) return;
    // Written again, so that it does not expire before the words do.
    chat(key).add(current(key));
    words(key).add(contentOf(message));
  });
  on('before_reset', (_, { sessionKey }) => begin(sessionKey));
  on('subagent_spawned', ({ childSessionKey }, { requesterSessionKey }) =>
    chat(childSessionKey).add({ ...current(childSessionKey), parent: requesterSessionKey }),
  );
  on('before_prompt_build', ({ prompt, messages }, { sessionKey: key, sessionId, trigger }) => {
    // On some routes the turn's own message is written before this hook, and on others after it.
    const arrived = words(key)
      .read()
      .slice(-1)
      .filter((text) => prompt.includes(text));
    const isCompacted = messages.some(({ role }) => role === 'compactionSummary');
    const isNew = messages.length === 0 || sessionId !== current(key).sessionId;
    if (isNew && !isCompacted && trigger === 'user') {
      begin(key, sessionId);
      for (const text of arrived) words(key).add(text);
    }
    if (!isCompacted && !current(key).parent) return undefined;
    const held = messages.filter((message) => isFromPerson(message, key)).map(contentOf);
    const prependContext = blockFor(typedFor(key), [...held, ...arrived]);
    return prependContext ? { prependContext } : undefined;
  });
}
