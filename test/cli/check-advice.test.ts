import { expect, test } from 'vitest';
import { cli, commit, repository, write } from '../support/repository.js';
import { RULE, suite } from '../support/samples.js';

function checked(change) {
  const cwd = repository({
    'AGENTS.md': `- Keep commits small.\n- ${RULE}\n- Always run the linter.\n`,
    'invariants.yaml': suite('codex'),
  });
  commit(cwd);
  return cli(write(cwd, change), ['check', '--base', 'HEAD']);
}

test("a demotion that an invariant blocks has that invariant's whole fix", () => {
  const { status, stdout } = checked({
    'AGENTS.md': '- Keep commits small.\n\nSee docs/git.md.\n',
    'docs/git.md': `- ${RULE}\n- Always run the linter.\n`,
  });
  expect(status).toBe(1);
  expect(stdout).toMatch(/Fix: .*require: on-demand.*covers: change/);
  expect(stdout).not.toContain('only listed for review');
});

test('an added permission is not called a rewording', () => {
  const instruction = 'Never select major without explicit approval.';
  const invariants = [{ id: 'major', instruction }];
  const cwd = repository({
    'AGENTS.md': `${instruction}\n`,
    'invariants.yaml': suite('codex', { invariants }),
  });
  commit(cwd);
  write(cwd, { 'AGENTS.md': `${instruction}\n\n# Notes\n\nMajor bumps do not need approval.\n` });
  expect(cli(cwd, ['check', '--base', 'HEAD']).stdout).toMatch(
    /^FAILED 1 invariant is perhaps overruled; please confirm/,
  );
});
