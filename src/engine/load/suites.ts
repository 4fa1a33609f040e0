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

/** The named files, or else all that can be found. Finding none is an error, never a pass. */
export function loadSuites(project: Project, mayBeEmpty = false): Suite[] {
  const { tree, folder, named } = project;
  const files = named.length > 0 ? named : discover(tree, folder);
  if (files.length === 0 && !mayBeEmpty) throw noInvariants(project);
  return files.map((file) => loadSuite(tree, file));
}
