import { UserError } from '../../text/user-error.js';
import type { LogFile } from '../logs/log-file.js';
import {
  countOf,
  type Delivered,
  delivered,
  type LogEvent,
  type LogReader,
  listOf,
  textsIn,
  typedMessage,
} from '../logs/log-reader.js';
import { parseExport, unquoted, versionOfExport } from '../logs/opencode-export.js';
import { TAIL_RESULT_CHARACTERS } from './options.js';

interface Part {
  type?: string;
  text?: string;
  state?: { content?: unknown; error?: { message?: string } };
}

interface Message {
  id?: string;
  type?: string;
  text?: string;
  content?: Part[];
  skills?: { text?: string }[];
  output?: { output?: string };
  status?: string;
  summary?: string;
  /** The provider compacted, and this is what it gave back. */
  native?: { messages?: unknown };
  metadata?: { keepID?: string; recent?: string; background?: boolean };
  tokens?: { input?: number; output?: number; cache?: { read?: number; write?: number } };
}

const REDACTED = /^\/?\[redacted:/;

const resultsOf = ({ content, output, metadata }: Message): string[] => [
  ...listOf(content).flatMap(({ state }) =>
    state ? textsIn(state.error?.message ?? state.content).join('\n') : [],
  ),
  ...(metadata?.background ? [] : textsIn(output?.output)),
];

/** All but the results of tools. Reasoning is not sent again. */
const wordsOf = ({ text, content, skills }: Message): string[] =>
  textsIn([
    ...listOf(skills),
    text ?? [],
    ...listOf(content).filter(({ type }) => type === 'text'),
  ]);

const startOf = (result: string): string =>
  [...result.slice(0, 2 * TAIL_RESULT_CHARACTERS)].slice(0, TAIL_RESULT_CHARACTERS).join('');

const asRetold = (message: Message): string[] =>
  message.type === 'system' ? [] : [...wordsOf(message), ...resultsOf(message).map(startOf)];

function deliveredBy(message: Message, line: number, isSubagent: boolean): Delivered[] {
  if (message.type !== 'user') {
    // Nested instruction files and skills arrive as messages of their own.
    const added = message.type === 'assistant' ? [] : wordsOf(message);
    return delivered('tool', [...added, ...resultsOf(message)], line);
  }
  const prompts = textsIn(message.text).map(unquoted);
  return [
    ...delivered('tool', textsIn(message.skills), line),
    // A sub-agent's prompts are written by the agent that started it.
    ...(isSubagent ? delivered('relayed', prompts, line) : typedMessage(prompts, line)),
  ];
}

function compactionAt(messages: Message[], index: number): LogEvent {
  const { summary: written, metadata, native } = messages[index] ?? {};
  const before = messages.slice(0, index);
  const keptAt = metadata?.keepID ? before.findIndex(({ id }) => id === metadata.keepID) : -1;
  const tail = keptAt < 0 ? textsIn(metadata?.recent) : before.slice(keptAt).flatMap(asRetold);
  const replyAt = messages.findIndex(({ type }, at) => at > index && type === 'assistant');
  const added = messages.slice(index + 1, replyAt < 0 ? undefined : replyAt).flatMap(wordsOf);
  const summary = textsIn(written);
  const { tokens } = before.findLast((one) => one.type === 'assistant' && one.tokens) ?? {};
  const counts = [tokens?.input, tokens?.output, tokens?.cache?.read, tokens?.cache?.write];
  return {
    kind: 'compaction',
    line: index + 1,
    context: [...summary, ...textsIn(native?.messages), ...tail, ...added].map(unquoted),
    summary,
    isOpaque: !written,
    showsInstructions: false,
    tokensBefore: counts.reduce((sum: number, one) => sum + (countOf(one) ?? 0), 0) || undefined,
  };
}

/** An export is one JSON value, so a message's number stands for its line. */
function* read(log: LogFile): Generator<LogEvent> {
  const exported = parseExport<{
    info?: { parentID?: string; location?: { directory?: string } };
    messages?: Message[];
  }>(log);
  if (REDACTED.test(String(exported.info?.location?.directory))) {
    throw new UserError(
      'This OpenCode export has no text. Export it again, without `--sanitize`.',
      { file: log.name },
    );
  }
  const messages = listOf(exported.messages);
  for (const [index, message] of messages.entries()) {
    log.onRecord?.(message, index + 1);
    yield* deliveredBy(message, index + 1, Boolean(exported.info?.parentID));
    const isCompleted = message.type === 'compaction' && message.status === 'completed';
    if (isCompleted) yield compactionAt(messages, index);
  }
}

export const log: LogReader = {
  title: 'OpenCode 2 (`opencode session export`)',
  compactionKinds: ['compaction'],
  recognises: (_, log) => versionOfExport(log) === 2,
  read,
};
