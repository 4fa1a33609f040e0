import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { formatReport } from '../../src/hosts/library/index.js';
import { codeOfLoss } from '../../src/reports/finding/codes.js';
import { ENTRIES } from '../../src/reports/finding/entries.js';
import { formatFailureLines } from '../../src/reports/formats/lines.js';
import { cli, ROOT, repository } from '../support/repository.js';
import { run } from '../support/run.js';
import { RULE } from '../support/samples.js';
import { FULL, scanned, TAIL } from '../support/scan.js';

const THREE = ['claude-code', 'codex', 'gemini-cli'];
const IMPORTS = { 'CLAUDE.md': '@AGENTS.md\n', 'GEMINI.md': '@AGENTS.md\n' };
const ONE_RULE = [{ id: 'rule', instruction: RULE }];

const guarding = (text, suite = {}, options = {}) =>
  run(
    { context: ['AGENTS.md'], strategies: THREE, invariants: ONE_RULE, ...suite },
    { 'AGENTS.md': text, ...IMPORTS },
    options,
  );
const proseOf = (report) => [
  formatReport(report),
  formatReport(report, 'markdown'),
  formatFailureLines(report),
];
const timesIn = (text, part) => text.split(part).length - 1;

test('a deleted rule is called deleted, once, with no size or score', () => {
  for (const text of proseOf(guarding('Be brief.\n'))) {
    expect(text).toMatch(/deleted/i);
    expect(text).not.toMatch(/on load|score/);
    expect(timesIn(text, 'The rule is not in')).toBe(1);
    expect(timesIn(text, 'to AGENTS.md, or run')).toBe(1);
  }
});

test('rules that one cap takes get one message, with the fix that brings all of them back', () => {
  const rules = ['Never drop a table.', 'Never print a secret.', RULE];
  const invariants = rules.map((instruction, index) => ({ id: `r${index}`, instruction }));
  const report = guarding(`${FULL}\n${rules.join('\n\n')}\n`, {
    strategies: ['codex'],
    invariants,
  });
  for (const text of proseOf(report)) {
    expect([
      timesIn(text, 'Codex reads'),
      text.match(/Undelivered|is undelivered/g).length,
    ]).toEqual([1, 3]);
    expect(text).toContain(report.results[2].fix);
  }
});

test('sizes that agree are said once, and a score only where it decides', () => {
  const intact = guarding(`${RULE}\n`);
  expect(formatReport(intact)).toContain('Preserved at every size');
  expect(formatReport(intact)).not.toContain('score');
  expect(formatReport(intact, 'markdown')).toContain('| Invariant | Strategy | Every size |');
  expect(formatReport(guarding('Do not force-push to main.\n'))).toMatch(
    /score \d\.\d\d, threshold 0\.15/,
  );

  const summarized = run({ strategies: ['cursor'], invariants: ONE_RULE });
  expect(formatReport(summarized, 'markdown')).toContain('| 100% | 90% to 10% |');
});

test.each([
  [{ gate: { strategies: ['claude-code'] } }, {}, '1 loss is outside the gate'],
  [{ waivers: [{ id: 'rule', reason: 'Soon.' }] }, {}, '1 loss is waived'],
  [{ invariants: [{ ...ONE_RULE[0], severity: 'warning' }] }, {}, '1 loss is only a warning'],
  [{}, { failOn: 'never' }, '1 loss is let through by fail-on'],
])('PASSED above a failed check gives its reason: %j %j', (suite, options, reason) => {
  const lastLine = formatReport(guarding(`${FULL}${RULE}\n`, suite, options))
    .trim()
    .split('\n')
    .at(-1);
  expect(lastLine).toMatch(new RegExp(`^PASSED .*${reason}`));
});

const CHAT = { invariants: ONE_RULE, context: undefined };
const RESULTS = {
  deleted: () => guarding('Be brief.\n'),
  damaged: () => guarding('Never force-push to main, unless you are in a hurry.\n'),
  unsure: () => guarding('Never rewrite what main holds with a force-push.\n'),
  undelivered: () => guarding(`${FULL}${RULE}\n`, { strategies: ['codex'] }),
  demoted: () =>
    run(
      { context: 'db/CLAUDE.md', strategies: ['claude-code'], invariants: ONE_RULE },
      { 'db/CLAUDE.md': RULE },
    ),
  summarized: () => run({ ...CHAT, strategies: ['cursor'] }),
  lost: () => run({ ...CHAT, strategies: ['truncate-front'] }),
  unrecorded: () => run({ ...CHAT, strategies: [{ use: 'openai-chat', with: { model: 'a' } }] }),
};

test.each(Object.keys(RESULTS))('each format points to the entry of %s', (code) => {
  const report = RESULTS[code]();
  expect(codeOfLoss(report.results[0])).toBe(code);
  for (const format of ['text', 'markdown', 'sarif', 'junit']) {
    expect(formatReport(report, format)).toContain(`docs/findings.md#${code}`);
  }
  expect(formatFailureLines(report)).toContain(`[${code === 'demoted' ? 'on-demand' : code}]`);
});

test('a rule behind a broken import is not called deleted', () => {
  const suite = { context: 'auto', strategies: ['claude-code'], invariants: ONE_RULE };
  expect(codeOfLoss(run(suite, { 'CLAUDE.md': '@docs/moved.md\n' }).results[0])).toBe(
    'undelivered',
  );
});

test("a scan's formats point to its entries too", () => {
  for (const format of ['text', 'markdown', 'sarif']) {
    expect(formatReport(scanned({ 'AGENTS.md': FULL + TAIL }), format)).toContain(
      'docs/findings.md#undelivered',
    );
  }
});

// The type of ENTRIES makes the compiler refuse a code that has none.
test.each(Object.keys(ENTRIES))('the manual has a whole entry for %s', (code) => {
  const [, entry] = readFileSync(join(ROOT, 'docs/findings.md'), 'utf8').split(`\n## ${code}\n`);
  expect(entry.split('\n## ')[0]).toMatch(
    /What it means.*Why it matters.*What to do.*Before:.*After:/s,
  );
});

test('explain prints an entry anywhere, unless an invariant has that name', () => {
  expect(cli(repository({ 'invariants.yaml': '[' }), ['explain', 'cut']).stdout).toContain(
    ENTRIES.undelivered.matters,
  );
  const named = { 'invariants.yaml': { invariants: [{ id: 'cut', instruction: RULE }] } };
  expect(cli(repository(named), ['explain', 'cut']).stdout).toContain(RULE);
});
