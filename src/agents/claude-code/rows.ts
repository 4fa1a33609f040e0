// Which words of a transcript a person typed. `audit` and the guard's script both ask here.
import { type Delivered, delivered, listOf, textsIn, typedMessage } from '../logs/log-reader.js';

interface Block {
  type?: string;
  text?: string;
  tool_use_id?: string;
  content?: unknown;
  is_error?: boolean;
}

export interface Row {
  type?: string;
  subtype?: string;
  uuid?: string;
  parentUuid?: string | null;
  isSidechain?: boolean;
  isMeta?: boolean;
  isCompactSummary?: boolean;
  operation?: string;
  origin?: { kind?: string };
  content?: unknown;
  message?: { content?: string | Block[] };
  rendered?: unknown;
  attachment?: {
    type?: string;
    files?: unknown;
    content?: unknown;
    systemPrompt?: unknown;
    prompt?: unknown;
    hookEvent?: string;
    commandMode?: string;
    isMeta?: boolean;
    origin?: { kind?: string };
  };
  compactMetadata?: {
    preTokens?: number;
    postTokens?: number;
    preservedMessages?: { uuids?: string[] };
    preservedSegment?: { headUuid?: string; tailUuid?: string };
  };
  microcompactMetadata?: { compactedToolIds?: string[] };
}

const MACHINE_TEXT =
  /^\s*<(?:command-(?:name|message)|local-command-\w+|system-reminder|bash-\w+|task-notification|ide_\w+)>|^\[Request interrupted/;
/** Only a command's own record has arguments. The output of a shell could imitate them. */
const COMMAND_ARGUMENTS = /^\s*<command-[\s\S]*?<command-args>([\s\S]*?)<\/command-args>/;
/** The agent's own plan, a hook's complaint, or a summary that an old release did not mark. */
const RELAYED_TEXT =
  /^(?:Implement the following plan:|\w+ hook feedback:|This session is being continued from)/;
/** From another agent, or from a chat service. */
const FORWARDED_TEXT =
  /^(?:[^\n]*:\n)?\s*<(?:teammate-message|cross-session-message|channel source)\b/;
const PLAN_FEEDBACK =
  /^Implement the following plan:[\s\S]*\nUser feedback on this plan: ([\s\S]+)/;
/** Its arguments are meant for the summarizer. */
const COMPACT_COMMAND = '<command-name>/compact<';
const REJECTION_REASON =
  /^The user doesn't want to proceed[\s\S]{0,400}?the user said:\s*([\s\S]+)/;

export const blocksOf = ({ message }: Row): Block[] =>
  typeof message?.content === 'string'
    ? [{ type: 'text', text: message.content }]
    : listOf(message?.content);

/** What came in the user's name. It can hide in a queued message, a command's arguments or the reason for rejecting a tool call. */
export function userTexts(row: Row): string[] {
  const isQueued = row.type === 'queue-operation' && row.operation === 'enqueue';
  if (!isQueued && (row.type !== 'user' || row.isMeta || row.isCompactSummary)) return [];
  const blocks: Block[] = isQueued ? textsIn(row.content).map((text) => ({ text })) : blocksOf(row);
  return blocks.flatMap(({ type, text, content }) => {
    if (type === 'tool_result') return REJECTION_REASON.exec(textsIn(content)[0] ?? '')?.[1] ?? [];
    if (typeof text !== 'string') return [];
    return MACHINE_TEXT.test(text) ? (COMMAND_ARGUMENTS.exec(text)?.[1] ?? []) : text;
  });
}

/** A sub-agent's prompts are written by the agent that started it. */
export function messagesIn(row: Row, texts: string[], line: number): Delivered[] {
  const isForSummarizer = textsIn(blocksOf(row)).some((text) => text.includes(COMPACT_COMMAND));
  const isFromProgram = (row.origin?.kind ?? 'human') !== 'human';
  if (row.isSidechain || isForSummarizer || isFromProgram) return delivered('relayed', texts, line);
  const relayed = texts.filter((text) => RELAYED_TEXT.test(text) || FORWARDED_TEXT.test(text));
  const typed = texts.flatMap((text) =>
    relayed.includes(text) ? (PLAN_FEEDBACK.exec(text)?.[1] ?? []) : text,
  );
  return [...delivered('relayed', relayed, line), ...typedMessage(typed, line)];
}
