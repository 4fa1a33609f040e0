import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { claudeLog } from '../support/logs.js';
import { cli, commit, git, ROOT, repository, scratch, write } from '../support/repository.js';
import { GREEN, RED, RULE, suite } from '../support/samples.js';

test('a closed standard error does not change the verdict', async () => {
  const args = [join(ROOT, 'dist/cli/index.js'), 'report', '-o', 'r.json'];
  const child = spawn(process.execPath, args, { cwd: repository(GREEN) });
  child.stderr.destroy();
  expect(await once(child, 'close')).toEqual([0, null]);
});

test.skipIf(process.platform === 'win32')("a repository's own `git` is not run", () => {
  const folder = repository({ ...GREEN, git: '#!/bin/sh\nexit 9\n' });
  chmodSync(join(folder, 'git'), 0o755);
  expect(cli(folder, ['ci'], { PATH: `.:${process.env.PATH}` }).status).toBe(0);
});

test('an invariants file that a sparse checkout leaves out is said, and nothing is a deletion', () => {
  const inFolder = Object.entries(RED).map(([name, content]) => [`other/${name}`, content]);
  const folder = repository({
    ...GREEN,
    ...Object.fromEntries(inFolder),
    'other/AGENTS.md': 'Never deploy on Fridays.',
  });
  commit(folder);
  git(folder, 'sparse-checkout', 'set', 'mine');
  for (const format of ['text', 'markdown', 'html']) {
    expect(cli(folder, ['test', '--base', 'HEAD', '--format', format])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('other/invariants.yaml was not checked'),
    });
  }
  expect(
    JSON.parse(cli(folder, ['scan', '--base', 'HEAD', '--format', 'json']).stdout),
  ).toMatchObject({
    findings: [],
    notices: [],
  });
});

test('a base whose file a partial clone cannot get is exit 2', () => {
  const remote = repository(GREEN);
  git(remote, 'config', 'uploadpack.allowFilter', 'true');
  commit(remote);
  commit(remote, { 'invariants.yaml': suite('codex') });
  const folder = scratch();
  git(folder, 'clone', '-q', '--filter=blob:none', `file://${remote}`, '.');
  git(folder, 'remote', 'set-url', 'origin', scratch());
  expect(cli(folder, ['ci', '--base', 'HEAD~'])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/The base could not be read.*invariants.yaml/),
  });
});

describe('audit', () => {
  const lines = (...records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');
  const header = { type: 'session_meta', payload: { base_instructions: { text: 'Be good.' } } };
  const typed = {
    type: 'response_item',
    payload: { type: 'message', role: 'user', content: RULE },
  };
  const audit = (log, files = {}, ...args) =>
    cli(write(repository(files), { 'log.jsonl': log }), ['audit', 'log.jsonl', ...args]);

  test.each([
    ['messages', lines(header, { type: 'turn', payload: { text: RULE } }), 'log.jsonl: This looks'],
    ['a compaction', lines(header, typed, { type: 'compacted_v2', payload: {} }), 'log.jsonl:3: '],
  ])('refuses a log with %s of an unknown kind', (_, log, message) => {
    expect(audit(log)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  });

  test('does not call a log with no compaction passed', () => {
    expect(audit(lines(header, typed))).toMatchObject({
      status: 0,
      stdout: 'NOT CHECKED 1 log, 0 compactions.\n',
    });
  });

  test.each(['text', 'markdown', 'html'])(
    'names in %s the invariant that was never given',
    (format) => {
      const other = 'Never deploy on Fridays.';
      const log = claudeLog([other, { summary: other }, 'Go on.']);
      const files = { 'invariants.yaml': { invariants: [{ id: 'absent', instruction: RULE }] } };
      const { stdout } = audit(log, files, '--format', format);
      expect(stdout).toMatch(/not checked: .{0,10}absent/);
      expect(stdout).not.toContain('Every rule survived');
    },
  );
});
