// The scan and the matrix as an editor needs them: each part that can run does, whatever else is broken.

import { discover } from '../../config/discover.js';
import { hasInvariants, loadSuite, type Suite } from '../../config/suite.js';
import { openRecording } from '../../recording/recording.js';
import type { Project } from '../../repository/project.js';
import type { Entry, Tree } from '../../repository/tree.js';
import { asTask, type Task } from '../../text/task.js';
import { type Problem, UserError } from '../../text/user-error.js';
import { strategyOf } from '../compact/strategies.js';
import { withStandIns } from '../compare/base-suites.js';
import { type Scope, scopeOf } from '../deliver/scope.js';
import { startsIn } from '../deliver/starts.js';
import { type Survey, survey } from '../deliver/survey.js';
import type { Dependencies } from '../dependencies.js';
import { type Decision, gate } from '../gate/gate.js';
import type { MatchedSuite } from '../match/match.js';
import { testSuite } from '../test-suite.js';

export interface Analysis {
  project: Project;
  scope: Scope;
  survey: Survey;
  /** The invariants files that could be read, as they are written. */
  suites: Suite[];
  decision: Decision;
  /** What kept a file or an agent from being checked. */
  problems: Problem[];
}

/** With no model and no environment, nothing can run a package or reach a provider. */
export const offline = ({ root }: Project): Dependencies => ({ root, env: {}, openRecording });

export function* analyse(project: Project): Task<Analysis> {
  const { tree } = project;
  const problems: Problem[] = [];
  function* orProblem<Result>(task: Task<Result>, file?: string): Task<Result[]> {
    try {
      return [yield* task];
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      const inFile = file === undefined ? undefined : { file };
      problems.push(...error.problems.map(({ message, at = inFile }) => ({ message, at })));
      return [];
    }
  }

  const suites: Suite[] = [];
  for (const file of discover(tree, '.')) {
    suites.push(
      ...(yield* orProblem(
        asTask(() => suiteAt(tree, file)),
        file,
      )),
    );
  }
  const atRoot = suites.filter(({ folder }) => folder === '.');
  const [scope = scopeOf(tree, [])] = yield* orProblem(asTask(() => scopeOf(tree, atRoot)));
  const surveyed = yield* survey(project, startsIn(tree, '.', scope), scope);
  problems.push(...surveyed.failures.flatMap(({ error }) => error.problems));

  const matched: MatchedSuite[] = [];
  for (const suite of suites.filter(hasInvariants)) {
    matched.push(...(yield* orProblem(testOffline(project, suite), suite.file)));
  }
  const decision = gate(matched, undefined, { failOn: 'critical' });
  return { project, scope, survey: surveyed, suites, decision, problems };
}

const loadedSuites = new WeakMap<Entry, Suite>();

/** Most edits are to other files, and leave the entry of this one as it is. */
function suiteAt(tree: Tree, file: string): Suite {
  const entry = tree.read(file);
  const known = loadedSuites.get(entry);
  const suite = known?.file === file ? known : loadSuite(tree, file);
  loadedSuites.set(entry, suite);
  return suite;
}

/** What of a suite needs the repository's code or its logs, and so is left to the command line. */
export function leftOutOf({ strategies, logs }: Suite) {
  return {
    strategies: strategies.filter((entry) => strategyOf(entry).runsUserCode),
    logs,
  };
}

/** For the user's own code it tells only whether the files state each rule. */
export function* testOffline(project: Project, suite: Suite): Task<MatchedSuite> {
  const leftOut = leftOutOf(suite);
  const notRun = leftOut.strategies.map(({ name }) => name);
  const runnable: Suite = {
    ...withStandIns(suite, notRun),
    logs: [],
  };
  const matched = yield* testSuite(project.tree, runnable, offline(project));
  const evaluations = matched.evaluations.filter(
    ({ strategy, stated }) => !stated || !notRun.includes(strategy),
  );
  return { ...matched, evaluations };
}
