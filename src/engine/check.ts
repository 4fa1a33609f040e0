import { acceptsRemoval, hasInvariants, withCompactors } from '../config/suite.js';
import type { Project } from '../repository/project.js';
import { each, type Task } from '../text/task.js';
import { UserError } from '../text/user-error.js';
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
import { NoInstructions } from './scan/notices.js';
import type { ScanReport } from './scan/report.js';
import { scan } from './scan/scan.js';
import { toScanReport } from './scan/to-report.js';

export const SCAN_MODES = ['report', 'block', 'off'] as const;
type ScanMode = (typeof SCAN_MODES)[number];

export interface CheckOptions extends Gate, BaseOptions {
  base?: Base;
  /** Whether every line is scanned too. Default: `off`. */
  scan?: ScanMode;
  /** A repository with no instruction file passes, so that one workflow can cover an organisation. */
  mayBeEmpty?: boolean;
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
  const scanned = yield* scanOf(project, options, suites.length > 0);
  const isEmpty = options.mayBeEmpty && scanned?.agents.length === 0;
  if (lacksInvariants && decision.passed && !isEmpty) throw noInvariants(project);
  const report = toReport(decision);
  const leftOut = suitesLeftOut(project);
  if (leftOut.length > 0) report.notChecked = leftOut;
  return scanned ? { ...report, passed: report.passed && scanned.passed, scan: scanned } : report;
}

/** In `report` mode nothing that goes wrong here fails the run. */
function* scanOf(
  project: Project,
  { scan: mode = 'off', base, failOn, mayBeEmpty }: CheckOptions,
  isTested: boolean,
): Task<ScanReport | undefined> {
  if (mode === 'off') return undefined;
  try {
    return toScanReport(yield* scan(project, { base }), mode === 'block' && failOn !== 'never');
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    // The invariants may be about prompts, and not about any agent's files.
    const isNothingToScan = error instanceof NoInstructions && (isTested || mayBeEmpty);
    if (mode === 'block' && !isNothingToScan) throw error;
    if (mode === 'report' && isNothingToScan && isTested) return undefined;
    const notices = [`Nothing was scanned. ${error.message}`];
    return { version: 1, passed: true, base: null, agents: [], findings: [], notices };
  }
}
