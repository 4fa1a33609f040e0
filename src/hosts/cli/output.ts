import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { filesOfSuites, isForAnAgent } from '../../engine/protected-files.js';
import type { AnyReport } from '../../reports/finding/findings.js';
import type { Format, FormatOptions } from '../../reports/format.js';
import { formatText } from '../../reports/formats/text.js';
import { ANYTHING } from '../../repository/expectation.js';
import { pathWithin, withLinksResolved } from '../../repository/paths.js';
import type { Project } from '../../repository/project.js';
import { writeFiles } from '../../repository/safe-write.js';
import { UserError } from '../../text/user-error.js';
import { print, tell, wantsColor } from './terminal.js';

export interface OutputFlags {
  format: Format;
  output?: string;
  category?: string;
  brief?: boolean;
}

/** `inputs` are the files that the run has read, from the root or absolute. */
interface Run {
  project: Project;
  inputs: string[];
}

/** Prints a report, or writes it where `-o` says. Returns the exit code. */
export async function deliver(
  report: AnyReport,
  { format, output, category, brief }: OutputFlags,
  run: Run,
): Promise<number> {
  // The other formats bring an XML library and a page's worth of code.
  const others = format === 'text' ? undefined : await import('../../reports/registry.js');
  const options: FormatOptions = { category, brief, color: !output && wantsColor() };
  const text = others?.formatReport(report, format, options) ?? formatText(report, options);
  if (output) {
    refuseToOverwrite(output, run);
    writeFiles('.', [{ path: output, before: ANYTHING, after: text }]);
    tell(`Wrote ${output}`);
  } else print(text);
  return report.passed ? 0 : 1;
}

/** Two names of one file have one identity, whether through a link or in another letter case. */
function identityOf(path: string): string | undefined {
  try {
    const stats = statSync(path, { bigint: true });
    return stats.isFile() ? `${stats.dev}:${stats.ino}` : undefined;
  } catch {
    return undefined;
  }
}

function refuseToOverwrite(output: string, { project, inputs }: Run): void {
  const { root, tree } = project;
  const identity = identityOf(output);
  const isInput = (path: string) => identityOf(resolve(root, path)) === identity;
  if (identity && [...inputs, ...filesOfSuites(project)].some(isInput)) {
    throw new UserError('The report would overwrite a file that this run reads.', { file: output });
  }
  const path = pathWithin(root, withLinksResolved(resolve(output)));
  if (path !== undefined && isForAnAgent(tree, path)) {
    throw new UserError('The report would go into a file that an agent loads.', { file: output });
  }
}
