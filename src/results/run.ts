import { discover } from '../config/discover.js';
import { loadSuite, type Suite } from '../config/suite.js';
import type { Project } from '../repository/project.js';
import type { Tree } from '../repository/tree.js';
import { strategyOf } from '../strategies/registry.js';
import { UserError } from '../text/user-error.js';
import { type Aids, type Host, withAids } from './aids.js';
import { evaluate } from './evaluate.js';
import { conclude } from './gate.js';
import { prepare } from './prepare.js';
import type { FailOn, Report, Result, SuiteSummary } from './report.js';
import { idleWaivers, withWaiver } from './waivers.js';

/** The named files, or else all that can be found. Finding none is an error, never a pass. */
export function loadSuites({ tree, folder, named }: Project): Suite[] {
  const files = named.length > 0 ? named : discover(tree, folder);
  if (files.length > 0) return files.map((file) => loadSuite(tree, file));
  const where = folder === '.' ? 'this repository' : folder;
  throw new UserError(
    `Found no invariants.yaml in ${where} (files that git ignores do not count). Run \`compaction-guard init\` to write one.`,
  );
}

export function runProjectAsync(project: Project, failOn: FailOn, host: Host): Promise<Report> {
  const suites = loadSuites(project);
  return withAids(project, suites, host, (aids) => runProject(project, failOn, suites, aids));
}

export function runProject(project: Project, failOn: FailOn, suites = loadSuites(project), aids: Aids = {}): Report {
  const runs = suites.map((suite) => runSuite(project.tree, suite, aids));
  return conclude(
    runs.map(({ summary }) => summary),
    runs.flatMap(({ results }) => results),
    failOn,
  );
}

export function runSuite(tree: Tree, suite: Suite, aids: Aids = {}): { summary: SuiteSummary; results: Result[] } {
  const { file, sizes, gate } = suite;
  const start = prepare(tree, suite, aids);
  const trials = suite.strategies.map((entry) => ({ entry, trial: start(entry) }));
  const results = suite.invariants.flatMap((invariant) =>
    trials.map(({ entry, trial }) => withWaiver(evaluate(suite, invariant, entry.name, trial), suite)),
  );
  const smallest = Math.min(...sizes);
  const strategies = trials.map(({ entry, trial: { run } }) => ({
    name: entry.name,
    description: strategyOf(entry).description,
    version: strategyOf(entry).version ?? null,
    compactions: run.trace?.compactionsAt(smallest) ?? [],
    diagnostics: run.trace?.diagnosticsAt(smallest) ?? [],
  }));
  return { summary: { file, strategies, sizes, gate, diagnostics: idleWaivers(suite, results) }, results };
}
