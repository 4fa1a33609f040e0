import { expect, test } from 'vitest';
import { commentOn } from '../../src/reports/formats/markdown.js';
import { formatReport } from '../../src/reports/registry.js';
import { scanned } from '../support/scan.js';

const CAUSE = {
  code: 'moved',
  message: 'This change moves docs/a.md.',
  location: { file: 'docs/b.md', line: 1, column: 1, endLine: 1, endColumn: 1 },
  addedLines: 1,
};

function reportWith(fields) {
  const finding = {
    code: 'dangling',
    agents: ['codex'],
    cwd: '.',
    file: 'AGENTS.md',
    line: 1,
    endLine: 1,
    text: 'docs/a.md',
    now: null,
    change: null,
    blocking: false,
    accepted: false,
    dangerous: false,
    reason: 'AGENTS.md:1 names docs/a.md, which is gone.',
    fix: 'Write the new path.',
    lost: null,
    cause: null,
    rules: [],
    also: [{ file: 'AGENTS.md', line: 7, endLine: 7 }],
    ...fields,
  };
  const base = finding.change ? { commit: 'abc' } : null;
  return {
    ...scanned({ 'AGENTS.md': 'Use tabs.' }),
    passed: !finding.blocking,
    base,
    findings: [finding],
  };
}

test.each([
  [{}, 'AGENTS.md points to a path that is gone (a warning)', false],
  [{ change: 'existing' }, 'Nothing got worse', false],
  [{ change: 'new', quiet: true }, 'Nothing blocks', false],
  [
    { change: 'new', cause: CAUSE },
    'This change leaves AGENTS.md pointing to a path that is gone (a warning)',
    true,
  ],
])('%j has its headline', (fields, headline, isNews) => {
  const report = reportWith(fields);
  expect(formatReport(report, 'text')).toContain(`PASSED ${headline}`);
  expect(commentOn(report).isNews).toBe(isNews);
  expect(formatReport(report, 'html')).toContain('Also at AGENTS.md:7');
});

test('one that blocks stands on its cause', () => {
  const report = reportWith({ change: 'new', blocking: true, cause: CAUSE });
  const [result] = JSON.parse(formatReport(report, 'sarif')).runs[0].results;
  expect(result).toMatchObject({ ruleId: 'compaction-guard/scan/dangling', level: 'error' });
  expect(result.locations[0].physicalLocation.artifactLocation.uri).toBe('docs/b.md');
  expect(formatReport(report, 'junit')).toContain('<failure type="dangling"');
});
