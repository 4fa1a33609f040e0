import { discover } from '../config/discover.js';
import { loadSuite, type Suite, withCompactors } from '../config/suite.js';
import type { Project } from '../repository/project.js';
import type { Tree } from '../repository/tree.js';
import { type Aids, type Host, withAids } from '../results/aids.js';
import { conclude, type Gate } from '../results/gate.js';
import type { Report, Result, SuiteSummary } from '../results/report.js';
import { loadSuites, noInvariants, runSuite } from '../results/run.js';
import { strategyOf } from '../strategies/registry.js';
import type { Compactor } from '../text/chat.js';
import { groupBy } from '../text/groups.js';
import { list, shorten } from '../text/phrases.js';
import { UserError } from '../text/user-error.js';
import type { Base } from './base.js';
import { compared } from './compare.js';
import { counterparts, declaredIn, type Side } from './counterparts.js';
import { differ } from './hunks.js';
import { testChanges } from './test-changes.js';

export interface CheckOptions extends Gate {
  base?: Base;
  compactors?: Record<string, Compactor>;
  /** Finds the base's invariants files, if the head's were chosen by patterns. */
  filesIn?(tree: Tree): string[];
}

const sideOf = (tree: Tree, suite: Suite, run?: { summary: SuiteSummary; results: Result[] }): Side => ({
  tree,
  suite,
  summary: run?.summary,
  results: new Map(groupBy(run?.results ?? [], ({ id }) => id).map((group) => [group[0].id, group])),
});

/** With a base, a change that removes the last invariants file is a weakening to report, not a run that cannot be made. */
const suitesOf = (project: Project, { base, compactors = {} }: CheckOptions): Suite[] =>
  loadSuites(project, base !== undefined && 'tree' in base).map((suite) => withCompactors(suite, compactors));

export function checkAsync(
  project: Project,
  options: CheckOptions,
  host: Host,
  suites = suitesOf(project, options),
): Promise<Report> {
  return withAids(project, suites, host, (aids) => check(project, options, suites, aids));
}

/** Runs the matrix and, given a base, says what the change did to each result and to the test itself. */
export function check(
  project: Project,
  options: CheckOptions,
  suites = suitesOf(project, options),
  aids: Aids = {},
): Report {
  const runs = suites.map((suite) => runSuite(project.tree, suite, aids));
  const whole = {
    suites: runs.map(({ summary }) => summary),
    results: runs.flatMap(({ results }) => results),
    changes: [],
    base: null,
  };
  const { base } = options;
  if (!base) return conclude(whole, options);
  if ('problem' in base) {
    const notice = `The base could not be read, so every loss counts, and changes to the test itself were not checked. ${base.problem}`;
    return conclude({ ...whole, base: { commit: null, notices: [notice] } }, options);
  }

  const notices: string[] = [];
  const head = suites.map((suite, index) => sideOf(project.tree, suite, runs[index]));
  const earlier = (options.filesIn?.(base.tree) ?? baseFiles(project, base.tree)).flatMap((file) =>
    baseSide(base.tree, file, options, aids, notices),
  );
  const declared = declaredIn(head);
  const pairs = counterparts(declaredIn(earlier), declared);
  const formerSelves = new Map([...pairs].map(([before, after]) => [after, before]));
  const hunksIn = differ(base.tree, project.tree);
  const results = declared.flatMap((one) =>
    (one.results.get(one.invariant.id) ?? []).map((result) => compared(result, one, formerSelves.get(one), hunksIn)),
  );
  const { changes, used } = testChanges(pairs, earlier, head);
  // A waiver from before was not given for what this change does to the rule's wording.
  const isFresh = ({ file, id }: Result) =>
    changes.some((change) => change.kind === 'waiver' && change.file === file && change.id === id);
  for (const result of results) if (result.change === 'new' && !result.stated && !isFresh(result)) result.waiver = null;
  // A waiver that excuses a weakening is not idle.
  const summaries = whole.suites.map((summary) => ({
    ...summary,
    diagnostics: summary.diagnostics.filter(({ at }) => ![...used].some((waiver) => waiver.at === at)),
  }));

  const report = conclude({ suites: summaries, results, changes, base: { commit: base.commit, notices } }, options);
  if (suites.length === 0 && report.passed) throw noInvariants(project);
  return report;
}

function baseFiles({ named, folder, tree }: Project, base: Tree): string[] {
  if (named.length === 0) return discover(base, folder);
  const kept = named.filter((file) => base.read(file).kind === 'file');
  // A named file that is new may have been moved from one that is gone.
  return kept.length === named.length
    ? kept
    : [...kept, ...discover(base, '.').filter((file) => tree.read(file).kind === 'missing')];
}

function baseSide(tree: Tree, file: string, { compactors = {} }: CheckOptions, aids: Aids, notices: string[]): Side[] {
  let suite: Suite | undefined;
  try {
    suite = withCompactors(loadSuite(tree, file), compactors);
    const skipped = suite.strategies.filter((entry) => strategyOf(entry).runsUserCode);
    if (skipped.length > 0) {
      notices.push(
        `The base's code was not run, so every loss under ${list(skipped.map(({ name }) => name))} counts as new. Other strategies and the test itself were compared.`,
      );
    }
    return [
      sideOf(
        tree,
        suite,
        runSuite(tree, { ...suite, strategies: suite.strategies.filter((entry) => !skipped.includes(entry)) }, aids),
      ),
    ];
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    notices.push(
      `The base's ${file} could not be ${suite ? 'run' : 'read'}, so all its losses count as new${suite ? '' : ', and changes to its invariants were not checked'}. ${shorten(error.message, 300)}`,
    );
    return suite ? [sideOf(tree, suite)] : [];
  }
}
