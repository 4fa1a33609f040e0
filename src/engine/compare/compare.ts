import { initialFiles } from '../../compaction/run.js';
import type { Suite, Waiver } from '../../config/suite.js';
import type { Project } from '../../repository/project.js';
import { type Coded, coded } from '../../text/coded.js';
import type { Task } from '../../text/task.js';
import type { Dependencies } from '../dependencies.js';
import type { Evaluation } from '../match/evaluate.js';
import type { MatchedSuite } from '../match/match.js';
import { type Base, notInGit } from './base.js';
import { type BaseOptions, emptiedSuites, testBase } from './base-suites.js';
import { counterparts } from './counterparts.js';
import { inLightOfBase, withWaiverAdvice } from './doubts.js';
import { differ } from './hunks.js';
import { modelChanges } from './model-changes.js';
import { changeOf, type ResultChange } from './result-change.js';
import { declaredIn, type Revision } from './revision.js';
import { type InvariantChange, invariantChanges, newWaivers } from './test-changes.js';

const MAX_NAMED_FILES = 5;

export interface Comparison {
  commit: string;
  /** What could not be compared. */
  notices: Coded[];
  /** Each of the head's evaluations, with the doubt that the base raises or settles. */
  revised: Map<Evaluation, Evaluation>;
  /** For the revised evaluations. */
  resultChanges: Map<Evaluation, ResultChange>;
  invariantChanges: InvariantChange[];
  newWaivers: Set<Waiver>;
  /** The head's files that were tested, and those that the change has emptied. */
  suites: Suite[];
}

const aboutBase = coded('about-base', ({ notice }: { notice: string }) => notice);

/** Stage 4: tests the base too, and says what the change did to each result and to the test. */
export function* compareWithBase(
  project: Project,
  head: MatchedSuite[],
  base: Base,
  options: BaseOptions,
  dependencies: Dependencies,
): Task<Comparison> {
  const resultChanges = new Map<Evaluation, ResultChange>();
  const revised = new Map<Evaluation, Evaluation>();
  const tested = head.map(({ suite }) => suite);
  const setting = { project, base: base.tree, head, options, dependencies };
  const { revisions, notices } = yield* testBase(setting);
  const declared = declaredIn(head);
  const pairs = counterparts(declaredIn(revisions), declared);
  const formerSelves = new Map([...pairs].map(([before, after]) => [after, before]));
  const hunksIn = differ(base.tree, project.tree);
  for (const after of declared) {
    const history = { before: formerSelves.get(after), after, hunksIn };
    for (const evaluation of after.evaluations) {
      const now = withWaiverAdvice(
        inLightOfBase(evaluation, history.before, after),
        history.before,
      );
      revised.set(evaluation, now);
      resultChanges.set(now, changeOf(now, history));
      if (now.doubt) resultChanges.set(now.doubt.ifSame, changeOf(now.doubt.ifSame, history));
    }
  }

  const files = borrowedFilesOfNewLosses(revisions, head, resultChanges).slice(0, MAX_NAMED_FILES);
  if (files.length > 0) notices.push(notInGit({ files }));
  if (base.notice) notices.push(aboutBase({ notice: base.notice }));
  const suites = [...tested, ...emptiedSuites(revisions, head, project.tree)];
  return {
    commit: base.commit,
    notices,
    revised,
    resultChanges,
    invariantChanges: [...modelChanges(pairs, head), ...invariantChanges(pairs, suites)],
    newWaivers: newWaivers(pairs, revisions, suites),
    suites,
  };
}

function borrowedFilesOfNewLosses(
  base: Revision[],
  head: MatchedSuite[],
  changes: Map<Evaluation, ResultChange>,
): string[] {
  const losing = new Set<string>();
  for (const [{ strategy }, { kind }] of changes) if (kind === 'new') losing.add(strategy);
  const runs = head.flatMap((suite) => suite.runs).filter(({ entry }) => losing.has(entry.name));
  const loaded = new Set(runs.flatMap(({ run }) => initialFiles(run)));
  const borrowed = new Set(base.flatMap((revision) => revision.borrowed ?? []));
  return [...borrowed].filter((file) => loaded.has(file));
}
