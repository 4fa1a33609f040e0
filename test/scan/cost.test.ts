import { expect, test } from 'vitest';
import { formatReport } from '../../src/reports/registry.js';
import { filler } from '../support/repository.js';
import { scanned, scannedChange } from '../support/scan.js';

const RULE = 'Run the unit tests of the shop before each commit.';
const always = (text) => `---\nalwaysApply: true\n---\n${text}`;

test('a near-copy counts as text that the agent gets twice', () => {
  const near = RULE.replace('commit', 'push');
  const { agents, notices } = scanned({ 'CLAUDE.md': RULE, '.claude/rules/a.md': near });
  expect(agents[0]).toMatchObject({
    alwaysOnBytes: RULE.length + near.length,
    repeated: { bytes: near.length, files: ['.claude/rules/a.md'] },
  });
  expect(notices).toEqual([]);
});

test.each(['text', 'markdown', 'html'])('%s shows what a change adds', (format) => {
  const report = scannedChange({ 'AGENTS.md': RULE }, { 'AGENTS.md': `${RULE}\nUse tabs.` });
  expect(report.agents[0].addedBytes).toBe(10);
  expect(formatReport(report, format)).toContain('60 bytes; this change adds 10 bytes');
});

test('much text twice gets a notice', () => {
  const text = always(filler(200));
  const { notices } = scanned({ '.cursor/rules/a.mdc': text, '.cursor/rules/b.mdc': text });
  expect(notices).toEqual([expect.stringMatching(/^Cursor gets .* twice\. .*b\.mdc\.$/)]);
});
