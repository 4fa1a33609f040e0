import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withBlock } from '../../src/engine/pin/block.js';
import { cli, commit, git, repository } from '../support/repository.js';
import { RULE, suite } from '../support/samples.js';

const read = (cwd, file) => readFileSync(join(cwd, file), 'utf8');
const BLOCK = `<!-- compaction-guard: pinned rules -->\n\n- ${RULE}\n\n<!-- /compaction-guard -->\n`;

function changed(base, change, branch) {
  const cwd = repository(base);
  commit(cwd);
  if (branch) git(cwd, 'checkout', '-qb', branch);
  commit(cwd, change);
  git(cwd, 'clean', '-qfd');
  return cwd;
}

test.each([
  ['# Guide\n\nText.\n', `# Guide\n\n${BLOCK}\nText.\n`],
  ['# Guide', `# Guide\n\n${BLOCK}`],
  ['<!-- Ours -->\nGuide\n=====\nText.\n', `<!-- Ours -->\nGuide\n=====\n\n${BLOCK}\nText.\n`],
  ['---\na: 1\n---\n\n# Guide\nText.\n', `---\na: 1\n---\n\n# Guide\n\n${BLOCK}\nText.\n`],
  [`# Guide\n\n- A.\n- ${RULE}\n- B.\n`, `# Guide\n\n${BLOCK}\n- A.\n- B.\n`],
  [`# Guide\n\n- A.\n* ${RULE}`, `# Guide\n\n${BLOCK}\n- A.\n`],
  [`- ${RULE}\n  It breaks clones.\n`, `- ${RULE}\n  It breaks clones.\n`],
  [`- ${RULE}\n\n  - It breaks clones.\n`, `- ${RULE}\n\n  - It breaks clones.\n`],
  [`Be careful. ${RULE}\n`, `Be careful. ${RULE}\n`],
])('the block goes under the title, and no file has a rule twice: %j', (before, after) => {
  const crlf = (text) => text.replaceAll('\n', '\r\n');
  expect(withBlock(before, [RULE])).toBe(after);
  if (before.includes('\n')) expect(withBlock(crlf(before), [RULE])).toBe(crlf(after));
});

test('a rule is pinned once for two agents that share a file', () => {
  const invariants = [{ id: 'a', instruction: RULE, given: 'files' }];
  const cwd = repository({
    'CLAUDE.md': '@AGENTS.md\n',
    'AGENTS.md': '# Guide\n\nBe brief.\n',
    'invariants.yaml': suite(['claude-code', 'codex'], { invariants }),
  });
  expect(cli(cwd, ['pin', '--write']).stdout).toContain('Wrote AGENTS.md.');
});

test.each(['change', undefined])('globs follow a renamed folder, on branch %s', (branch) => {
  const rules = (folder) => `---\npaths: ["${folder}/**/*.{sql,md}"]\n---\n- ${RULE}\n`;
  const cwd = changed(
    { 'CLAUDE.md': 'Be brief.\n', '.claude/rules/db.md': rules('database'), 'database/a.sql': 'x' },
    { 'database/a.sql': null, 'db/a.sql': 'x' },
    branch,
  );
  expect(cli(cwd, ['pin', '--write']).status).toBe(0);
  expect(read(cwd, '.claude/rules/db.md')).toBe(rules('db'));
});

test.each(['change', undefined])(
  'a new CLAUDE.md imports what it hides, on branch %s',
  (branch) => {
    const base = { 'AGENTS.md': `- ${RULE}\n`, '.claude/settings.json': '{}' };
    const cwd = changed(base, { 'CLAUDE.md': '- Be brief.\n' }, branch);
    expect(cli(cwd, ['pin', '--write']).status).toBe(0);
    expect(read(cwd, 'CLAUDE.md')).toBe('- Be brief.\n\n@AGENTS.md\n');
  },
);

test('the exit code is 1 while the check against the base fails', () => {
  const files = { 'AGENTS.md': `- ${RULE}\n`, 'invariants.yaml': suite(['codex', 'opencode']) };
  const cwd = changed(files, { 'invariants.yaml': suite('codex') }, 'change');
  expect(cli(cwd, ['pin'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/still fails, compared with main.*no longer gated on opencode/s),
  });
  expect(cli(cwd, ['pin', '--base', 'HEAD']).status).toBe(0);
});
