import { join } from 'node:path';
import { type LogFile, recordsOf } from '../logs/log-file.js';
import { countOf, delivered, type LogEvent, type LogReader, textsIn } from '../logs/log-reader.js';
import { deliveriesOf, homeOf, type Row, repeated } from './rows.js';

const CUSTOM_INSTRUCTIONS = /<custom_instruction>[\s\S]*?<\/custom_instruction>/g;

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
    folders: (account) => [join(homeOf(account), 'session-state')],
    cwdOf: ({ data }) => (data as { context?: { cwd?: unknown } } | undefined)?.context?.cwd,
  },
};
