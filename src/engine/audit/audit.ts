import type { LogFile } from '../../agents/logs/log-file.js';
import { delivered, type LoggedCompaction } from '../../agents/logs/log-reader.js';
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
  const timeline = yield* followRules(events, options);
  const unreadableLines = [...unreadable].slice(0, MAX_UNREADABLE);
  return { file: log.name, agent, unreadableLines, ...timeline };
}

/** One compaction of any system, given as the whole context before and after. */
export function* auditPair(
  file: string,
  before: string[],
  after: Context,
  options: TimelineOptions,
): Task<LogAudit> {
  const compaction: LoggedCompaction = {
    kind: 'compaction',
    line: 1,
    context: after.texts,
    isOpaque: after.isOpaque,
    showsInstructions: true,
    tokensBefore: tokensIn(before.join('').length),
    tokensAfter: tokensIn(after.texts.join('').length),
  };
  const timeline = yield* followRules([...delivered('typed', before, 1), compaction], options);
  return { file, agent: 'other', unreadableLines: [], ...timeline };
}
