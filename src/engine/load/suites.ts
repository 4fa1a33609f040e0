import { discoverFor, SUITE_FILE } from '../../config/discover.js';
import { hasInvariants, loadSuite, type Suite } from '../../config/suite.js';
import { pathsUnder } from '../../repository/listing.js';
import type { Project } from '../../repository/project.js';
import { leftOutOf } from '../../repository/sparse.js';
import type { Tree } from '../../repository/tree.js';
import { UserError } from '../../text/user-error.js';
import { followingRenames } from './renamed-paths.js';

const filesOf = (project: Project): string[] =>
  project.named.length > 0 ? project.named : discoverFor(project.tree, project);

/** For a project that has no invariants.yaml, or only such as configure `scan`. */
export function noInvariants(project: Project): UserError {
  const [file] = filesOf(project);
  if (file !== undefined) {
    const message = 'The file has no `invariants`. Add some, or run `compaction-guard scan`.';
    return new UserError(message, { file });
  }
  const { folder } = project;
  const where = folder === '.' ? 'this repository' : folder;
  return new UserError(
    `Found no invariants.yaml in ${where} (files that git ignores do not count). ` +
      'Run `compaction-guard init` to write one.',
  );
}

/** The named files, or else all that can be found. */
export const readSuites = (project: Project, base?: Tree): Suite[] =>
  filesOf(project).map((file) =>
    followingRenames(loadSuite(project.tree, file), { ...project, base }),
  );

/** Those that have invariants. Finding none is an error, never a pass. */
export function loadSuites(project: Project, mayBeEmpty = false): Suite[] {
  const suites = readSuites(project).filter(hasInvariants);
  if (suites.length > 0 || mayBeEmpty) return suites;
  throw noInvariants(project);
}

/** The invariants files that would be found, if a sparse checkout did not leave them out. */
export function suitesLeftOut(project: Project): string[] {
  const { tree, folder, named } = project;
  if (named.length > 0) return [];
  return pathsUnder(tree, folder).filter(
    (path) =>
      SUITE_FILE.test(path) && tree.read(path).kind === 'missing' && leftOutOf(project).has(path),
  );
}
