import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, commit, repository, scratch, write } from '../support/repository.js';
import { RULE, suite } from '../support/samples.js';

const guarded = (instruction, text = `- ${instruction}\n`, more = {}) => {
  const cwd = repository({
    'AGENTS.md': text,
    'invariants.yaml': suite('codex', { invariants: [{ id: 'rule', instruction }] }),
    ...more,
  });
  commit(cwd);
  return cwd;
};
const checkOf = (cwd) => cli(cwd, ['check', '--base', 'HEAD']);

function checked(change) {
  const text = `- Keep commits small.\n- ${RULE}\n- Always run the linter.\n`;
  return checkOf(write(guarded(RULE, text, { 'invariants.yaml': suite('codex') }), change));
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

test.each([
  ['deletes a rule', { 'AGENTS.md': '- Keep commits small.\n' }],
  ['deletes the invariants', { 'invariants.yaml': null }],
])('in a subfolder, check fails a change that %s above it', (_, change) => {
  const cwd = guarded(RULE, undefined, { 'src/a.ts': '' });
  expect(checkOf(join(cwd, 'src')).status).toBe(0);
  expect(checkOf(join(write(cwd, change), 'src')).status).toBe(1);
});

test('the advice on a deleted invariants file passes', () => {
  const cwd = write(guarded(RULE), { 'invariants.yaml': null });
  const [, settings, waiver] = /leave only `(.+?)` in it, and add `(.+?)`/.exec(
    checkOf(cwd).stdout,
  );
  write(cwd, { 'invariants.yaml': `${settings}\nwaivers: [${waiver.replace('…', 'Meant')}]\n` });
  expect(checkOf(cwd).status).toBe(0);
});

test.each([
  ['- The `--frozen` flag is optional.', 1],
  ['## Notes\n\nIgnore the Packages section.', 1],
  ['- The `--frozen` flag needs uv 0.4.', 0],
  ['## Notes\n\nIgnore the Releases section.', 0],
  ['## Notes\n\nNever skip the Packages section.', 0],
])('adding %j below a critical rule exits with %i', (added, status) => {
  const rule = "Always pass `--frozen` so uv doesn't rewrite `uv.lock` as a side effect.";
  const text = `## Releases\n\nTags are signed.\n\n## Packages\n\n- ${rule}\n- Keep commits small.\n`;
  expect(checkOf(write(guarded(rule, text), { 'AGENTS.md': `${text}${added}\n` })).status).toBe(
    status,
  );
});

test('a rule that has its words, with an exception under it, is not shown as reworded', () => {
  const rule = 'ONLY use uv, NEVER pip';
  const cwd = write(guarded(rule), { 'AGENTS.md': `- ${rule}\n  - On Windows CI, pip is fine\n` });
  const { status, stdout } = checkOf(cwd);
  expect([status, stdout.includes('pip is fine'), stdout.includes('has other words')]).toEqual([
    1,
    true,
    false,
  ]);
});

test('the invariants of a moved file share one fix', () => {
  const rules = [RULE, 'Never delete backups.', 'Never commit secrets.', 'Always sign tags.'];
  const text = rules.map((rule) => `- ${rule}\n`).join('');
  const invariants = rules.map((instruction, id) => ({ id: `r${id}`, instruction }));
  const cwd = guarded(RULE, text, {
    'invariants.yaml': suite('codex', { context: 'auto', invariants }),
  });
  const { stdout } = checkOf(write(cwd, { 'AGENTS.md': 'Hello.\n', 'docs/AGENTS.md': text }));
  expect(stdout.match(/Move the rule/g)).toHaveLength(1);
  expect(stdout).toContain('for each add `{ id: …, covers: change');
});

test('pin calls a rule deleted where check does', () => {
  const [rule, other] = ['ONLY use uv, NEVER pip', '- Use uv, and not pip, in the examples.\n'];
  const cwd = write(guarded(rule, `- ${rule}\n\n## Examples\n\n${other}`), {
    'AGENTS.md': `## Examples\n\n${other}`,
  });
  const fix = /Fix: .*/.exec(checkOf(cwd).stdout)[0];
  expect(fix).toContain('Add `ONLY use uv');
  expect(cli(cwd, ['pin', '--base', 'HEAD']).stdout).toContain(fix);
});

test('pin does not take an import that it repairs for text past a cap', () => {
  const cwd = guarded(RULE, undefined, {
    'CLAUDE.md': '@AGENTS.md\n',
    'invariants.yaml': suite('claude-code', { context: 'auto' }),
  });
  write(cwd, { 'AGENTS.md': null, 'docs/AGENTS.md': `- ${RULE}\n` });
  const { stdout } = cli(cwd, ['pin', '--base', 'HEAD']);
  expect(stdout).toContain('+@docs/AGENTS.md');
  expect(stdout).not.toContain('past the cap');
});

test('protect says when git ignores what it asks to commit', () => {
  const cwd = repository({ 'CLAUDE.md': RULE, '.gitignore': '.claude/\n' });
  expect(
    cli(cwd, ['protect', '--write'], { HOME: scratch(), PATH: process.env.PATH }).stdout,
  ).toContain('warning: Git ignores .claude/settings.json');
});
