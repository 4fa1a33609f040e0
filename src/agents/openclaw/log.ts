import { join } from 'node:path';
import { type LogFile, type Place, recordAt, recordsOf } from '../logs/log-file.js';
import {
  countOf,
  type Delivered,
  delivered,
  type LogEvent,
  type LogReader,
  textsIn,
  typedMessage,
} from '../logs/log-reader.js';

/** Newer releases of pi log the system prompt, in named sections. */
interface SystemMessage {
  content?: unknown;
  sections?: Record<string, unknown> | null;
}

interface Entry {
  type?: string;
  id?: string;
  parentId?: string | null;
  summary?: string;
  content?: unknown;
  firstKeptEntryId?: string;
  firstKeptEntryIndex?: number;
  tokensBefore?: number;
  systemMessage?: SystemMessage;
  targetId?: string;
  replacement?: { content?: unknown } | null;
  message?: SystemMessage & { role?: string; output?: unknown; excludeFromContext?: boolean };
}

interface Node extends Place {
  parent?: Node;
  typed?: Delivered[];
}

/** OpenClaw's own prompts: a heartbeat, a scheduled job, a new session, or a memory flush. */
const OWN_PROMPT =
  /^(?:Read HEARTBEAT\.md|\[cron:|A new session was started via|Pre-compaction memory flush)/m;

/** The sections with AGENTS.md and APPEND_SYSTEM.md. */
const PROJECT_SECTIONS = ['project_context', 'addendum'];

const promptOf = (message: SystemMessage | undefined, line: number): Delivered[] =>
  [['', message?.content] as const, ...Object.entries(message?.sections ?? {})].flatMap(
    ([name, text]) =>
      delivered(
        PROJECT_SECTIONS.includes(name) ? 'instructions' : 'boilerplate',
        textsIn(text),
        line,
      ),
  );

const messageOf = (texts: string[], line: number): Delivered[] =>
  texts.some((text) => OWN_PROMPT.test(text))
    ? delivered('relayed', texts, line)
    : typedMessage(texts, line);

function sentTexts({ type, message, content, summary }: Entry): string[] {
  if (type === 'message')
    return message?.excludeFromContext ? [] : textsIn(message?.content ?? message?.output);
  return type === 'custom_message'
    ? textsIn(content)
    : type === 'branch_summary'
      ? textsIn(summary)
      : [];
}

/** A `context_edit` replaces or removes an earlier entry for the model, and the last one counts. */
function keptTexts(entries: Entry[]): string[] {
  const edits = new Map(
    entries.filter(({ type }) => type === 'context_edit').map((edit) => [edit.targetId, edit]),
  );
  return entries.flatMap((entry) => {
    const edit = entry.id === undefined ? undefined : edits.get(entry.id);
    if (edit) return textsIn(edit.replacement?.content);
    // The compaction's own copy of the prompt takes the place of these.
    return entry.message?.role === 'system' ? [] : sentTexts(entry);
  });
}

/** From an entry back to the root, or to `first`. The entries form a tree, and only this branch is the conversation. */
function branchOf(leaf: Node | undefined, isFirst: (node: Node) => boolean): Node[] {
  const branch: Node[] = [];
  for (let node = leaf; node; node = node.parent) if (branch.push(node) && isFirst(node)) break;
  return branch.reverse();
}

function* read(log: LogFile): Generator<LogEvent> {
  // Version 1 has no ids. Its index counts the header.
  const nodes = new Map<string | number, Node>();
  const reported = new Set<Node>();
  let last: Node | undefined;
  let index = 0;

  function* typedOnBranch(): Generator<Delivered> {
    for (const node of branchOf(last, (one) => reported.has(one))) {
      yield* node.typed ?? [];
      node.typed = undefined;
    }
    if (last) reported.add(last);
  }

  for (const [entry, place] of recordsOf<Entry>(log)) {
    const parent = entry.id === undefined ? last : nodes.get(entry.parentId ?? '');
    const role = entry.type === 'message' ? entry.message?.role : undefined;
    // A reset starts a fresh window: what was said before it is not lost, it is over.
    last = {
      ...place,
      parent: entry.type === 'reset' ? undefined : parent,
      typed: role === 'user' ? messageOf(sentTexts(entry), place.line) : undefined,
    };
    nodes.set(entry.type === 'session' || entry.id === undefined ? index : entry.id, last);
    index++;
    if (role === 'toolResult') yield* delivered('tool', sentTexts(entry), place.line);
    if (role === 'system') yield* promptOf(entry.message, place.line);
    if (entry.type !== 'compaction') continue;

    const prompt = promptOf(entry.systemMessage, place.line);
    yield* typedOnBranch();
    yield* prompt;
    const first = nodes.get(entry.firstKeptEntryId ?? entry.firstKeptEntryIndex ?? '');
    const branch = first ? branchOf(last, (node) => node === first) : [];
    const kept =
      branch[0] === first ? keptTexts(branch.map((node) => recordAt<Entry>(log, node) ?? {})) : [];
    const summary = textsIn(entry.summary);
    yield {
      kind: 'compaction',
      line: place.line,
      context: [...prompt.map(({ text }) => text), ...summary, ...kept],
      summary,
      isOpaque: !entry.summary,
      showsInstructions: prompt.some(({ text }) => text !== ''),
      tokensBefore: countOf(entry.tokensBefore),
    };
  }
  yield* typedOnBranch();
}

export const log: LogReader = {
  title: 'OpenClaw or pi',
  compactionKinds: ['compaction'],
  recognises: ([first]) => first?.type === 'session',
  read,
  storage: {
    folders: ({ home, env }) => [
      join(env.PI_CODING_AGENT_DIR || join(home, '.pi', 'agent'), 'sessions'),
      ...(env.PI_CODING_AGENT_SESSION_DIR ? [env.PI_CODING_AGENT_SESSION_DIR] : []),
      join(home, '.openclaw', 'agents'),
    ],
    cwdOf: (record) => record.cwd,
  },
};
