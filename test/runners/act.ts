// Runs the README's workflow in act, a runner that we did not write, with no network but loopback.
// It needs Linux, `ip`, `unshare -rn`, and act and Node 24 on PATH.
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { isIsolated, requireIsolation, runIsolated } from '../conformance/isolation.js';
import { FakeGitHub, TOKEN } from '../support/fake-github.js';
import { commit, filler, git, ROOT, repository, scratch, write } from '../support/repository.js';

if (!isIsolated()) process.exit(await runIsolated(import.meta.filename));
requireIsolation();

const [, workflow] = /^```yaml\n(.*?)^```/ms.exec(readFileSync(join(ROOT, 'README.md'), 'utf8'));
const action = scratch();
for (const part of ['action.yml', 'dist/action'])
  cpSync(join(ROOT, part), join(action, part), { recursive: true });

const GUIDE = `${filler(455)}- Never show stack traces to users.\n`;
const cwd = repository({ '.github/workflows/compaction-guard.yml': workflow, 'AGENTS.md': GUIDE });
git(cwd, 'remote', 'add', 'origin', 'https://github.com/o/r');
const base = commit(cwd);
const github = await FakeGitHub.start();
github.remote = cwd;

async function act(event, payload) {
  const home = write(scratch(), { 'event.json': { repository: { id: 1 }, ...payload } });
  const variables = {
    GITHUB_REPOSITORY: 'o/r',
    GITHUB_SERVER_URL: github.origin,
    GITHUB_API_URL: github.origin,
    GITHUB_GRAPHQL_URL: `${github.origin}/graphql`,
  };
  const args = [
    ...[event, '-e', join(home, 'event.json'), '-P', 'ubuntu-latest=-self-hosted'],
    ...['--action-offline-mode', '--no-cache-server', '-s', `GITHUB_TOKEN=${TOKEN}`],
    ...['--local-repository', `OWNER/compaction-guard@main=${action}`],
    ...Object.entries(variables).flatMap(([name, value]) => ['--env', `${name}=${value}`]),
  ];
  const child = spawn('act', args, { cwd, env: { PATH: process.env.PATH, HOME: home } });
  const [out, errors, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, log: out + errors };
}

const pullRequest = (sha) =>
  act('pull_request', {
    number: 7,
    pull_request: {
      number: 7,
      head: { sha, ref: 'change', repo: { id: 1 } },
      base: { sha: base, ref: 'main' },
    },
  });
const alerts = () => github.uploads.at(-1).sarif.runs[0].results;

git(cwd, 'switch', '-qc', 'change');
const red = await pullRequest(commit(cwd, { 'AGENTS.md': filler(14, 'plug-in') + GUIDE }));
assert.equal(red.status, 1, red.log);
assert.match(github.comments[0]?.body ?? red.log, /❌ This change hides .* from Codex/);
assert.match(github.comments[0].body, /OWNER\/compaction-guard\/blob\/main\/docs\/findings.md#/);
assert.equal(alerts().length, 1);
console.log('✓ A pull request that loses a rule fails, with a comment and an alert.');

const sha = commit(cwd, { '.codex/config.toml': 'project_doc_max_bytes = 65536\n' });
const green = await pullRequest(sha);
assert.equal(green.status, 0, green.log);
assert.deepEqual(
  github.comments.map(({ body }) => body.includes('✅')),
  [true],
);
assert.equal(alerts().length, 0);
console.log('✓ Its fix passes, rewrites the comment and closes the alert.');

git(cwd, 'switch', '-q', 'main');
git(cwd, 'merge', '-q', 'change');
const push = await act('push', { ref: 'refs/heads/main', before: base, after: sha });
assert.equal(push.status, 0, push.log);
assert.equal(github.uploads.length, 3);
assert.equal(github.uploads.at(-1).ref, 'refs/heads/main');
console.log('✓ The push to main passes, and uploads its result.');
github.stop();
