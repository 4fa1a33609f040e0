import type { LogFile } from '../../agents/logs/log-file.js';
import type { Delivered, LoggedCompaction } from '../../agents/logs/log-reader.js';
import { tokensIn } from '../../compaction/message.js';
import type { Task } from '../../text/task.js';
import type { Context } from './context-file.js';
import { recogniseLog } from './recognise-log.js';
import { followRules, type Timeline, type TimelineOptions } from './timeline.js';
import { understoodEvents } from './understanding.js';

const MAX_UNREADABLE = 100;

/** The timeline of one log. */
export interface LogAudit extends Timeline {
  file: string;
  agent: string;
  unreadableLines: number[];
}

export function* auditLog(log: LogFile, options: TimelineOptions): Task<LogAudit> {
  const { agent, reader } = recogniseLog(log);
  const unreadable = new Set<number>();
  const events = understoodEvents(reader, log, (line) => unreadable.add(line));
  const timeline = yield* followRules(events, forAgent(agent, options));
  const unreadableLines = [...unreadable].slice(0, MAX_UNREADABLE);
  return { file: log.name, agent, unreadableLines, ...timeline };
}

/** Without the invariants that are meant for other agents. */
export const forAgent = (agent: string, options: TimelineOptions): TimelineOptions => ({
  ...options,
  invariants: options.invariants.filter(({ agents }) => agents?.includes(agent) ?? true),
});

/** One compaction of any system, given as the whole context before and after. */
export function* auditPair(
  file: string,
  before: Context['messages'],
  after: Context,
  options: TimelineOptions,
): Task<LogAudit> {
  const textsOf = (messages: Context['messages']) => messages.map(({ text }) => text);
  const earlier = new Set(textsOf(before));
  const written = after.messages.filter(({ kind, text }) => kind !== 'tool' && !earlier.has(text));
  const compaction: LoggedCompaction = {
    kind: 'compaction',
    line: 1,
    context: textsOf(after.messages),
    summary: textsOf(written),
    isOpaque: after.isOpaque,
    showsInstructions: true,
    tokensBefore: tokensIn(textsOf(before).join('').length),
    tokensAfter: tokensIn(textsOf(after.messages).join('').length),
  };
  // Any message can give an invariant here, since the whole context was named on purpose.
  const events = before.map(
    ({ kind, text }): Delivered => ({
      kind: kind === 'tool' ? 'relayed' : kind,
      text,
      line: 1,
    }),
  );
  const timeline = yield* followRules([...events, compaction], {
    ...options,
    findsRulesInPrompt: true,
  });
  return { file, agent: 'other', unreadableLines: [], ...timeline };
}
