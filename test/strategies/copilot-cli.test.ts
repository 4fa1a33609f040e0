import { expect, test } from 'vitest';
import { filler } from '../support/repository.js';
import { RULE } from '../support/samples.js';
import { digestOf, scanned } from '../support/scan.js';
import { check } from './check.js';

const HOME = '.github/copilot-instructions.md';
const scan = (files) => scanned({ [HOME]: filler(2), ...files }, { agents: ['copilot-cli'] });
const instructions = (yaml, name = 'db.instructions.md') => ({
  [`.github/instructions/${name}`]: `---\n${yaml}\n---\n${RULE}\n`,
  'src/db.ts': '',
});

test('narrowing `applyTo` leaves a rule on demand, and says how to undo that', () => {
  expect(check('copilot-cli', instructions('applyTo: "**"')).outcome).toBe('preserved');
  expect(check('copilot-cli', instructions('applyTo: "src/**"'))).toMatchObject({
    outcome: 'on-demand',
    reason: expect.stringContaining('opens a file that matches `src/**`'),
    fix: expect.stringContaining('remove `applyTo`'),
  });
});

test('`excludeAgent` loses the rule, but as a choice it does not block a scan', () => {
  const files = instructions('excludeAgent: coding-agent');
  expect(check('copilot-cli', files)).toMatchObject({
    outcome: 'lost',
    reason: expect.stringContaining('`excludeAgent`'),
  });
  expect(digestOf(scan(files))).toEqual([]);
});

test('a file with `applyTo` and the wrong suffix blocks a scan, and a plain page does not', () => {
  const report = scan({
    ...instructions('applyTo: "**"', 'db.md'),
    '.github/instructions/README.md': 'Never add a file here without a review.\n',
  });
  expect(digestOf(report)).toEqual(['unread .github/instructions/db.md:1-4 blocks']);
  expect(report.findings[0].fix).toContain('Rename it to .github/instructions/db.instructions.md.');
});

test('an import past the budget blocks a scan', () => {
  const report = scan({ [HOME]: '@big.md\n', '.github/big.md': `${RULE}\n${filler(8000)}` });
  expect(report.findings).toMatchObject([
    { file: '.github/big.md', blocking: true, reason: expect.stringContaining('524,288 bytes') },
  ]);
});

test('a compaction keeps the first message, unless it is long', () => {
  const typed = (instruction) =>
    check('copilot-cli', {}, {}, { instruction, given: 'chat', match: 'exact' });
  expect(typed(RULE).outcome).toBe('preserved');
  expect(typed(`${filler(100)}${RULE}`)).toMatchObject({
    outcome: 'summarized',
    reason: expect.stringContaining('oldest 5,999'),
  });
});
