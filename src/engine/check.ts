import { type Suite, withCompactors } from '../config/suite.js';
import type { Project } from '../repository/project.js';
import { list } from '../text/phrases.js';
import type { Base } from './compare/base.js';
import { type BaseOptions, baseSides } from './compare/base-suites.js';
import { compared, isNewDamage } from './compare/compare.js';
import { counterparts } from './compare/counterparts.js';
import { differ } from './compare/hunks.js';
import { declaredIn, resultsOf, sideOf } from './compare/revision.js';
import { testChanges } from './compare/test-changes.js';
import { conclude, type Gate } from './gate/gate.js';
import { withWaiver } from './gate/waivers.js';
import { type Aids, type Host, withAids } from './match/aids.js';
import { loadSuites, noInvariants, runSuite } from './match/run.js';
import type { Report, Result } from './report/report.js';

export interface CheckOptions extends Gate, BaseOptions {
  base?: Base;
}

/** With a base, a change that removes the last invariants file is a weakening to report, not a run that cannot be made. */
const suitesOf = (project: Project, { base, compactors = {} }: CheckOptions): Suite[] =>
  loadSuites(project, base !== undefined && 'tree' in base).map((suite) =>
    withCompactors(suite, compactors),
  );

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

  const head = suites.map((suite, index) => sideOf(project.tree, suite, runs[index]));
  const { sides: earlier, notices } = baseSides(project, base.tree, suites, options, aids);
  const declared = declaredIn(head);
  const pairs = counterparts(declaredIn(earlier), declared);
  const formerSelves = new Map([...pairs].map(([before, after]) => [after, before]));
  const hunksIn = differ(base.tree, project.tree);
  const { changes, fresh, used } = testChanges(pairs, earlier, head);
  const results = declared.flatMap((one) => {
    // A waiver from before was not given for what this change does to the rule's wording.
    const rewaived = (result: Result) =>
      withWaiver(
        { ...result, waiver: null },
        { waivers: one.suite.waivers.filter((waiver) => fresh.has(waiver)) },
      );
    return resultsOf(one)
      .map((result) => compared(result, one, formerSelves.get(one), hunksIn))
      .map((result) =>
        isNewDamage(result, one, formerSelves.get(one)) ? rewaived(result) : result,
      );
  });
  const loaded = whole.suites.flatMap(({ strategies }) =>
    strategies.flatMap(({ name, files }) =>
      results.some((one) => one.strategy === name && one.change === 'new') ? files : [],
    ),
  );
  const borrowed = [...new Set(earlier.flatMap((side) => side.borrowed ?? []))].filter((file) =>
    loaded.includes(file),
  );
  if (borrowed.length > 0) {
    notices.push(
      `Git does not hold ${list(borrowed.slice(0, 5))}, so what the base lost is unknown, and every loss there counts as new.`,
    );
  }
  if (base.notice) notices.push(base.notice);
  // A waiver that excuses a weakening is not idle.
  const summaries = whole.suites.map((summary) => ({
    ...summary,
    diagnostics: summary.diagnostics.filter(
      ({ at }) => ![...used].some((waiver) => waiver.at === at),
    ),
  }));

  const report = conclude(
    { suites: summaries, results, changes, base: { commit: base.commit, notices } },
    options,
  );
  if (suites.length === 0 && report.passed) throw noInvariants(project);
  return report;
}
