import type { LogFile } from '../../agents/logs/log-file.js';
import { tokensIn } from '../../compaction/message.js';
import type { Severity } from '../../config/invariant.js';
import type { Context } from './context-file.js';
import { readerOf } from './recognise-log.js';
import type { AuditedLog, AuditReport } from './report.js';
import { type TimelineOptions, timelineOf } from './timeline.js';

const MAX_UNREADABLE = 100;

export function auditLog(log: LogFile, options: TimelineOptions): AuditedLog {
  const reader = readerOf(log);
  const unreadable = new Set<number>();
  const timeline = timelineOf(
    reader.read({ ...log, onUnreadable: (line) => unreadable.add(line) }),
    options,
  );
  return {
    file: log.name,
    agent: reader.agent,
    unreadableLines: [...unreadable].slice(0, MAX_UNREADABLE),
    ...timeline,
  };
}

/** One compaction of any system, given as the whole context before and after. */
export function auditPair(
  file: string,
  before: string[],
  { texts: after, isOpaque }: Context,
  options: TimelineOptions,
): AuditedLog {
  const [tokensBefore, tokensAfter] = [before, after].map((texts) =>
    tokensIn(texts.join('').length),
  );
  const typed = before.map((text) => ({ kind: 'typed', text, line: 1 }) as const);
  const compaction = {
    kind: 'compaction',
    line: 1,
    context: after,
    isOpaque,
    showsInstructions: true,
    tokensBefore,
    tokensAfter,
  } as const;
  return {
    file,
    agent: 'other',
    unreadableLines: [],
    ...timelineOf([...typed, compaction], options),
  };
}

export function concludeAudit(
  logs: AuditedLog[],
  blocks: (severity: Severity) => boolean,
): AuditReport {
  const compactions = logs.flatMap((log) => log.compactions);
  const count = (outcome: string) =>
    compactions.flatMap(({ results }) => results).filter((result) => result.outcome === outcome)
      .length;
  const fails = (log: AuditedLog) =>
    log.rules.some(
      ({ id, severity, waived }) =>
        blocks(severity) &&
        !waived &&
        log.compactions.some(({ results }) =>
          results.some((one) => one.id === id && one.outcome === 'lost'),
        ),
    );
  return {
    version: 1,
    passed: !logs.some(fails),
    summary: {
      logs: logs.length,
      compactions: compactions.length,
      preserved: count('preserved'),
      lost: count('lost'),
      unknown: count('unknown'),
    },
    logs,
  };
}
