import { discover, discoverFor } from '../../config/discover.js';
import {
  hasInvariants,
  loadSuite,
  type Suite,
  suiteIfValid,
  unlistedEntry,
  withCompactors,
} from '../../config/suite.js';
import { asCheckedOut } from '../../repository/checkout.js';
import type { Project } from '../../repository/project.js';
import { leftOutOf } from '../../repository/sparse.js';
import type { Tree } from '../../repository/tree.js';
import type { Compactor } from '../../text/chat.js';
import { type Coded, coded } from '../../text/coded.js';
import { list, shorten } from '../../text/phrases.js';
import { each, type Task } from '../../text/task.js';
import { UserError } from '../../text/user-error.js';
import { strategyOf } from '../compact/strategies.js';
import type { Dependencies } from '../dependencies.js';
import { followingRenames } from '../load/renamed-paths.js';
import { testSuite } from '../test-suite.js';
import { successors } from './counterparts.js';
import type { Revision } from './revision.js';

export interface BaseOptions {
  compactors?: Record<string, Compactor>;
  /** Finds the base's invariants files, if the head's were chosen by patterns. */
  filesIn?(tree: Tree): string[];
}

interface BaseTest {
  project: Project;
  base: Tree;
  head: Revision[];
  options: BaseOptions;
  dependencies: Dependencies;
}

interface TestedBase {
  revisions: Revision[];
  /** What cannot be compared. */
  notices: Coded[];
}

const codeNotRun = coded(
  'base-code-not-run',
  ({ strategies }: { strategies: string[] }) =>
    `The base's code was not run, so whatever is lost by ${list(strategies)} counts as new. ` +
    'The files, other strategies and the test itself were compared.',
);

const suiteFailed = coded(
  'base-suite-failed',
  ({ file, wasRead, error }: { file: string; wasRead: boolean; error: string }) => {
    const consequence = wasRead
      ? 'run, so all its losses count as new'
      : 'read, so all its losses count as new, and changes to its invariants were not checked';
    return `The base's ${file} could not be ${consequence}. ${shorten(error, 300)}`;
  },
);

export function* testBase(test: BaseTest): Task<TestedBase> {
  const tested = yield* each(baseFiles(test), (file) => testBaseFile(test, file));
  return {
    revisions: tested.flatMap(({ revisions }) => revisions),
    notices: tested.flatMap(({ notices }) => notices),
  };
}

const has = (tree: Tree, file: string): boolean => tree.read(file).kind !== 'missing';

function baseFiles({ project, base, head, options }: BaseTest): string[] {
  const { named, tree } = project;
  const inScope =
    options.filesIn?.(base) ??
    (named.length > 0 ? named.filter((file) => has(base, file)) : discoverFor(base, project));
  const headFiles = head.map(({ suite }) => suite.file);
  const hasNewFile = headFiles.some((file) => !has(base, file));
  const moved = hasNewFile ? movedInto(headFiles, base, tree) : [];
  const isOnlySparse = (file: string) => !has(tree, file) && leftOutOf(project).has(file);
  return [...new Set([...inScope, ...moved])].filter((file) => !isOnlySparse(file));
}

/** The base's files that have become one of these, even from outside what is tested. */
function movedInto(files: string[], base: Tree, head: Tree): string[] {
  const onlyIn = (tree: Tree, other: Tree, named: string[] = []) =>
    [...new Set([...discover(tree, '.'), ...named])]
      .filter((file) => !has(other, file))
      .flatMap((file) => suiteIfValid(tree, file) ?? [])
      .filter(hasInvariants);
  const moves = successors(onlyIn(base, head), onlyIn(head, base, files));
  return [...moves].filter(([, to]) => files.includes(to)).map(([from]) => from);
}

/** The head's files that have lost all their invariants. They can still hold a waiver for that. */
export function emptiedSuites(base: Revision[], head: Revision[], tree: Tree): Suite[] {
  const tested = new Set(head.map(({ suite }) => suite.file));
  return base
    .filter(({ suite }) => hasInvariants(suite) && !tested.has(suite.file))
    .flatMap(({ suite }) => suiteIfValid(tree, suite.file) ?? [])
    .filter((suite) => !hasInvariants(suite));
}

function* testBaseFile(test: BaseTest, file: string): Task<TestedBase> {
  const tree = asCheckedOut(test.base, test.project);
  const notices: Coded[] = [];
  let suite: Suite | undefined;
  try {
    suite = withCompactors(loadSuite(tree, file), test.options.compactors ?? {});
    suite = followingRenames(suite, { root: test.project.root, tree });
    if (!hasInvariants(suite)) return { revisions: [notRun(tree, suite)], notices };
    const skipped = suite.strategies
      .filter((entry) => strategyOf(entry).runsUserCode)
      .map(({ name }) => name);
    if (skipped.length > 0) notices.push(codeNotRun({ strategies: skipped }));

    const matched = yield* testSuite(tree, withStandIns(suite, skipped), test.dependencies);
    const evaluations = matched.evaluations.filter(
      ({ strategy, stated }) => !stated || !skipped.includes(strategy),
    );
    const borrowed = [...tree.borrowed];
    const standIns = matched.evaluations.filter(({ strategy }) => skipped.includes(strategy));
    const revision = { tree, suite, runs: matched.runs, evaluations, borrowed, standIns };
    return { revisions: [revision], notices };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    notices.push(suiteFailed({ file, wasRead: suite !== undefined, error: error.message }));
    return { revisions: suite ? [notRun(tree, suite)] : [], notices };
  }
}

const notRun = (tree: Tree, suite: Suite): Revision => ({ tree, suite, runs: [], evaluations: [] });

/** A basic strategy reads the same files as user code, so it shows a rule damaged in them. */
export function withStandIns(suite: Suite, names: string[]): Suite {
  const standIn = unlistedEntry(suite, 'truncate-back');
  const strategies = suite.strategies.map((entry) =>
    names.includes(entry.name) ? { ...standIn, name: entry.name } : entry,
  );
  return { ...suite, strategies };
}
