import XMLBuilder from 'fast-xml-builder';
import { isGatedLoss } from '../results/gate.js';
import type { Report, Result } from '../results/report.js';
import { inert, place } from '../text/phrases.js';
import { groupBy, notesOn, plantedNote, sizeOfLoss, standingOf } from './wording.js';

// JUnit viewers treat every failure as a red build, so a loss that is waived or outside the gate is a skipped test.

export function formatJunit(report: Report): string {
  const counts = (results: Result[]) => ({
    $tests: results.length,
    $failures: results.filter(isGatedLoss).length,
    $errors: 0,
  });
  const testsuite = groupBy(report.results, ({ file, strategy }) => `${file}\0${strategy}`).map((results) => ({
    $name: inert(`${results[0].file}: ${results[0].strategy}`),
    ...counts(results),
    $skipped: results.filter((result) => !result.passed && !isGatedLoss(result)).length,
    testcase: results.map(testCase),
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
    testsuites: { $name: 'compaction-guard', ...counts(report.results), testsuite },
  });
}

function testCase(result: Result): object {
  const names = { $name: inert(result.id), $classname: inert(result.strategy) };
  if (result.passed) return names;
  const body = [
    `${place(result.location)}: ${result.instruction}`,
    plantedNote(result),
    result.reason,
    ...notesOn(result),
    result.fix && `Fix: ${result.fix}`,
    `${result.verdict}, score ${result.score}, threshold ${result.threshold}`,
  ];
  const loss = {
    $type: result.severity,
    $message: `Lost at ${sizeOfLoss(result)} (${standingOf(result)})`,
    '#text': body.flatMap((line) => (line ? inert(line) : [])).join('\n'),
  };
  return { ...names, [isGatedLoss(result) ? 'failure' : 'skipped']: loss };
}
