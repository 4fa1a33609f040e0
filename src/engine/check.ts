import { acceptsRemoval, hasInvariants, withCompactors } from '../config/suite.js';
import type { Project } from '../repository/project.js';
import { each, type Task } from '../text/task.js';
import { compact } from './compact/compact.js';
import type { Base } from './compare/base.js';
import { readingBase } from './compare/base.js';
import type { BaseOptions } from './compare/base-suites.js';
import { compareWithBase } from './compare/compare.js';
import { dependenciesFor, type Host } from './dependencies.js';
import { type Gate, gate } from './gate/gate.js';
import { load } from './load/load.js';
import { noInvariants, readSuites, suitesLeftOut } from './load/suites.js';
import { match } from './match/match.js';
import type { Report } from './report/report.js';
import { toReport } from './report/to-report.js';
import { scanBesideMatrix } from './scan/beside-matrix.js';

export const SCAN_MODES = ['report', 'block', 'off'] as const;
type ScanMode = (typeof SCAN_MODES)[number];

export interface CheckOptions extends Gate, BaseOptions {
  base?: Base;
  /** Whether every line is scanned too. Default: `off`. */
  scan?: ScanMode;
}

/** The whole check, stage by stage. Run it with `runSync` or `runAsync`. */
export function* check(project: Project, options: CheckOptions, host: Host): Task<Report> {
  const { base, compactors = {} } = options;
  const found = readSuites(project, base?.tree);
  const suites = found.filter(hasInvariants).map((suite) => withCompactors(suite, compactors));
  const lacksInvariants =
    suites.length === 0 && options.scan !== 'block' && !found.some(acceptsRemoval);
  const dependencies = dependenciesFor(project, suites, host);

  const loaded = suites.map((suite) => load(project.tree, suite));
  const compacted = yield* each(loaded, (suite) => compact(suite, dependencies));
  const matched = yield* each(compacted, (suite) => match(suite, dependencies));
  const comparison =
    base && (yield* readingBase(compareWithBase(project, matched, base, options, dependencies)));
  const decision = gate(matched, comparison, options);

  // A change that removes the last invariants file is a weakening, which a base can show.
  if (lacksInvariants && decision.passed) throw noInvariants(project);
  const report = toReport(decision);
  const leftOut = suitesLeftOut(project);
  if (leftOut.length > 0) report.notChecked = leftOut;
  const scan = yield* scanBesideMatrix(project, decision, options);
  return scan ? { ...report, passed: report.passed && scan.passed, scan } : report;
}
