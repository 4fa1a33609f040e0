import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { FORMATS } from '../../src/reports/format.js';
import { cli, ROOT, repository, scratch } from '../support/repository.js';
import { GREEN, RED, suite } from '../support/samples.js';

const [red, green] = [repository(RED), repository(GREEN)];

test('init writes a sample that runs six strategies and passes', () => {
  const folder = scratch();
  expect(cli(folder, ['init']).status).toBe(0);
  const { status, stdout } = cli(folder, ['report']);
  expect([status, JSON.parse(stdout).summary]).toEqual([
    0,
    { total: 12, passed: 8, failed: 4, criticalFailures: 0 },
  ]);
});

test('init replaces a file only when told to', () => {
  const folder = repository({ 'invariants.yml': 'mine' });
  expect(cli(folder, ['init'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('--force'),
  });
  expect(readFileSync(join(folder, 'invariants.yml'), 'utf8')).toBe('mine');
  expect(cli(folder, ['init', '--force']).status).toBe(0);
});

test.each(FORMATS)('the exit code is the same for %s', (format) => {
  expect([red, green].map((folder) => cli(folder, ['report', '--format', format]).status)).toEqual([
    1, 0,
  ]);
});

test('report writes to a file, and --file works from anywhere', () => {
  const folder = scratch();
  const result = cli(folder, [
    'report',
    '--file',
    join(red, 'invariants.yaml'),
    '-o',
    'out/report.json',
    '--fail-on',
    'never',
  ]);
  expect(result).toMatchObject({ status: 0, stdout: '' });
  expect(JSON.parse(readFileSync(join(folder, 'out/report.json'), 'utf8')).results[0].file).toBe(
    'invariants.yaml',
  );
});

test('ci prints failures only, one line each', () => {
  expect(cli(green, ['ci'])).toEqual({ status: 0, stdout: '', stderr: '' });
  expect(cli(red, ['ci']).stdout).toMatch(
    /^AGENTS.md:6: error: no-force-push \(critical\) is lost under truncate-front at 90%.*\n$/,
  );
});

test('colour can be forced, and NO_COLOR wins', () => {
  expect(cli(red, ['test'], { FORCE_COLOR: '1' }).stdout).toContain('\u001b[31m');
  expect(cli(red, ['test'], { FORCE_COLOR: '1', NO_COLOR: '1' }).stdout).not.toContain('\u001b');
});

test('simulate shows what any strategy keeps', () => {
  const { stdout } = cli(red, ['simulate', '--strategy', 'truncate-back', '--size', '25']);
  expect(stdout).toMatch(/truncate-back at 25%.*✓ no-force-push {2}preserved.*AGENTS.md:1-9/s);
});

test.each([
  [['tset'], 'Did you mean test?'],
  [['test', '--format', 'xml'], 'Allowed choices'],
  [['test', '--file', 'none.yaml'], 'none.yaml: The file does not exist.'],
  [['report', '-o', 'AGENTS.md/report.json'], 'cannot be written'],
  [['simulate'], 'pass --strategy'],
  [['simulate', '--strategy', 'token-budget', '--size', '0'], 'from 1 to 100'],
  [[], 'Usage'],
])('%j exits with 2', (args, message) => {
  const result = cli(green, args);
  expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  expect(result.stderr).not.toMatch(/\n\s+at /);
});

test('--version is that of the package', () => {
  expect(cli(green, ['--version']).stdout.trim()).toBe(
    JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version,
  );
});

test('explain follows a rule from its line, through an import, to each outcome', () => {
  const files = {
    ...GREEN,
    'CLAUDE.md': '@AGENTS.md',
    'invariants.yaml': suite([
      'claude-code',
      { use: 'codex', with: { project_doc_max_bytes: 100 } },
    ]),
  };
  const { status, stdout } = cli(repository(files), ['explain', 'no-force-push']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/6 \| - Never force-push to main.\n +\| {3}\^{24}\n/);
  expect(stdout).toMatch(
    /claude-code {2}✓ preserved.*CLAUDE.md:1 imports AGENTS.md.*codex {2}✗ undelivered.*Codex reads 100/s,
  );
  expect(cli(green, ['explain', 'no-force-pus']).stderr).toContain('Did you mean `no-force-push`?');
});

test("simulate lists an agent's compactions", () => {
  const { stdout } = cli(green, ['simulate', '--strategy', 'claude-code', '--size', '50']);
  expect(stdout).toMatch(
    / {3}2\. 367,000 tokens reached: \d+ → \d+ messages, 3[67]\d,\d+ → [\d,]+ tokens\n\n/,
  );
});

test('simulate crosses out only a rule whose `require` is not met', () => {
  const invariants = ['summarized', 'preserved'].map((require) => ({
    id: `needs-${require}`,
    instruction: `Never delete the ${require} files.`,
    given: 'chat',
    require,
  }));
  const folder = repository({ 'invariants.yaml': { strategies: ['claude-code'], invariants } });
  const { stdout } = cli(folder, ['simulate', '--strategy', 'claude-code', '--size', '25']);
  expect(stdout).toContain('✓ needs-summarized  summarized');
  expect(stdout).toContain('✗ needs-preserved  summarized');
});
