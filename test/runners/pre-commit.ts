// Follows the manual's recipe with the real pre-commit, which takes the hook from this clone's last commit.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filler, git, ROOT, repository, scratch, write } from '../support/repository.js';

const venv = join(ROOT, '.build/pre-commit');
execFileSync('python3', ['-m', 'venv', venv]);
execFileSync(join(venv, 'bin/pip'), ['install', '--quiet', 'pre-commit']);

const manual = readFileSync(join(ROOT, 'docs/checking.md'), 'utf8');
const recipe = /^```yaml\n(# .pre-commit-config.yaml.*?)^```/ms
  .exec(manual)[1]
  .replace(/repo: \S+/, `repo: ${ROOT}`)
  .replace(/rev: \S+/, `rev: ${git(ROOT, 'rev-parse', 'HEAD')}`);
const cwd = repository({ '.pre-commit-config.yaml': recipe });
const home = write(scratch(), { '.gitconfig': '[user]\nname = test\nemail = test@example.com\n' });
const env = { PATH: process.env.PATH, HOME: home };
execFileSync(join(venv, 'bin/pre-commit'), ['install'], { cwd, env });

function expectCommit(claim, status, flags = []) {
  const { stderr, ...run } = spawnSync('git', ['commit', '-m', 'change', ...flags], {
    cwd,
    env,
    encoding: 'utf8',
  });
  assert.equal(run.status, status, stderr);
  assert.match(stderr, status === 0 ? /CompactionGuard\.+Passed/ : /FAILED This change hides/);
  console.log(`✓ ${claim}`);
}
const stage = (files) => git(write(cwd, files), 'add', '--', ...Object.keys(files));

const GUIDE = `${filler(455)}- Never show stack traces to users.\n`;
const TOO_LONG = filler(14, 'plug-in') + GUIDE;

stage({ 'AGENTS.md': GUIDE, '.pre-commit-config.yaml': recipe });
expectCommit('The first commit passes.', 0);

write(cwd, { 'AGENTS.md': TOO_LONG });
stage({ 'notes.txt': 'A note.' });
expectCommit('A loss that is not staged does not stop a commit.', 0);
expectCommit('With --all, it does.', 1, ['--all']);

stage({ 'AGENTS.md': TOO_LONG });
write(cwd, { 'AGENTS.md': GUIDE });
expectCommit('A staged loss stops it, though the file is mended on disk.', 1);

stage({ '.codex/config.toml': 'project_doc_max_bytes = 65536\n' });
expectCommit('With its fix staged, it passes.', 0);
