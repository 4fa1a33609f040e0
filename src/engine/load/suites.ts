import { discover } from '../../config/discover.js';
import { loadSuite, type Suite } from '../../config/suite.js';
import type { Project } from '../../repository/project.js';
import { UserError } from '../../text/user-error.js';

export function noInvariants({ folder }: Project): UserError {
  const where = folder === '.' ? 'this repository' : folder;
  return new UserError(
    `Found no invariants.yaml in ${where} (files that git ignores do not count). ` +
      'Run `compaction-guard init` to write one.',
  );
}

/** The named files, or else all that can be found. */
export function readSuites({ tree, folder, named }: Project): Suite[] {
  const files = named.length > 0 ? named : discover(tree, folder);
  return files.map((file) => loadSuite(tree, file));
}

/** Those that have invariants. Finding none is an error, never a pass. */
export function loadSuites(project: Project, mayBeEmpty = false): Suite[] {
  const all = readSuites(project);
  const suites = all.filter(({ invariants }) => invariants.length > 0);
  if (suites.length > 0 || mayBeEmpty) return suites;
  if (!all[0]) throw noInvariants(project);
  const message = 'The file has no `invariants`. Add some, or run `compaction-guard scan`.';
  throw new UserError(message, { file: all[0].file });
}
