import * as v from 'valibot';
import { mapping } from '../../config/validate.js';
import { baseFromGit } from '../../engine/compare/base.js';
import type { ScanReport } from '../../engine/scan/report.js';
import { scan as scanProject } from '../../engine/scan/scan.js';
import { toScanReport } from '../../engine/scan/to-report.js';
import { openProject } from '../../repository/project.js';
import { runSync } from '../../text/task.js';
import { checkArgument } from './arguments.js';

export interface ScanOptions {
  /** Default: the current folder. */
  cwd?: string;
  /** A git ref to compare with. Then only what got worse blocks. */
  base?: string;
  /** The agents in use, such as `codex`. Default: those under `scan`, or else those detected. */
  agents?: string[];
}

const optionsSchema = mapping({
  cwd: v.optional(v.string(), '.'),
  base: v.optional(v.string()),
  agents: v.optional(v.array(v.string())),
});

/**
 * Tells what of a repository's instructions never reaches its agents. Throws a `UserError` if there
 * is no instruction file, or the base cannot be read.
 */
export function scan(options: ScanOptions = {}): ScanReport {
  const { cwd, base: ref, agents } = checkArgument('options', optionsSchema, options);
  const project = openProject(cwd);
  const base = baseFromGit(project.root, ref, project.tree);
  return toScanReport(runSync(scanProject(project, { base, agents })));
}
