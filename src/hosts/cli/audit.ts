import { readFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { parseRecord, withLogFile } from '../../agents/logs/log-file.js';
import type { Severity } from '../../config/invariant.js';
import { LOGS, type Suite } from '../../config/suite.js';
import { auditLog, auditPair, concludeAudit } from '../../engine/audit/audit.js';
import { contextIn } from '../../engine/audit/context-file.js';
import { findLogs, usualFolders } from '../../engine/audit/find-logs.js';
import type { AuditedLog } from '../../engine/audit/report.js';
import type { Followed, TimelineOptions } from '../../engine/audit/timeline.js';
import { waiverFor } from '../../engine/gate/waivers.js';
import { withAids } from '../../engine/match/aids.js';
import { loadSuites } from '../../engine/match/run.js';
import type { FailOn } from '../../engine/report/report.js';
import { fateOf } from '../../reports/audit.js';
import { formatAudit } from '../../reports/registry.js';
import { openProject } from '../../repository/project.js';
import { count, inert, list } from '../../text/phrases.js';
import { UserError } from '../../text/user-error.js';
import { progressBar } from './progress.js';
import { deliver, HOST, type OutputFlags, print } from './terminal.js';

interface AuditFlags extends OutputFlags {
  file?: string[];
  failOn: FailOn;
  before?: string;
  after?: string;
  hook?: boolean;
}

export async function audit(paths: string[], flags: AuditFlags): Promise<number> {
  const { before, after, failOn } = flags;
  if (!before !== !after || (before && paths.length > 0))
    throw new UserError('Give either logs, or both --before and --after.');
  const project = openProject('.', flags.file);
  const suites = loadSuites(project, true);
  const invariants = invariantsOf(suites);
  const withoutStrategies = suites.map((suite) => ({ ...suite, strategies: [] }));
  const hookInput = flags.hook ? readFileSync(0) : undefined;

  const logs = await withAids(project, withoutStrategies, HOST, ({ embeddings }): AuditedLog[] => {
    const options = { invariants, findsRules: true, embeddings };
    if (hookInput) return [auditSummary(hookInput, options)];
    if (before && after) return [auditFiles(before, after, options)];
    const files = paths.length > 0 ? paths : logsOf(project.root);
    const progress = progressBar('Reading logs');
    return files.map((path, index) =>
      withLogFile(path, (log) =>
        auditLog(
          { ...log, onProgress: (share) => progress((index + share) / files.length) },
          options,
        ),
      ),
    );
  });
  if (flags.hook) return reportToHook(logs);
  const report = concludeAudit(
    logs,
    (severity: Severity) => failOn === 'warning' || failOn === severity,
  );
  const inputs = [
    ...logs.map(({ file }) => file),
    before ?? [],
    ...suites.map(({ file }) => join(project.root, file)),
  ].flat();
  deliver(flags, inputs, (options) => formatAudit(report, flags.format, options));
  return report.passed ? 0 : 1;
}

/** Ids are unique only within a file. */
function invariantsOf(suites: Suite[]): Followed[] {
  const seen = new Set<string>();
  return suites.flatMap(({ file, invariants, waivers }) =>
    invariants.map((invariant) => {
      const id = seen.has(invariant.id) ? `${file}#${invariant.id}` : invariant.id;
      seen.add(id);
      const isWaived =
        waiverFor({ id: invariant.id, strategy: LOGS, stated: true }, waivers) !== undefined;
      return { ...invariant, id, isWaived };
    }),
  );
}

function logsOf(root: string): string[] {
  const homes = {
    home: homedir(),
    claude: process.env.CLAUDE_CONFIG_DIR,
    codex: process.env.CODEX_HOME,
  };
  const found = findLogs(root, homes);
  if (found.length > 0) return found;
  throw new UserError(
    `Found no logs of this project in ${list(usualFolders(homes), 'or')}. Name a log. For OpenCode, run \`opencode export\` first.`,
  );
}

function auditFiles(before: string, after: string, options: TimelineOptions): AuditedLog {
  const { texts } = withLogFile(before, contextIn);
  if (texts.join('').trim() === '') throw new UserError('The file is empty.', { file: before });
  return auditPair(after, texts, withLogFile(after, contextIn), options);
}

/** Claude Code's PostCompact hook gets the summary before the log has it. */
function auditSummary(input: Buffer, options: TimelineOptions): AuditedLog {
  const summary = parseRecord<{ compact_summary?: unknown }>(input)?.compact_summary;
  if (typeof summary !== 'string')
    throw new UserError(
      "--hook reads Claude Code's PostCompact JSON, with `compact_summary`, from standard input.",
    );
  const invariants = options.invariants.filter(({ given }) => given === 'chat' || given === 'tool');
  // The model's notes to itself are not part of the summary.
  const sent = summary.replace(/<analysis>[\s\S]*?<\/analysis>/, '');
  return auditPair(
    'summary',
    invariants.map(({ instruction }) => instruction),
    { texts: [sent], isOpaque: false },
    { ...options, invariants, findsRules: false },
  );
}

/** The hook cannot change anything, so it never fails. */
function reportToHook(logs: AuditedLog[]): number {
  const results = logs.flatMap(({ compactions }) => compactions.flatMap((one) => one.results));
  const lost = results.filter(({ outcome }) => outcome === 'lost');
  const lines = [
    `CompactionGuard: the summary kept ${results.length - lost.length} of ${count(results.length, 'rule')}.`,
    ...lost.map((one) => `  ${one.id} in the summary: ${fateOf(one)}`),
  ];
  print(`${lines.map(inert).join('\n')}\n`);
  return 0;
}
