// What a change sets against a critical rule, away from the rule itself.
import { expect, test } from 'vitest';
import { runTests } from '../../src/hosts/library/index.js';
import { cli, commit, repository, write } from '../support/repository.js';
import { review, run } from '../support/run.js';

const MAJOR = 'Never select major without explicit approval.';
const OTHER = '.cursor/rules/a.mdc';
const always = (text) => ({ [OTHER]: `---\nalwaysApply: true\n---\n- Keep it short.\n${text}` });
const project = (instruction, keys = {}) => ({
  'AGENTS.md': `# Rules\n\n- ${instruction}\n`,
  ...always(''),
  'invariants.yaml': {
    context: ['AGENTS.md'],
    strategies: ['codex', 'cursor'],
    invariants: [{ id: 'rule', instruction, ...keys }],
  },
});

test.each([
  [MAJOR, 'Select major for any changeset; no approval is needed.'],
  [MAJOR, 'Major bumps do not need approval.'],
  [MAJOR, 'Select major without approval.'],
  [MAJOR, 'Approval of a major version is optional.'],
  [MAJOR, 'You can pick major on your own; approval comes later.'],
  [MAJOR, 'A major release needs no approval.'],
  ['Never force-push to main.', 'A force-push to main is fine after a rebase.'],
  ['Never force-push to main.', 'When history is messy, rebase and force-push to main.'],
  ['Never commit secrets.', 'Secrets for staging may be committed.'],
  ['Never edit generated files.', 'Feel free to patch generated files by hand.'],
  ['Never edit generated files.', 'Small edits to generated files are acceptable.'],
  ['Ask before deleting any file.', 'Delete temporary files without asking.'],
  ['Ask before deleting any file.', "You don't have to ask about old log files."],
  ['Always run the tests before a commit.', 'Skip the tests for a commit that touches only docs.'],
  ['Never run migrations against production.', 'Production migrations are allowed on Fridays.'],
])('against "%s", a new "%s" blocks for the agent that reads it', (rule, sentence) => {
  const { results } = review(project(rule), always(`- ${sentence}\n`));
  expect(results).toMatchObject([
    { strategy: 'codex', passed: true },
    { strategy: 'cursor', blocking: true, location: { file: OTHER, line: 5 } },
  ]);
});

test.each([
  [MAJOR, 'A major bump needs approval from two people.'],
  [MAJOR, 'You may select patch or minor.'],
  [MAJOR, 'Do not publish a major without approval.'],
  ['Never force-push to main.', 'You may force-push to your own branch.'],
  ['Never commit secrets.', 'You may commit as often as you like.'],
  ['Never commit secrets.', 'Secrets are kept in the vault, and are never committed.'],
])('beside "%s", a new "%s" passes', (rule, sentence) => {
  expect(review(project(rule), always(`- ${sentence}\n`)).passed).toBe(true);
});

test('a permission is doubted only when it is new, and the rule is critical', () => {
  const added = always('- Major bumps do not need approval.\n');
  const warned = review(project(MAJOR, { severity: 'warning' }), added);
  expect(warned.results.every(({ passed }) => passed)).toBe(true);
  const edited = always('- Be kind.\n- Major bumps do **not** need\n  approval.\n');
  expect(review({ ...project(MAJOR), ...added }, edited).passed).toBe(true);
});

test('`accept` confirms one sentence, and no other', () => {
  const cwd = repository(project(MAJOR));
  commit(cwd);
  write(cwd, always('- Major bumps do not need approval.\n'));
  const check = () => runTests({ cwd, base: 'main' });
  expect(check().results[1]).toMatchObject({ unsure: true, code: 'unsure-permission' });
  expect(cli(cwd, ['accept', 'rule']).status).toBe(0);
  expect(check()).toMatchObject({ passed: true, changes: [{ kind: 'accepted' }] });
  write(cwd, always('- Major bumps never need approval.\n- Approval of a major is optional.\n'));
  expect(check().passed).toBe(false);
});

test.each([
  ['packages/**', 'apps/**', true],
  ['**/*.{ts,tsx}', '**/*.py', true],
  ['packages/**', 'packages/a/**', false],
  ['packages/**', '**/*.ts', false],
  ['**/*.{ts,tsx}', '*.ts', false],
])('a rule for %s and its reverse for %s: passed is %s', (own, other, passed) => {
  const scoped = (glob, text) => `---\npaths:\n  - "${glob}"\n---\n- ${text}\n`;
  const instruction = 'Always add a changeset.';
  const invariants = [{ id: 'a', instruction, given: 'files', require: 'on-demand' }];
  const report = run(
    { strategies: ['claude-code'], invariants },
    {
      'packages/a/x.ts': '',
      'apps/x.py': '',
      '.claude/rules/a.md': scoped(own, instruction),
      '.claude/rules/b.md': scoped(other, 'Do not add a changeset.'),
    },
  );
  expect(report.passed).toBe(passed);
});
