import { join } from 'node:path';
import { type LogFile, recordsOf } from '../logs/log-file.js';
import {
  countOf,
  delivered,
  type LogEvent,
  type LogReader,
  textsIn,
  typedMessage,
} from '../logs/log-reader.js';
import { keptLengths } from './kept-messages.js';

interface Row {
  type?: string;
  /** Set on the events of a sub-agent, which has a context of its own. */
  agentId?: string;
  data?: {
    copilotVersion?: string;
    content?: unknown;
    source?: unknown;
    isAutopilotContinuation?: boolean;
    result?: { content?: unknown } | null;
    success?: boolean;
    summaryContent?: unknown;
    preCompactionTokens?: number;
    postCompactionTokens?: number;
    preTruncationTokensInMessages?: number;
    postTruncationTokensInMessages?: number;
  } | null;
}

const CUSTOM_INSTRUCTIONS = /<custom_instruction>[\s\S]*?<\/custom_instruction>/g;

function repeated(typed: string[]): string[] {
  const lengths = keptLengths(typed.map(({ length }) => length));
  return typed.map((text, index) => text.slice(0, lengths[index])).filter(Boolean);
}

/** What an event other than a system prompt gives to the model. */
function deliveriesOf({ type, data }: Row, line: number) {
  if (type === 'tool.execution_complete')
    return delivered('tool', textsIn(data?.result?.content), line);
  if (type === 'skill.invoked') return delivered('tool', textsIn(data?.content), line);
  if (type !== 'user.message') return [];
  const isTyped = (data?.source ?? 'user') === 'user' && !data?.isAutopilotContinuation;
  const texts = textsIn(data?.content);
  return isTyped ? typedMessage(texts, line) : delivered('relayed', texts, line);
}

function* read(log: LogFile): Generator<LogEvent> {
  let system: string[] = [];
  let typed: string[] = [];
  /** What has arrived while a compaction runs in the background. It stays as it is. */
  let meanwhile: { typedBefore: number; texts: string[] } | undefined;
  let latestSkill: string[] = [];
  let repeatsTyped = false;

  for (const [row, { line }] of recordsOf<Row>(log)) {
    const { type, agentId, data } = row;
    if (!data || agentId) continue;
    const deliveries = deliveriesOf(row, line);
    yield* deliveries;
    typed.push(...deliveries.filter(({ kind }) => kind === 'typed').map(({ text }) => text));
    const replies = type === 'assistant.message' ? textsIn(data.content) : [];
    meanwhile?.texts.push(...deliveries.map(({ text }) => text), ...replies);

    // That the messages are repeated is known only of the program itself, which names its version.
    if (type === 'session.start') repeatsTyped = data.copilotVersion !== undefined;
    if (type === 'session.context_cleared') [typed, latestSkill] = [[], []];
    if (type === 'skill.invoked') latestSkill = textsIn(data.content);
    if (type === 'system.message') {
      system = textsIn(data.content);
      const own = system.flatMap((text) => text.match(CUSTOM_INSTRUCTIONS) ?? []);
      yield* delivered('instructions', own, line);
      yield* delivered('boilerplate', system, line);
    }
    if (type === 'session.compaction_start') meanwhile = { typedBefore: typed.length, texts: [] };

    const moment = { kind: 'compaction', line, showsInstructions: system.length > 0 } as const;
    if (type === 'session.truncation') {
      // The record counts the messages that were dropped, and does not name them.
      yield {
        ...moment,
        context: system,
        summary: [],
        isOpaque: true,
        tokensBefore: countOf(data.preTruncationTokensInMessages),
        tokensAfter: countOf(data.postTruncationTokensInMessages),
      };
    }
    if (type !== 'session.compaction_complete') continue;
    if (data.success === true) {
      const summary = textsIn(data.summaryContent);
      const kept = repeatsTyped ? repeated(typed.slice(0, meanwhile?.typedBefore)) : [];
      yield {
        ...moment,
        context: [...system, ...kept, ...summary, ...latestSkill, ...(meanwhile?.texts ?? [])],
        summary,
        isOpaque: summary.length === 0,
        tokensBefore: countOf(data.preCompactionTokens),
        tokensAfter: countOf(data.postCompactionTokens),
      };
    }
    meanwhile = undefined;
  }
}

export const log: LogReader = {
  title: 'Copilot CLI',
  compactionKinds: ['session.compaction_start', 'session.compaction_complete'],
  recognises: ([first]) => first?.type === 'session.start',
  read,
  storage: {
    folders: ({ home, env }) => [join(env.COPILOT_HOME ?? join(home, '.copilot'), 'session-state')],
    cwdOf: ({ data }) => (data as { context?: { cwd?: unknown } } | undefined)?.context?.cwd,
  },
};
