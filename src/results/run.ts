import { discover } from '../config/discover.js';
import { loadSuite, type Suite } from '../config/suite.js';
import type { Project } from '../repository/project.js';
import type { Tree } from '../repository/tree.js';
import { strategyOf } from '../strategies/registry.js';
import { UserError } from '../text/user-error.js';
import { evaluate } from './evaluate.js';
import { conclude } from './gate.js';
import { prepare } from './prepare.js';
import type { FailOn, Report, Result, SuiteSummary } from './report.js';

/** The named files, or else all that can be found. Finding none is an error, never a pass. */
export function loadSuites({ tree, folder, named }: Project): Suite[] {
  const files = named.length > 0 ? named : discover(tree, folder);
  if (files.length > 0) return files.map((file) => loadSuite(tree, file));
  const where = folder === '.' ? 'this repository' : folder;
  throw new UserError(
    `Found no invariants.yaml in ${where} (files that git ignores do not count). Run \`compaction-guard init\` to write one.`,
  );
}

export function runProject(project: Project, failOn: FailOn): Report {
  const suites = loadSuites(project);
  const results = suites.flatMap((suite) => runSuite(project.tree, suite));
  return conclude(suites.map(summarize), results, failOn);
}

function runSuite(tree: Tree, suite: Suite): Result[] {
  const start = prepare(tree, suite);
  const trials = suite.strategies.map((entry) => ({ name: entry.name, trial: start(entry) }));
  return suite.invariants.flatMap((invariant) =>
    trials.map(({ name, trial }) => evaluate(suite, invariant, name, trial)),
  );
}

function summarize({ file, strategies, sizes, gate }: Suite): SuiteSummary {
  return {
    file,
    strategies: strategies.map((entry) => ({ name: entry.name, description: strategyOf(entry).description })),
    sizes,
    gate,
  };
}
