import { formatFailureLines } from '../reports/failure-lines.js';
import type { Format } from '../reports/format.js';
import { formatReport } from '../reports/registry.js';
import { openProject } from '../repository/project.js';
import type { FailOn, Report } from '../results/report.js';
import { runProjectAsync } from '../results/run.js';
import { HOST, print, save, tell, wantsColor } from './terminal.js';

interface RunFlags {
  file?: string[];
  failOn: FailOn;
}

interface OutputFlags {
  format: Format;
  output?: string;
  category?: string;
}

const run = ({ file, failOn }: RunFlags): Promise<Report> => runProjectAsync(openProject('.', file), failOn, HOST);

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
  print(formatFailureLines(report));
  return report.passed ? 0 : 1;
}
