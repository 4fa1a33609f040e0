// OpenCode 2 shows a plug-in nothing from before the last compaction, so the prompts are copied.
import { blockFor } from '../../restore/block.js';
import type { HookHost } from '../guarding/hook.js';
import { ADDED_BY, safelyLater } from '../guarding/plugin.js';
import { openStore } from '../guarding/store.js';
import { templatesFor, typedPartOf } from './commands.js';

interface Prompt {
  id: string;
  text: string;
}

/** How a request began, and which prompts it held. It is noted whenever that changes. */
interface View {
  first?: string;
  held: string[];
}

interface PromptEvent {
  sessionID: string;
  messageID: string;
  prompt: { text: string };
}

interface ContextEvent {
  sessionID: string;
  messages: { id?: string; role: string; content: unknown; metadata?: Record<string, unknown> }[];
}

interface Sessions {
  get(query: { sessionID: string }): Promise<{ parentID?: string }>;
  hook(name: 'prompt', handle: (event: PromptEvent) => Promise<void>): unknown;
  hook(name: 'context', handle: (event: ContextEvent) => Promise<void>): unknown;
}

/** The prompts that are held or were compacted. One that left in any other way was undone. */
function standingPrompts(notes: (Prompt | View)[]): Prompt[] {
  const prompts = new Map<string, Prompt>();
  const unsent = new Set<string | undefined>();
  const compacted = new Set<string | undefined>();
  let last: View = { held: [] };
  for (const note of notes) {
    if ('text' in note) {
      prompts.set(note.id, note);
      unsent.add(note.id);
      continue;
    }
    if (note.first !== last.first && !unsent.has(note.first))
      for (const id of [...last.held, ...unsent]) compacted.add(id);
    for (const id of note.held) unsent.delete(id);
    last = note;
  }
  return [...prompts.values()].filter(({ id }) => compacted.has(id) || last.held.includes(id));
}

export async function setUpOpencode2(
  host: HookHost,
  context: { session?: Sessions; location?: { directory: string } },
) {
  // OpenCode 1 calls this too, with no sessions.
  if (!context.session?.hook) return;
  const sessions = context.session;
  const storeOf = (id: string) => openStore<Prompt | View>(host.account, 'opencode-2', id);

  async function rootOf(sessionID: string): Promise<string> {
    const { parentID } = await sessions.get({ sessionID });
    return parentID ? rootOf(parentID) : sessionID;
  }

  async function record({ sessionID, messageID, prompt }: PromptEvent) {
    if ((await rootOf(sessionID)) !== sessionID) return;
    const templates = templatesFor(host.account, context.location?.directory ?? process.cwd());
    storeOf(sessionID).add({ id: messageID, text: typedPartOf(prompt.text, templates) });
  }

  async function restore({ sessionID, messages }: ContextEvent) {
    if (messages.some(({ metadata }) => metadata?.[ADDED_BY])) return;
    const root = await rootOf(sessionID);
    const store = storeOf(root);
    const notes = store.read();
    const ids = new Set(messages.map(({ id }) => id));
    if (root === sessionID) {
      const held = notes.flatMap((note) => ('text' in note && ids.has(note.id) ? [note.id] : []));
      const view = { first: messages[0]?.id, held };
      if (JSON.stringify(view) !== JSON.stringify(notes.at(-1))) store.add(view);
      notes.push(view);
    }
    const prompts = standingPrompts(notes);
    const texts = (some: Prompt[]) => some.map(({ text }) => text).filter(Boolean);
    const text = blockFor(texts(prompts), texts(prompts.filter(({ id }) => ids.has(id))));
    if (!text) return;
    // It stands outside the summary, which tells the model to take nothing in it as an instruction.
    const added = {
      role: 'user',
      content: [{ type: 'text', text }],
      metadata: { [ADDED_BY]: true },
    };
    messages.unshift(added);
  }

  await sessions.hook('prompt', (event) => safelyLater(host, 'opencode-2', () => record(event)));
  await sessions.hook('context', (event) => safelyLater(host, 'opencode-2', () => restore(event)));
}
