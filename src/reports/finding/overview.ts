// What every format says about a report as a whole.
import type { ReportedDiagnostic } from '../../engine/report/report.js';
import { warningsOf } from '../selection.js';
import { agentListing } from '../wording/agents.js';
import { auditTotals, logListings, standingOf, type Verdict } from '../wording/audit.js';
import { headline, totals } from '../wording/headline.js';
import type { Listing } from '../wording/joining.js';
import { pointerTo } from './codes.js';
import { byRule, type Cause, causesOf, type Finding, isOpen } from './finding.js';
import { type AnyReport, findingsIn, partsOf } from './findings.js';

export interface Overview extends ReturnType<typeof partsOf> {
  verdict: Verdict;
  headline: string;
  totals?: string;
  /** The commit that was compared with. */
  base?: string | null;
  findings: Finding[];
  /** The most urgent first. */
  causes: Cause[];
  /** The open ones, with each rule only under its most urgent, so that none crowds out another. */
  decisions: Cause[];
  /** What was not checked, or holds only under a condition. */
  notices: Omit<ReportedDiagnostic, 'code'>[];
  /** What each agent gets, or what each log shows. */
  listings: Listing[];
  /** Where to read more about the open findings. */
  pointer?: string;
}

export function overviewOf(report: AnyReport): Overview {
  const { test, scan, audit } = partsOf(report);
  const findings = findingsIn(report);
  const causes = causesOf(findings);
  const open = causes.map(([lead]) => lead).filter(isOpen);
  const ifPassed = open.length > 0 ? 'warning' : 'passed';
  const verdict = report.passed ? ifPassed : 'failed';
  return {
    test,
    scan,
    audit,
    verdict: audit ? standingOf(audit) : verdict,
    headline: audit ? auditTotals(audit) : headline(test, scan, findings),
    totals: test && totals(test),
    base: (test ?? scan)?.base?.commit,
    findings,
    causes,
    decisions: causesOf(byRule(findings).map(([first]) => first)),
    notices: [
      ...(test?.base?.notices ?? []).map((message) => ({ level: 'warning' as const, message })),
      ...(test ? warningsOf(test) : []),
      ...(scan?.notices ?? []).map((message) => ({ level: 'note' as const, message })),
    ],
    listings: [...(audit ? logListings(audit) : []), ...(scan ? [agentListing(scan)] : [])],
    pointer: pointerTo(open.filter(({ fix }) => fix).map(({ code }) => code)),
  };
}
