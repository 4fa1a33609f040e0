import { discover } from '../../config/discover.js';
import { loadSuite, type Suite, unlistedEntry, withCompactors } from '../../config/suite.js';
import { asCheckedOut, isLeftOut } from '../../repository/checkout.js';
import type { Project } from '../../repository/project.js';
import type { Tree } from '../../repository/tree.js';
import type { Compactor } from '../../text/chat.js';
import { list, shorten } from '../../text/phrases.js';
import { UserError } from '../../text/user-error.js';
import { strategyOf } from '../compact/strategies.js';
import type { Aids } from '../match/aids.js';
import { runSuite } from '../match/run.js';
import { successors } from './counterparts.js';
import { type Revision, sideOf } from './revision.js';

export interface BaseOptions {
  compactors?: Record<string, Compactor>;
  /** Finds the base's invariants files, if the head's were chosen by patterns. */
  filesIn?(tree: Tree): string[];
}

/** Runs the base's suites. The notices say what cannot be compared. */
export function baseSides(
  project: Project,
  base: Tree,
  head: Suite[],
  options: BaseOptions,
  aids: Aids,
): { sides: Revision[]; notices: string[] } {
  const notices: string[] = [];
  const sides = baseFiles(project, base, head, options).flatMap((file) =>
    baseSide(project, base, file, options, aids, notices),
  );
  return { sides, notices };
}

function baseFiles(
  { root, named, folder, tree }: Project,
  base: Tree,
  head: Suite[],
  options: BaseOptions,
): string[] {
  const isIn = (side: Tree) => (file: string) => side.read(file).kind !== 'missing';
  const inScope =
    options.filesIn?.(base) ??
    (named.length > 0 ? named.filter(isIn(base)) : discover(base, folder));
  const moved = head.some(({ file }) => !isIn(base)(file)) ? movedInto(head, base, tree) : [];
  return [...new Set([...inScope, ...moved])].filter(
    (file) => isIn(tree)(file) || !isLeftOut(root, file),
  );
}

/** The base's files that have become one of these, even from outside the folder or the patterns that are tested. */
function movedInto(tested: Suite[], base: Tree, head: Tree): string[] {
  const onlyIn = (tree: Tree, other: Tree, named: string[] = []) =>
    [...new Set([...discover(tree, '.'), ...named])]
      .filter((file) => other.read(file).kind === 'missing')
      .flatMap((file) => readable(tree, file));
  const files = tested.map(({ file }) => file);
  return [...successors(onlyIn(base, head), onlyIn(head, base, files))].flatMap(([from, to]) =>
    files.includes(to) ? from : [],
  );
}

function readable(tree: Tree, file: string): Suite[] {
  try {
    return [loadSuite(tree, file)];
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}

function baseSide(
  project: Project,
  base: Tree,
  file: string,
  { compactors = {} }: BaseOptions,
  aids: Aids,
  notices: string[],
): Revision[] {
  const tree = asCheckedOut(base, project);
  let suite: Suite | undefined;
  try {
    suite = withCompactors(loadSuite(tree, file), compactors);
    const skipped = suite.strategies
      .filter((entry) => strategyOf(entry).runsUserCode)
      .map(({ name }) => name);
    if (skipped.length > 0) {
      notices.push(
        `The base's code was not run, so whatever is lost by ${list(skipped)} counts as new. The files, other strategies and the test itself were compared.`,
      );
    }
    // Any basic strategy reads the same files as user code, and so tells whether a rule was damaged in them.
    const standIn = unlistedEntry(suite, 'truncate-back');
    const strategies = suite.strategies.map((entry) =>
      skipped.includes(entry.name) ? { ...standIn, name: entry.name } : entry,
    );
    const { summary, results } = runSuite(tree, { ...suite, strategies }, aids);
    const known = results.filter(({ strategy, stated }) => !stated || !skipped.includes(strategy));
    return [{ ...sideOf(tree, suite, { summary, results: known }), borrowed: [...tree.borrowed] }];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    notices.push(
      `The base's ${file} could not be ${suite ? 'run' : 'read'}, so all its losses count as new${suite ? '' : ', and changes to its invariants were not checked'}. ${shorten(error.message, 300)}`,
    );
    return suite ? [sideOf(tree, suite)] : [];
  }
}
