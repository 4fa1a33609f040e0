import XMLBuilder from 'fast-xml-builder';
import type { Report, Result } from '../engine/report/report.js';
import { groupBy } from '../text/groups.js';
import { inert, place } from '../text/phrases.js';
import {
  needsDecision,
  notesOn,
  plantedNote,
  sizeOfLoss,
  statusOf,
  WAIVE_CHANGE,
  whyLost,
} from './wording.js';

// JUnit viewers treat every failure as a red build, so a loss that is waived or outside the gate is a skipped test.

export interface TestCase {
  name: string;
  group: string;
  problem?: {
    kind: 'failure' | 'skipped';
    type: string;
    message: string;
    lines: (string | null | undefined)[];
  };
}

export function formatJunit(report: Report): string {
  const weakenings = report.changes
    .filter(({ blocking }) => blocking)
    .map(
      ({ id, severity, message }): TestCase => ({
        name: id,
        group: 'changes to the test',
        problem: { kind: 'failure', type: severity, message, lines: [WAIVE_CHANGE] },
      }),
    );
  const suites = groupBy(report.results, ({ file, strategy }) => `${file}\0${strategy}`).map(
    (results) => [`${results[0].file}: ${results[0].strategy}`, results.map(testCase)] as const,
  );
  return toJunit(weakenings.length > 0 ? [...suites, ['changes to the test', weakenings]] : suites);
}

export function toJunit(suites: (readonly [name: string, cases: TestCase[]])[]): string {
  const count = (cases: TestCase[], kind: string) =>
    cases.filter(({ problem }) => problem?.kind === kind).length;
  const counts = (cases: TestCase[]) => ({
    $tests: cases.length,
    $failures: count(cases, 'failure'),
    $errors: 0,
  });
  const element = ({ name, group, problem }: TestCase) => ({
    $name: inert(name),
    $classname: inert(group),
    ...(problem && {
      [problem.kind]: {
        $type: problem.type,
        $message: inert(problem.message),
        '#text': problem.lines.flatMap((line) => (line ? inert(line) : [])).join('\n'),
      },
    }),
  });
  const testsuite = suites.map(([name, cases]) => ({
    $name: inert(name),
    ...counts(cases),
    $skipped: count(cases, 'skipped'),
    testcase: cases.map(element),
  }));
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
      ...counts(suites.flatMap(([, cases]) => cases)),
      testsuite,
    },
  });
}

function testCase(result: Result): TestCase {
  const names = { name: result.id, group: result.strategy };
  if (result.passed) return names;
  const lines = [
    `${place(result.location)}: ${result.instruction}`,
    plantedNote(result),
    whyLost(result),
    ...notesOn(result),
    result.fix && `Fix: ${result.fix}`,
    `${result.verdict}, score ${result.score}, threshold ${result.threshold}`,
  ];
  const message = `Lost at ${sizeOfLoss(result)} (${statusOf(result)})`;
  return {
    ...names,
    problem: {
      kind: needsDecision(result) ? 'failure' : 'skipped',
      type: result.severity,
      message,
      lines,
    },
  };
}
