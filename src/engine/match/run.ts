import { discover } from '../../config/discover.js';
import { LOGS, loadSuite, type Suite } from '../../config/suite.js';
import type { Project } from '../../repository/project.js';
import type { Tree } from '../../repository/tree.js';
import { UserError } from '../../text/user-error.js';
import { strategyOf } from '../compact/strategies.js';
import { idleWaivers, withWaiver } from '../gate/waivers.js';
import { Mapper } from '../report/context-map.js';
import type { Result, SuiteSummary } from '../report/report.js';
import type { Aids } from './aids.js';
import { evaluate } from './evaluate.js';
import { openingFiles } from './opening.js';
import { prepare } from './prepare.js';
import { runLogs } from './recorded-logs.js';

export function noInvariants({ folder }: Project): UserError {
  const where = folder === '.' ? 'this repository' : folder;
  return new UserError(
    `Found no invariants.yaml in ${where} (files that git ignores do not count). Run \`compaction-guard init\` to write one.`,
  );
}

/** The named files, or else all that can be found. Finding none is an error, never a pass. */
export function loadSuites(project: Project, mayBeEmpty = false): Suite[] {
  const { tree, folder, named } = project;
  const files = named.length > 0 ? named : discover(tree, folder);
  if (files.length === 0 && !mayBeEmpty) throw noInvariants(project);
  return files.map((file) => loadSuite(tree, file));
}

export function runSuite(
  tree: Tree,
  suite: Suite,
  aids: Aids = {},
): { summary: SuiteSummary; results: Result[] } {
  const { file, sizes, gate } = suite;
  const start = prepare(tree, suite, aids);
  const trials = suite.strategies.map((entry) => {
    const trial = start(entry);
    return { entry, trial, mapper: new Mapper(trial) };
  });
  const results = suite.invariants.flatMap((invariant, index) => {
    const row = trials.map(({ entry, trial, mapper }) =>
      withWaiver(
        {
          ...evaluate(suite, invariant, entry.name, trial),
          position: mapper.positionOf(invariant),
        },
        suite,
      ),
    );
    aids.onShare?.((index + 1) / suite.invariants.length);
    return row;
  });
  const recorded = suite.logs.length > 0 ? runLogs(tree, suite, aids) : undefined;
  // An old log says nothing for a rule that the files have lost since.
  const orUnstated = (logged: Result): Result => {
    const row = results.filter(({ id }) => id === logged.id);
    const gated = suite.gate.strategies.includes(LOGS);
    return row[0] && row.every(({ stated }) => !stated)
      ? { ...row[0], strategy: LOGS, gated, waiver: null, position: null, sizes: [] }
      : logged;
  };
  results.push(...(recorded?.results ?? []).map((result) => withWaiver(orUnstated(result), suite)));
  const smallest = Math.min(...sizes);
  const strategies = trials.map(({ entry, trial: { run }, mapper }) => ({
    name: entry.name,
    description: strategyOf(entry).description,
    version: strategyOf(entry).version ?? null,
    files: openingFiles(run),
    settings: run.trace?.settings?.used ?? [],
    compactions: run.trace?.compactionsAt(smallest) ?? [],
    diagnostics: run.trace?.diagnosticsAt(smallest) ?? [],
    map: mapper.map(sizes),
  }));
  return {
    summary: {
      file,
      strategies: [...strategies, ...(recorded ? [recorded.summary] : [])],
      sizes,
      gate,
      diagnostics: idleWaivers(suite, results),
    },
    results,
  };
}
