import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { filesOfSuites, isForAnAgent } from '../../engine/protected-files.js';
import type { Format, FormatOptions } from '../../reports/format.js';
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
}

/** `inputs` are the files that the run has read, from the root or absolute. */
interface Run {
  project: Project;
  inputs: string[];
}

/** Prints a report, or writes it where `-o` says. */
export function deliver(
  { output, category }: OutputFlags,
  run: Run,
  format: (options: FormatOptions) => string,
): void {
  if (!output) {
    print(format({ color: wantsColor(), category }));
    return;
  }
  refuseToOverwrite(output, run);
  writeFiles('.', [{ path: output, before: ANYTHING, after: format({ category }) }]);
  tell(`Wrote ${output}`);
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
