// Which words of a transcript a person typed. `audit` and the guard's script both ask here.
import { join } from 'node:path';
import {
  type Account,
  type Delivered,
  delivered,
  listOf,
  textsIn,
  typedMessage,
} from '../logs/log-reader.js';

export interface Item {
  type?: string;
  role?: string;
  content?: unknown;
  output?: unknown;
  internal_chat_message_metadata_passthrough?: { content_item_kinds?: string[] };
}

export interface Row {
  ordinal?: number;
  type?: string;
  payload?: Item & {
    base_instructions?: { text?: unknown };
    source?: { subagent?: unknown } | null;
    message?: string;
    /** Of a fork: where its history is. */
    history_base?: { thread_id: string; end_ordinal_exclusive: number };
    num_turns?: number;
    replacement_history?: Item[] | null;
    info?: { last_token_usage?: { total_tokens?: number } };
  };
}

export const AGENTS_FILE = /^\s*(?:# AGENTS\.md instructions|<user_instructions>)/;
const CLOSING_TAG = '</INSTRUCTIONS>';
const INJECTED =
  /^\s*(?:<[a-z_ ]+>|<hook_prompt |<\/?image\b|Another language model started to solve)/;
/** Codex scolds the model in the user's name. */
const OWN_WARNING = /^Warning: (?:apply_patch|The maximum number of)/;
/** An editor puts its open tabs and the selected text before this heading. */
const EDITOR_CONTEXT = /^\s*# [\s\S]*?\n## My request(?: for Codex)?:/;

/** Without the closing tag, a file that Codex cut ends where it was cut. */
export const textsOf = ({ content, output }: Item): string[] =>
  textsIn(content ?? output).map((text) =>
    text.endsWith(CLOSING_TAG) ? text.slice(0, -CLOSING_TAG.length) : text,
  );

export function kindOf(item: Item, text: string): Delivered['kind'] {
  const { role } = item;
  if (role === undefined) return 'tool';
  // Newer releases say whose each part is.
  const kinds = listOf(item.internal_chat_message_metadata_passthrough?.content_item_kinds);
  if (role === 'user' && kinds.length === 1 && kinds[0] === 'user.text') return 'typed';
  if (AGENTS_FILE.test(text)) return 'instructions';
  if (role !== 'user') return INJECTED.test(text) ? 'boilerplate' : 'instructions';
  const isOwn = kinds.length > 0 && !kinds.includes('user.text');
  return isOwn || INJECTED.test(text) || OWN_WARNING.test(text) ? 'relayed' : 'typed';
}

/** A sub-agent's prompts are written by the agent that started it. */
export function messagesIn(item: Item, line: number, isSubagent: boolean): Delivered[] {
  const parts = textsOf(item).map((text) => ({ kind: kindOf(item, text), text, line }));
  const others = parts.filter(({ kind }) => kind !== 'typed');
  const prompts = parts.filter(({ kind }) => kind === 'typed').map(({ text }) => text);
  if (isSubagent) return [...others, ...delivered('relayed', prompts, line)];
  const fromEditor = prompts.flatMap((text) => EDITOR_CONTEXT.exec(text)?.[0] ?? []);
  const requests = prompts.map((text) => text.replace(EDITOR_CONTEXT, ''));
  return [...others, ...delivered('relayed', fromEditor, line), ...typedMessage(requests, line)];
}

export const homeOf = ({ home, env }: Account): string => env.CODEX_HOME ?? join(home, '.codex');
