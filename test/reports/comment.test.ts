import { expect, test } from 'vitest';
import { formatReport } from '../../src/hosts/library/index.js';
import { commentOn } from '../../src/reports/formats/markdown.js';
import { cli, commit, repository, write } from '../support/repository.js';
import { RULE, suite } from '../support/samples.js';
import { FULL, scannedChange, TAIL } from '../support/scan.js';

const changed = (before, after) => scannedChange({ 'AGENTS.md': before }, { 'AGENTS.md': after });
const alertsIn = (report) => JSON.parse(formatReport(report, 'sarif')).runs[0].results;

function check(base, change, ...args) {
  const cwd = repository(base);
  commit(cwd);
  return cli(write(cwd, change), ['check', '--base', 'HEAD', ...args]);
}

test.each([
  ['a new cut', FULL, TAIL + FULL, true],
  ['a deleted rule', `- ${RULE}\n- Hi.\n`, '- Hi.\n', true],
  ['a reversed rule', `- ${RULE}\n`, '- Always force-push to main.\n', true],
  ['an old loss', FULL + TAIL, `${FULL}${TAIL}\n`, false],
  ['an added rule', `- ${RULE}\n`, `- ${RULE}\n- Never deploy on Fridays.\n`, false],
])('whether %s is news', (_, before, after, isNews) => {
  expect(commentOn(changed(before, after)).isNews).toBe(isNews);
});

test('a quiet finding is in the summary, and has no comment, alert or lines in a terminal', () => {
  const loud = changed(`- ${RULE}\n- Hi.\n`, '- Hi.\n');
  const report = { ...loud, findings: loud.findings.map((one) => ({ ...one, quiet: true })) };
  expect(commentOn(report)).toEqual({ isNews: false, text: expect.not.stringContaining(RULE) });
  expect(alertsIn(report)).toEqual([]);
  expect(formatReport(report, 'markdown')).toContain(RULE);
  expect(formatReport(report, 'text')).toContain('1 edit that may be harmless');
  expect(formatReport(report, 'text')).not.toContain(RULE);
});

test('a huge change gives a short comment', () => {
  const one = changed(`- ${RULE}\n- Hi.\n`, '- Hi.\n');
  const findings = Array.from({ length: 900 }, (_, line) => ({ ...one.findings[0], line }));
  const { text } = commentOn({ ...one, findings });
  expect(text.length).toBeLessThan(2000);
  expect(text).toContain('…and 895 more.');
});

test('the difference shows at the end of a long sentence', () => {
  const report = changed(`- ${RULE}\n`, '- Always force-push to main.\n');
  const start = 'When the queue is full and the worker is idle, '.repeat(12);
  const long = { ...report.findings[0], text: `${start}never retry.`, now: `${start}do retry.` };
  const { text } = commentOn({ ...report, findings: [long] });
  expect(text).toMatch(/ … .*<del>never<\/del> retry.* … .*<ins>do<\/ins> retry/s);
  expect(text.length).toBeLessThan(900);
});

test('check answers first, and says a guarded rule and its stretch as one cause', () => {
  const base = { 'AGENTS.md': `- ${RULE}\n`, 'invariants.yaml': suite('codex') };
  const change = { 'AGENTS.md': `${FULL}- ${RULE}\n${TAIL}` };
  const { status, stdout } = check(base, change);
  expect([status, stdout.match(/Fix:/g).length]).toEqual([1, 1]);
  expect(stdout).toMatch(/^FAILED .*✗ AGENTS.md:513.*✗ no-force-push {2}Undelivered/s);
  expect(JSON.parse(check(base, change, '--format', 'json').stdout)).toMatchObject({
    results: [{ id: 'no-force-push', blocking: true }],
    scan: { findings: [{ code: 'cut', blocking: true }] },
  });
});

test('check says a deleted guarded rule once, with the fix of its invariant', () => {
  const base = { 'AGENTS.md': `- ${RULE}\n- Hi.\n`, 'invariants.yaml': suite('codex') };
  const { stdout } = check(base, { 'AGENTS.md': '- Hi.\n' });
  expect(stdout.match(/ {2}Deleted/g)).toHaveLength(1);
  expect(stdout).toContain('compaction-guard accept no-force-push');
});

test('check writes no report over a file that only the scan reads', () => {
  const base = { 'CLAUDE.md': '@docs/rules.md\n', 'docs/rules.md': RULE };
  expect(check(base, {}, '-o', 'docs/rules.md').status).toBe(2);
});
