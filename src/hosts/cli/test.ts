import { check } from '../../engine/check.js';
import { baseFromGit } from '../../engine/compare/base.js';
import type { FailOn, Report } from '../../engine/report/report.js';
import { formatFailureLines } from '../../reports/failure-lines.js';
import { warningsOf } from '../../reports/selection.js';
import { formatText } from '../../reports/text.js';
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
}

function run(project: Project, { failOn, base: ref, onlyNew }: RunFlags): Promise<Report> {
  if (onlyNew && ref === undefined) {
    throw new UserError('--only-new needs --base, such as --base origin/main.');
  }

  const base = ref === undefined ? undefined : baseFromGit(project.root, ref, project.tree);
  return runAsync(check(project, { failOn, onlyNew, base }, HOST));
}

export async function test(flags: RunFlags & OutputFlags): Promise<number> {
  const project = openProject('.', flags.file);
  const report = await run(project, flags);
  const inputs = project.tree.opened();
  // The other formats bring an XML library and a page's worth of code.
  const others = flags.format === 'text' ? undefined : await import('../../reports/registry.js');
  deliver(
    flags,
    { project, inputs },
    (options) => others?.formatReport(report, flags.format, options) ?? formatText(report, options),
  );
  return report.passed ? 0 : 1;
}

export async function ci(flags: RunFlags): Promise<number> {
  const report = await run(openProject('.', flags.file), flags);
  const notices = [...(report.base?.notices ?? []), ...warningsOf(report).map(describeProblem)];
  for (const notice of notices) tell(`warning: ${inert(notice)}`);
  print(formatFailureLines(report));
  return report.passed ? 0 : 1;
}
