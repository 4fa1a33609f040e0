import { basename } from 'node:path';
import { unsharedIn } from '../../engine/deliver/losses/unshared.js';
import { type Analysis, leftOutOf } from '../../engine/editor/analyse.js';
import { toReport } from '../../engine/report/to-report.js';
import { noticesOn } from '../../engine/scan/notices.js';
import { toScanReport } from '../../engine/scan/to-report.js';
import { formatHtml } from '../../reports/html/report.js';
import { list } from '../../text/phrases.js';
import { describeProblem, UserError } from '../../text/user-error.js';

/** The page of `report --format html` with the scan beside it, for the unsaved text. */
export function reportPage({
  project,
  scope,
  survey,
  suites,
  decision,
  problems,
}: Analysis): string {
  // A page that left a broken file out would look like a pass.
  if (problems.length > 0) throw new UserError(problems.map(describeProblem).join('\n'));
  if (survey.deliveries.length + decision.suites.length === 0) {
    throw new UserError('Found no instruction file, such as AGENTS.md, and no invariants.yaml.');
  }
  const notRun = suites.flatMap((suite) => {
    const { strategies, logs } = leftOutOf(suite);
    const names = [...strategies.map(({ name }) => name), ...(logs.length > 0 ? ['the logs'] : [])];
    return names.length > 0 ? `Not checked in the editor: ${list(names)} of ${suite.file}.` : [];
  });
  const unshared = unsharedIn(survey, scope);
  const notices = [...notRun, ...noticesOn(project, survey, scope, unshared)];
  const scan = toScanReport({
    head: survey,
    losses: survey.losses,
    demotions: [],
    rules: [],
    unshared,
    notices,
  });
  const name = basename(project.root);
  if (decision.suites.length === 0) return formatHtml(scan, name);
  const report = toReport(decision);
  return formatHtml({ ...report, passed: report.passed && scan.passed, scan }, name);
}
