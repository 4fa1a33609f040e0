import XMLBuilder from 'fast-xml-builder';
import { inert } from '../text/phrases.js';

export interface TestCase {
  name: string;
  group: string;
  problem?: { kind: 'failure' | 'skipped'; type: string; message: string; lines: string[] };
}

export interface TestSuite {
  name: string;
  cases: TestCase[];
}

export function toJunit(suites: TestSuite[]): string {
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

const countOf = (kind: 'failure' | 'skipped', cases: TestCase[]): number =>
  cases.filter(({ problem }) => problem?.kind === kind).length;

const countAttributes = (cases: TestCase[]) => ({
  $tests: cases.length,
  $failures: countOf('failure', cases),
  $errors: 0,
});

const suiteElement = ({ name, cases }: TestSuite) => ({
  $name: inert(name),
  ...countAttributes(cases),
  $skipped: countOf('skipped', cases),
  testcase: cases.map(caseElement),
});

function caseElement({ name, group, problem }: TestCase) {
  const names = { $name: inert(name), $classname: inert(group) };
  if (!problem) return names;
  const { kind, type, message, lines } = problem;
  // GitLab shows only the text.
  const hasMessage = lines[0]?.includes(message);
  const text = (hasMessage ? lines : [message, ...lines]).map(inert).join('\n');
  return {
    ...names,
    [kind]: { $type: type, $message: inert(message), '#text': text },
  };
}
