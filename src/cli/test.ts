import { formatFailureLines } from '../reports/failure-lines.js';
import type { Format } from '../reports/format.js';
import { formatReport } from '../reports/registry.js';
import { openProject } from '../repository/project.js';
import type { FailOn, Report } from '../results/report.js';
import { runProject } from '../results/run.js';
import { print, save, tell, wantsColor } from './terminal.js';

interface RunFlags {
  file?: string[];
  failOn: FailOn;
}

interface OutputFlags {
  format: Format;
  output?: string;
  category?: string;
}

const run = ({ file, failOn }: RunFlags): Report => runProject(openProject('.', file), failOn);

export function test(flags: RunFlags & OutputFlags): number {
  const report = run(flags);
  const text = formatReport(report, flags.format, { color: !flags.output && wantsColor(), category: flags.category });
  if (flags.output) {
    save(flags.output, text);
    tell(`Wrote ${flags.output}`);
  } else print(text);
  return report.passed ? 0 : 1;
}

export function ci(flags: RunFlags): number {
  const report = run(flags);
  print(formatFailureLines(report));
  return report.passed ? 0 : 1;
}
