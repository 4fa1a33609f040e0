import { existsSync, readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { parseRecord, readingLog, withLogFile } from '../../agents/logs/log-file.js';
import type { Delivered } from '../../agents/logs/log-reader.js';
import { agentNamed } from '../../agents/registry.js';
import { BUILT_IN } from '../../config/judge.js';
import { LOGS, type Suite } from '../../config/suite.js';
import { auditLog, auditPair, forAgent, type LogAudit } from '../../engine/audit/audit.js';
import { contextIn } from '../../engine/audit/context-file.js';
import type { FollowedRule } from '../../engine/audit/fate.js';
import { findLogs, usualFolders } from '../../engine/audit/find-logs.js';
import { intendedAgents } from '../../engine/audit/intended-agents.js';
import type { AuditedLog } from '../../engine/audit/report.js';
import type { TimelineOptions } from '../../engine/audit/timeline.js';
import { toAuditReport } from '../../engine/audit/to-report.js';
import { NotUnderstood } from '../../engine/audit/understanding.js';
import { dependenciesFor } from '../../engine/dependencies.js';
import { waiverFor } from '../../engine/gate/waivers.js';
import { loadSuites } from '../../engine/load/suites.js';
import { judgeOf } from '../../engine/match/judging.js';
import type { FailOn } from '../../engine/report/report.js';
import { Models } from '../../matching/judge/models/models.js';
import { liveJudge } from '../../matching/judge/nli-judge.js';
import { fateOf } from '../../reports/wording/audit.js';
import { openProject } from '../../repository/project.js';
import { count, inert, list } from '../../text/phrases.js';
import { each, runAsync, type Task } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import { deliver, type OutputFlags } from './output.js';
import { progressBar } from './progress.js';
import { HOST, print } from './terminal.js';

const HOOK_AGENT = 'claude-code';

interface AuditFlags extends OutputFlags {
  file?: string[];
  failOn: FailOn;
  before?: string;
  after?: string;
  hook?: boolean;
  judge?: 'nli';
}

export async function audit(paths: string[], flags: AuditFlags): Promise<number> {
  const { before, after, failOn } = flags;
  if (!before !== !after || (before && paths.length > 0))
    throw new UserError('Give either logs, or both --before and --after.');
  const project = openProject('.', flags.file);
  const suites = loadSuites(project, true);
  const invariants = invariantsOf(suites);
  const withoutStrategies = suites.map((suite) => ({ ...suite, strategies: [] }));
  const dependencies = dependenciesFor(project, withoutStrategies, HOST);
  const judges = new Map(
    suites.map((suite) => [suite.file, judgeOf({ tree: project.tree, suite }, dependencies)]),
  );
  const forOthers =
    flags.judge && liveJudge({ use: 'nli', model: BUILT_IN }, new Models(project.root, HOST));
  const judgeFor = (file = '') => judges.get(file) ?? forOthers;
  const options = { invariants, findsRules: true, judgeFor };

  const skippedLogs: string[] = [];
  function* auditAll(): Task<LogAudit[]> {
    if (flags.hook) return [yield* auditSummary(readFileSync(0), options)];
    if (before && after) return [yield* auditFiles(before, after, options)];
    if (paths.length > 0) return yield* auditLogs(paths, options);
    return yield* auditLogs(logsOf(project.root), options, skippedLogs);
  }

  const report = toAuditReport(await runAsync(auditAll()), failOn, skippedLogs);
  const { logs } = report;
  if (flags.hook) return reportToHook(logs);
  const given = [...logs.map(({ file }) => file), before ?? []].flat().map((path) => resolve(path));
  const inputs = [...given, ...project.tree.opened()];
  return deliver(report, flags, { project, inputs });
}

/** Ids are unique only within a file. */
function invariantsOf(suites: Suite[]): FollowedRule[] {
  const seen = new Set<string>();
  return suites.flatMap((suite) =>
    suite.invariants.map((invariant) => {
      const id = seen.has(invariant.id) ? `${suite.file}#${invariant.id}` : invariant.id;
      seen.add(id);
      const isWaived =
        waiverFor({ id: invariant.id, strategy: LOGS, stated: true }, suite.waivers) !== undefined;
      return { ...invariant, id, isWaived, agents: intendedAgents(invariant, suite) };
    }),
  );
}

function logsOf(root: string): string[] {
  const account = { home: homedir(), env: process.env };
  const found = findLogs(root, account);
  if (found.length > 0) return found;
  throw new UserError(
    `Found no logs of this project in ${list(usualFolders(account), 'or')}. Name a log. ` +
      'For OpenCode, run `opencode export` first, or in version 2 `opencode session export`.',
  );
}

/** With `skipped`, a log that is not understood is noted there, as long as another one is. */
function* auditLogs(
  files: string[],
  options: TimelineOptions,
  skipped?: string[],
): Task<LogAudit[]> {
  const progress = progressBar('Reading logs');
  const audits = yield* each(files, function* (path, index) {
    const onProgress = (share: number) => progress((index + share) / files.length);
    try {
      return [yield* readingLog(path, (log) => auditLog({ ...log, onProgress }, options))];
    } catch (error) {
      if (!skipped || !(error instanceof NotUnderstood)) throw error;
      if (skipped.push(path) === files.length) throw error;
      return [];
    }
  });
  return audits.flat();
}

function auditFiles(before: string, after: string, options: TimelineOptions): Task<LogAudit> {
  const { messages } = withLogFile(before, contextIn);
  if (messages.every(({ text }) => text.trim() === ''))
    throw new UserError('The file is empty.', { file: before });
  return auditPair(after, messages, withLogFile(after, contextIn), options);
}

/** Claude Code's PostCompact hook gets the summary before the log has it. */
function auditSummary(input: Buffer, options: TimelineOptions): Task<LogAudit> {
  const { compact_summary: summary, transcript_path: transcript } =
    parseRecord<Record<string, unknown>>(input) ?? {};
  if (typeof summary !== 'string')
    throw new UserError(
      "--hook reads Claude Code's PostCompact JSON, with `compact_summary`, from standard input.",
    );
  const invariants = forAgent(HOOK_AGENT, options).invariants.filter(
    ({ given }) => given === 'chat' || given === 'tool',
  );
  return auditPair(
    'summary',
    [
      ...invariants.map(({ instruction }) => ({ kind: 'relayed' as const, text: instruction })),
      ...typedInLog(transcript),
    ],
    { messages: [{ kind: 'relayed', text: summary }], isOpaque: false },
    { ...options, invariants },
  );
}

function typedInLog(path: unknown): Delivered[] {
  if (typeof path !== 'string' || !existsSync(path)) return [];
  const events = withLogFile(path, (log) => [...(agentNamed(HOOK_AGENT)?.log?.read(log) ?? [])]);
  return events.filter((event): event is Delivered => event.kind === 'typed');
}

/** The hook cannot change anything, so it never fails. */
function reportToHook(logs: AuditedLog[]): number {
  const results = logs.flatMap(({ compactions }) => compactions.flatMap((one) => one.results));
  const lost = results.filter(({ outcome }) => outcome === 'lost');
  const unknown = results.filter(({ outcome }) => outcome === 'unknown');
  const kept = results.length - lost.length - unknown.length;
  const lines = [
    `CompactionGuard: the summary kept ${kept} of ${count(results.length, 'rule')}.`,
    ...[...lost, ...unknown].map((one) => `  ${one.id} in the summary: ${fateOf(one)}`),
  ];
  print(`${lines.map(inert).join('\n')}\n`);
  return 0;
}
