import type { LogFile } from '../logs/log-file.js';
import {
  countOf,
  delivered,
  type LogEvent,
  type LogReader,
  listOf,
  textsIn,
  typedMessage,
} from '../logs/log-reader.js';
import { parseExport, unquoted, versionOfExport } from '../logs/opencode-export.js';

interface Part {
  type?: string;
  text?: string;
  synthetic?: boolean;
  ignored?: boolean;
  tail_start_id?: string;
  state?: { output?: unknown; error?: unknown; time?: { compacted?: number } };
}

interface Message {
  info?: {
    id?: string;
    role?: string;
    parentID?: string;
    summary?: unknown;
    finish?: string;
    error?: unknown;
    tokens?: { total?: number };
    time?: { created?: number };
  };
  parts?: Part[];
}

/** A pruned tool part keeps its output, and only the time of pruning tells that the model no longer sees it. */
function sentTexts({ parts }: Message, time = Number.POSITIVE_INFINITY): string[] {
  return listOf(parts).flatMap(({ type, text, ignored, state }) => {
    if (type === 'tool')
      return (state?.time?.compacted ?? Number.POSITIVE_INFINITY) < time
        ? []
        : textsIn(state?.output ?? state?.error);
    return type === 'text' && !ignored ? textsIn(text) : [];
  });
}

/** An export is one JSON value, so a message's number stands for its line. */
function* read(log: LogFile): Generator<LogEvent> {
  const exported = parseExport<{ info?: { parentID?: string }; messages?: Message[] }>(log);
  const messages = listOf(exported.messages);
  // A sub-agent's prompts are written by the agent that started it.
  const isSubagent = Boolean(exported.info?.parentID);

  for (const [index, { info, parts }] of messages.entries()) {
    const own = listOf(parts);
    const typed = own.filter(
      ({ type, synthetic, ignored }) => type === 'text' && !synthetic && !ignored,
    );
    const prompts = info?.role === 'user' ? textsIn(typed).map(unquoted) : [];
    yield* isSubagent ? delivered('relayed', prompts, index + 1) : typedMessage(prompts, index + 1);
    yield* delivered(
      'tool',
      own.flatMap(({ state }) => textsIn(state?.output)),
      index + 1,
    );

    const marker = own.find(({ type }) => type === 'compaction');
    // On a user's message, `summary` is an object.
    const isSummary = (other: Message) =>
      other.info?.parentID === info?.id &&
      other.info?.summary === true &&
      other.info.finish &&
      !other.info.error;
    const summaryAt = marker ? messages.findIndex(isSummary) : -1;
    if (summaryAt < 0) continue;
    const tailAt = marker?.tail_start_id
      ? messages.findIndex((other) => other.info?.id === marker.tail_start_id)
      : -1;
    const replyAt = messages.findIndex(
      (other, at) => at > summaryAt && other.info?.role === 'assistant',
    );
    const sent = [
      ...(tailAt < 0
        ? []
        : messages.slice(tailAt, index).filter((other) => other.info?.summary !== true)),
      ...messages.slice(summaryAt, replyAt < 0 ? undefined : replyAt),
    ];
    yield {
      kind: 'compaction',
      line: index + 1,
      context: sent
        .flatMap((message) => sentTexts(message, messages[replyAt]?.info?.time?.created))
        .map(unquoted),
      summary: sentTexts(messages[summaryAt] ?? {}),
      isOpaque: false,
      showsInstructions: false,
      tokensBefore: countOf(messages[index - 1]?.info?.tokens?.total),
    };
  }
}

export const log: LogReader = {
  title: 'OpenCode (`opencode export`)',
  compactionKinds: ['compaction'],
  recognises: (_, log) => versionOfExport(log) === 1,
  read,
};
