import XMLBuilder from 'fast-xml-builder';
import type { AuditedLog, AuditedRule } from '../../engine/audit/report.js';
import type { Report, Result } from '../../engine/report/report.js';
import type { ScanReport } from '../../engine/scan/report.js';
import { groupBy } from '../../text/groups.js';
import { inert, place } from '../../text/phrases.js';
import { pointerTo } from '../finding/codes.js';
import { type Finding, isOpen } from '../finding/finding.js';
import { type AnyReport, findingsIn, partsOf } from '../finding/findings.js';
import { findingsOfLog } from '../finding/from-audit.js';
import { findingOfChange, findingOfLoss } from '../finding/from-test.js';
import { agentTitle } from '../wording/agents.js';
import { fateOf } from '../wording/audit.js';
import { isInvariant, momentsOf, shownRules } from '../wording/audit-timeline.js';
import { joinPresent, present, withRemarks } from '../wording/joining.js';
import { capitalised, statusOf } from '../wording/result.js';
import { rewordingLines } from '../wording/rewording.js';

interface TestCase {
  name: string;
  group: string;
  /** Viewers show every failure as a red build, so what does not count is a skipped test. */
  problem?: { fails: boolean; type: string; message: string; lines: string[] };
}

interface TestSuite {
  name: string;
  cases: TestCase[];
}

const CHANGES = 'changes to the test';

function problemOf(finding: Finding, type: string, fails = finding.level === 'error') {
  const { code, state, reason, wordings, affected, notes, fix, results } = finding;
  const status = results && `${capitalised(state)} (${statusOf(results[0])})`;
  const lines = present([
    results && `${place(results[0].location)}: ${results[0].instruction}`,
    joinPresent([finding.claim && `${finding.claim}.`, reason], ' '),
    ...rewordingLines(wordings),
    ...affected,
    ...notes,
    fix && `Fix: ${fix}`,
    pointerTo([code]),
  ]);
  return { fails, type, message: status ?? reason, lines };
}

function resultCase(result: Result): TestCase {
  const names = { name: result.id, group: result.strategy };
  if (result.passed) return names;
  const finding = findingOfLoss([result]);
  const fails = result.blocking || (isOpen(finding) && !result.rewording?.letThrough);
  return { ...names, problem: problemOf(finding, result.severity, fails) };
}

function suitesOfTest({ results, changes }: Report): TestSuite[] {
  const suites = groupBy(results, ({ file, strategy }) => `${file}\0${strategy}`).map((own) => ({
    name: `${own[0].file}: ${own[0].strategy}`,
    cases: own.map(resultCase),
  }));
  const cases = changes
    .filter(({ blocking, unsure }) => blocking || unsure)
    .map((one) => ({
      name: one.id,
      group: CHANGES,
      problem: problemOf(findingOfChange(one), one.severity),
    }));
  return cases.length > 0 ? [...suites, { name: CHANGES, cases }] : suites;
}

/** A case for each finding, and a passing one for each agent that has none that blocks. */
function suiteOfScan(scan: ScanReport, findings: Finding[]): TestSuite {
  const problems = findings
    .filter(({ scanned, standing }) => scanned && standing !== 'fixed')
    .map((one) => ({
      name: `${withRemarks(one.releasedCode, one.facts)} ${one.subject}`,
      group: 'scan',
      problem: problemOf(one, one.releasedCode),
    }));
  const passes = scan.agents
    .filter(
      ({ name, cwd, isUsed }) =>
        isUsed &&
        !scan.findings.some((one) => one.blocking && one.cwd === cwd && one.agents.includes(name)),
    )
    .map((agent) => ({ name: agentTitle(agent), group: 'scan' }));
  return { name: 'scan', cases: [...problems, ...passes] };
}

function suiteOfLog(log: AuditedLog): TestSuite {
  const found = findingsOfLog(log);
  const problems = found.map(({ finding, rule, name, severity }) => {
    const fails =
      finding.code === 'lost' && rule !== undefined && isInvariant(rule) && !rule.waived;
    return { name, group: log.agent, problem: problemOf(finding, severity, fails) };
  });
  const others = shownRules(log)
    .filter((rule) => !found.some((one) => one.rule === rule))
    .map((rule) => ({ name: rule.id, group: log.agent, problem: doubtAbout(log, rule) }));
  return { name: log.file, cases: [...problems, ...others] };
}

function doubtAbout(log: AuditedLog, rule: AuditedRule): TestCase['problem'] {
  const moments = momentsOf(log, rule);
  const unknown = moments.find(({ outcome }) => outcome === 'unknown');
  if (moments.length > 0 && !unknown) return undefined;
  const message = unknown
    ? `Compaction ${unknown.number}: ${fateOf(unknown)}`
    : 'No compaction followed it';
  return { fails: false, type: rule.severity, message, lines: [rule.instruction] };
}

export function formatJunit(report: AnyReport): string {
  const { test, scan, audit } = partsOf(report);
  const suites = [
    ...(test ? suitesOfTest(test) : []),
    ...(scan ? [suiteOfScan(scan, findingsIn(report))] : []),
    ...(audit?.logs.map(suiteOfLog) ?? []),
  ];
  const builder = new XMLBuilder({
    ignoreAttributes: false,
    attributeNamePrefix: '$',
    format: true,
    suppressEmptyNode: true,
    suppressBooleanAttributes: false,
  });
  return builder.build({
    '?xml': { $version: '1.0', $encoding: 'UTF-8' },
    testsuites: {
      $name: 'compaction-guard',
      ...countAttributes(suites.flatMap(({ cases }) => cases)),
      testsuite: suites.map(suiteElement),
    },
  });
}

const countOf = (fails: boolean, cases: TestCase[]): number =>
  cases.filter(({ problem }) => problem?.fails === fails).length;

const countAttributes = (cases: TestCase[]) => ({
  $tests: cases.length,
  $failures: countOf(true, cases),
  $errors: 0,
});

const suiteElement = ({ name, cases }: TestSuite) => ({
  $name: inert(name),
  ...countAttributes(cases),
  $skipped: countOf(false, cases),
  testcase: cases.map(caseElement),
});

function caseElement({ name, group, problem }: TestCase) {
  const names = { $name: inert(name), $classname: inert(group) };
  if (!problem) return names;
  const { fails, type, message, lines } = problem;
  // GitLab shows only the text.
  const hasMessage = lines[0]?.includes(message);
  const text = (hasMessage ? lines : [message, ...lines]).map(inert).join('\n');
  return {
    ...names,
    [fails ? 'failure' : 'skipped']: { $type: type, $message: inert(message), '#text': text },
  };
}
