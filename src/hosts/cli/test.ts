import { join } from 'node:path';
import { checkAsync } from '../../engine/check.js';
import { baseFromGit } from '../../engine/compare/base.js';
import type { FailOn, Report } from '../../engine/report/report.js';
import { formatFailureLines } from '../../reports/failure-lines.js';
import { formatText } from '../../reports/text.js';
import { warningsOf } from '../../reports/wording.js';
import { openProject } from '../../repository/project.js';
import { inert } from '../../text/phrases.js';
import { describeProblem, UserError } from '../../text/user-error.js';
import { deliver, HOST, type OutputFlags, print, tell } from './terminal.js';

interface RunFlags {
  file?: string[];
  failOn: FailOn;
  base?: string;
  onlyNew?: boolean;
}

function run({ file, failOn, base, onlyNew }: RunFlags): Promise<Report> {
  if (onlyNew && base === undefined)
    throw new UserError('--only-new needs --base, such as --base origin/main.');
  const project = openProject('.', file);
  return checkAsync(
    project,
    { failOn, onlyNew, base: base === undefined ? undefined : baseFromGit(project.root, base) },
    HOST,
  );
}

export async function test(flags: RunFlags & OutputFlags): Promise<number> {
  const report = await run(flags);
  const { root } = openProject('.', flags.file);
  const inputs = report.suites.flatMap(({ file, strategies }) => [
    file,
    ...strategies.flatMap(({ files }) => files),
  ]);
  // The other formats bring an XML library and a page's worth of code.
  const others = flags.format === 'text' ? undefined : await import('../../reports/registry.js');
  deliver(
    flags,
    inputs.map((path) => join(root, path)),
    (options) => others?.formatReport(report, flags.format, options) ?? formatText(report, options),
  );
  return report.passed ? 0 : 1;
}

export async function ci(flags: RunFlags): Promise<number> {
  const report = await run(flags);
  for (const notice of [
    ...(report.base?.notices ?? []),
    ...warningsOf(report).map(describeProblem),
  ])
    tell(`warning: ${inert(notice)}`);
  print(formatFailureLines(report));
  return report.passed ? 0 : 1;
}
