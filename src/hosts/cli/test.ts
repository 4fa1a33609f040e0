import { type CheckOptions, check as checkProject } from '../../engine/check.js';
import { baseFromGit } from '../../engine/compare/base.js';
import type { FailOn, Report } from '../../engine/report/report.js';
import { formatFailureLines } from '../../reports/formats/lines.js';
import { warningsOf } from '../../reports/selection.js';
import type { Project } from '../../repository/project.js';
import { openProject } from '../../repository/project.js';
import { inert } from '../../text/phrases.js';
import { runAsync } from '../../text/task.js';
import { describeProblem, UserError } from '../../text/user-error.js';
import { deliver, type OutputFlags } from './output.js';
import { HOST, print, tell } from './terminal.js';

interface RunFlags {
  file?: string[];
  failOn: FailOn;
  base?: string;
  onlyNew?: boolean;
  scan?: CheckOptions['scan'];
}

function run(project: Project, { failOn, base: ref, onlyNew, scan }: RunFlags): Promise<Report> {
  if (onlyNew && ref === undefined) {
    throw new UserError('--only-new needs --base, such as --base origin/main.');
  }

  const base = baseFromGit(project.root, ref, project.tree);
  return runAsync(checkProject(project, { failOn, onlyNew, base, scan }, HOST));
}

export async function test(flags: RunFlags & OutputFlags): Promise<number> {
  // The scan reads the instruction files above the folder, so it would pass for a check of their rules.
  const project = { ...openProject('.', flags.file), looksUp: flags.scan === 'block' };
  const report = await run(project, flags);
  return deliver(report, flags, { project, inputs: project.tree.opened() });
}

/** What the Action runs with `scan: block`. */
export const check = (flags: RunFlags & OutputFlags): Promise<number> =>
  test({ ...flags, scan: 'block', brief: true });

export async function ci(flags: RunFlags): Promise<number> {
  const report = await run(openProject('.', flags.file), flags);
  const notices = [...(report.base?.notices ?? []), ...warningsOf(report).map(describeProblem)];
  for (const notice of notices) tell(`warning: ${inert(notice)}`);
  print(formatFailureLines(report));
  return report.passed ? 0 : 1;
}
