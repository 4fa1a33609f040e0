import { formatFailureLines } from '../reports/failure-lines.js';
import type { Format } from '../reports/format.js';
import { formatReport } from '../reports/registry.js';
import { openProject } from '../repository/project.js';
import type { FailOn, Report } from '../results/report.js';
import { baseFromGit } from '../review/base.js';
import { checkAsync } from '../review/check.js';
import { inert } from '../text/phrases.js';
import { UserError } from '../text/user-error.js';
import { HOST, print, save, tell, wantsColor } from './terminal.js';

interface RunFlags {
  file?: string[];
  failOn: FailOn;
  base?: string;
  onlyNew?: boolean;
}

interface OutputFlags {
  format: Format;
  output?: string;
  category?: string;
}

function run({ file, failOn, base, onlyNew }: RunFlags): Promise<Report> {
  if (onlyNew && base === undefined) throw new UserError('--only-new needs --base, such as --base origin/main.');
  const project = openProject('.', file);
  return checkAsync(
    project,
    { failOn, onlyNew, base: base === undefined ? undefined : baseFromGit(project.root, base) },
    HOST,
  );
}

export async function test(flags: RunFlags & OutputFlags): Promise<number> {
  const report = await run(flags);
  const text = formatReport(report, flags.format, { color: !flags.output && wantsColor(), category: flags.category });
  if (flags.output) {
    save(flags.output, text);
    tell(`Wrote ${flags.output}`);
  } else print(text);
  return report.passed ? 0 : 1;
}

export async function ci(flags: RunFlags): Promise<number> {
  const report = await run(flags);
  for (const notice of report.base?.notices ?? []) tell(`warning: ${inert(notice)}`);
  print(formatFailureLines(report));
  return report.passed ? 0 : 1;
}
