// OpenCode keeps the whole conversation and serves it to plug-ins, so no copy is made.
import { blockFor } from '../../restore/block.js';
import type { HookHost } from '../guarding/hook.js';
import { ADDED_BY, safelyLater, type TextPart, textOf } from '../guarding/plugin.js';

interface OpencodePart extends TextPart {
  id?: string;
  synthetic?: boolean;
  ignored?: boolean;
  metadata?: Record<string, unknown>;
}

interface OpencodeMessage {
  info: { id: string; sessionID: string; role: string; summary?: unknown };
  parts: OpencodePart[];
}

type Query<Data> = (request: {
  path: { id: string };
  throwOnError: true;
}) => Promise<{ data: Data }>;

interface Sessions {
  get: Query<{ parentID?: string }>;
  messages: Query<OpencodeMessage[]>;
}

/** Attached files and OpenCode's own "Continue…" are `synthetic`. */
function typedInOpencode({ info, parts }: OpencodeMessage): string {
  if (info.role !== 'user') return '';
  const command = parts.find((part) => part.metadata?.[ADDED_BY])?.metadata?.[ADDED_BY];
  return String(command ?? textOf(parts.filter((part) => !part.synthetic && !part.ignored)));
}

async function opencodeBlock(sessions: Sessions, id: string, messages: OpencodeMessage[]) {
  const about = (session: string) => ({ path: { id: session }, throwOnError: true }) as const;
  async function rootOf(session: string): Promise<string> {
    const { parentID } = (await sessions.get(about(session))).data;
    return parentID ? rootOf(parentID) : session;
  }
  const root = await rootOf(id);
  const isSubagent = root !== id;
  if (!isSubagent && !messages.some(({ info }) => info.summary === true)) return undefined;
  const history = (await sessions.messages(about(root))).data;
  const held = isSubagent ? [] : messages.map(typedInOpencode);
  // A message that was sent while this request was being made is not lost.
  const known = new Set(messages.map(({ info }) => info.id));
  const end = isSubagent ? history.length : history.findLastIndex(({ info }) => known.has(info.id));
  return blockFor(history.slice(0, end + 1).map(typedInOpencode), held);
}

export function opencodeHooks(host: HookHost, { client }: { client: { session: Sessions } }) {
  const summarizing = new Set<string>();
  const hook =
    <Input, Output>(work: (input: Input, output: Output) => unknown) =>
    (input: Input, output: Output) =>
      safelyLater(host, 'opencode', async () => void (await work(input, output)));

  return {
    /** A command's template may hold the output of a shell, so only its call counts as typed. */
    'command.execute.before': hook(
      (input: { command: string; arguments: string }, { parts }: { parts: OpencodePart[] }) => {
        for (const part of parts.filter(({ type }) => type === 'text'))
          part.metadata = { ...part.metadata, [ADDED_BY]: `/${input.command} ${input.arguments}` };
      },
    ),

    /** The next transform is for the summarizer's request, and nothing in it says so. */
    'experimental.session.compacting': hook(({ sessionID }: { sessionID: string }) =>
      summarizing.add(sessionID),
    ),
    /** That transform names no session if it has no messages. This hook follows it in any case. */
    'experimental.chat.system.transform': async (input?: { sessionID?: string }) => {
      summarizing.delete(input?.sessionID ?? '');
    },

    'experimental.chat.messages.transform': hook(
      async (_, { messages }: { messages: OpencodeMessage[] }) => {
        const index = messages.findIndex(({ info }) => info.role === 'user');
        const session = messages[0]?.info.sessionID ?? '';
        const first = messages[index];
        if (summarizing.has(session) || !first || first.parts.some(({ id }) => id === ADDED_BY))
          return;
        const text = await opencodeBlock(client.session, session, messages);
        const part = { id: ADDED_BY, type: 'text', synthetic: true, text };
        if (text) messages[index] = { ...first, parts: [part, ...first.parts] };
      },
    ),
  };
}
