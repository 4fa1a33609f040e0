import { execSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { parse } from 'jsonc-parser';
import { describe, expect, test } from 'vitest';
import { SCRIPT_FILE } from '../../src/agents/guard.js';
import { withHeader } from '../../src/agents/guarding/script.js';
import { agentNamed } from '../../src/agents/registry.js';
import { cli, commit, git, repository, scratch, write } from '../support/repository.js';
import { afterCompaction, claude, hook, transcript } from './sessions.js';

const SETTINGS = '.claude/settings.json';
const RULE = 'Confirm before you delete any email.';

function project(files = {}) {
  const root = repository(
    { 'CLAUDE.md': 'Never push to main.\n', ...files },
    join(scratch(), 'my project'),
  );
  const home = scratch();
  return {
    root,
    home,
    protect: (...args) =>
      cli(root, ['protect', ...args], { HOME: home, XDG_CACHE_HOME: scratch() }),
    read: (path) => readFileSync(join(root, path), 'utf8'),
    notices: () => cli(root, ['scan']).stdout.replace(/\s+/g, ' '),
  };
}

const OTHER = '{ "hooks": [{ "type": "command", "command": "echo hi" }] }';

describe.each([
  '{}',
  '{}\n',
  '{\n}\n',
  '{"model":"opus"}',
  '{\n  "hooks": {}\n}\n',
  '{ "hooks": { "SessionStart": [] } }',
  '\ufeff{\r\n\t"env": {"A": "é"},\r\n\t"model":   "opus"\r\n}\r\n',
  '// mine\n{\n    "model": "opus" // why\n    /* last */\n}',
  '{\n  // nothing yet\n}\n',
  '{\n  "model": "opus",\n}\n',
  `{\n  "hooks": {\n    "SessionStart": [\n      ${OTHER}\n    ],\n    "Stop": [${OTHER}]\n  }\n}\n`,
])('the settings %j', (saved) => {
  const [part] = agentNamed('claude-code').guard.project('.');

  test('are only added to, once, and come back byte for byte', () => {
    const added = part.add(saved);
    const { hooks, ...rest } = parse(added);
    expect(hooks.SessionStart.at(-1).matcher).toBe('compact');
    expect(hooks.SubagentStart).toHaveLength(1);
    expect(parse(saved)).toMatchObject(rest);
    expect(/(?<!\r)\n/.test(added) && saved.includes('\r')).toBe(false);
    expect(part.add(added)).toBe(added);
    expect(part.remove(added)).toBe(saved);
  });
});

test('removal keeps what the user has added since', () => {
  const [part] = agentNamed('claude-code').guard.project('.');
  const settings = { ...JSON.parse(part.add(undefined)), model: 'opus' };
  const own = { type: 'command', command: 'echo hi' };
  settings.hooks.SessionStart[0].hooks.push(own);
  settings.hooks.SubagentStart[0].hooks[0].timeout = 5;
  const saved = JSON.stringify(settings, null, 2);
  expect(part.add(saved)).toBe(saved);
  expect(JSON.parse(part.remove(saved))).toEqual({
    hooks: { SessionStart: [{ matcher: 'compact', hooks: [own] }] },
    model: 'opus',
  });
});

const ALL = ['claude-code', 'codex', 'gemini-cli', 'copilot-cli'].flatMap((id) => ['--agent', id]);

test('it prints a diff that git can apply, and writes nothing unasked', () => {
  const { root, protect } = project({ [SETTINGS]: { model: 'opus' } });
  commit(root);
  const { status, stdout } = protect(...ALL);
  expect(status).toBe(0);
  expect(git(root, 'status', '--short')).toBe('');
  git(root, 'apply', join(write(scratch(), { patch: stdout }), 'patch'));
  expect(protect(...ALL, '--write').stdout).toContain('Nothing to change.');
});

test.each([[[]], [['--user']]])(
  '--remove %s leaves no trace, and keeps the script while it is used',
  (flags) => {
    const { root, home, protect } = project();
    const folder = flags.length > 0 ? home : root;
    const before = readdirSync(folder);
    expect(protect(...ALL, ...flags, '--write').status).toBe(0);
    protect('--remove', '--agent', 'codex', ...flags, '--write');
    protect('--remove', ...flags);
    expect(existsSync(join(folder, SCRIPT_FILE))).toBe(true);
    expect(protect('--remove', ...flags, '--write').status).toBe(0);
    expect(readdirSync(folder)).toEqual(before);
  },
);

test.each([
  [{ [SCRIPT_FILE]: 'mine' }, 'did not write this file'],
  [{ [SETTINGS]: '{\n  "model": opus\n}' }, `${SETTINGS}:2`],
  [{ [SETTINGS]: '{ "hooks": [] }' }, 'maps each event to a list'],
  [{ [SETTINGS]: Buffer.from('\ufeff{}', 'utf16le') }, 'UTF-8'],
  [{ '.claude': { link: scratch() } }, 'out of the repository'],
])('it refuses, and changes nothing: %#', (files, message) => {
  const { root, protect } = project(files);
  commit(root);
  const { status, stderr } = protect('--write');
  expect(stderr).toContain(message);
  expect(status).toBe(2);
  expect(git(root, 'status', '--short')).toBe('');
});

test('it says what cannot be served', () => {
  const { root, protect } = project();
  expect(protect('--agent', 'codex').stdout).toContain('loses them when it compacts');
  const { status, stdout } = protect('--agent', 'cursor', '--write');
  expect([status, existsSync(join(root, SCRIPT_FILE))]).toEqual([1, false]);
  expect(stdout).toContain('Cursor cannot be served');
});

test('run in a package, it guards sessions there and at the root, through the shell', () => {
  const { root, home, read } = project({ 'my api/CLAUDE.md': 'Use tabs.\n' });
  cli(join(root, 'my api'), ['protect', '--write'], { HOME: home });
  const input = JSON.stringify(afterCompaction(transcript([claude.typed(RULE)])));
  const run = (folder) => {
    const { command } = JSON.parse(read(join(folder, SETTINGS))).hooks.SessionStart[0].hooks[0];
    const env = {
      PATH: dirname(process.execPath),
      HOME: home,
      CLAUDE_PROJECT_DIR: join(root, folder),
    };
    return execSync(command, { input, env, cwd: home, encoding: 'utf8', stdio: 'pipe' });
  };
  expect(run('.')).toContain(RULE);
  expect(run('my api')).toContain(RULE);
  write(root, { [SCRIPT_FILE]: null });
  expect(run('.')).toBe('');
});

describe('--status', () => {
  test('shows whether the guard is installed, and how its last run went', () => {
    const { root, home, protect } = project();
    const says = (status, words) =>
      expect(protect('--status')).toMatchObject({ status, stdout: expect.stringContaining(words) });
    const run = (path) =>
      hook(['claude-code'], afterCompaction(path), { home, script: join(root, SCRIPT_FILE) });
    says(1, 'not installed');
    protect('--write');
    says(0, 'has not run');
    run('/absent');
    says(1, 'failed: Error: ENOENT');
    run(transcript([claude.typed(RULE)]));
    says(0, 'went well');
    write(home, { [SETTINGS]: { disableAllHooks: true } });
    says(1, 'disableAllHooks');
  });

  test('knows whether Codex trusts these very hooks, and grants nothing', () => {
    const { root, home, protect } = project();
    protect('--agent', 'codex', '--write');
    expect(readdirSync(home)).toEqual([]);
    const statusWith = (config) => {
      write(home, { '.codex/config.toml': config });
      return protect('--agent', 'codex', '--status');
    };
    // As Codex 0.177.3 listed them.
    const hashes = {
      session_start: 'cae76061592be70830c077b0d280afbe3a9e821de9ccb92d6de3b094e2275042',
      subagent_start: '66689d272d12f8c231152fdf192936df5bdfbaeaa3bfe851d75fc30124690353',
    };
    const trust = Object.entries(hashes)
      .map(
        ([event, hash]) =>
          `[hooks.state."${root}/.codex/hooks.json:${event}:0:0"]\ntrusted_hash = "sha256:${hash}"\n`,
      )
      .join('');
    const folder = `[projects."${root}"]\ntrust_level = "trusted"\n`;
    expect(statusWith(folder + trust).status).toBe(0);
    for (const config of [
      trust,
      folder,
      folder + trust.replace(':cae', ':000'),
      `${folder + trust}enabled = false`,
    ])
      expect(statusWith(config)).toMatchObject({
        status: 1,
        stdout: expect.stringContaining('silently skips'),
      });
  });
});

describe('scan', () => {
  test('says nothing of a current guard, whatever its line breaks', () => {
    const { root, protect, notices, read } = project();
    const before = notices();
    protect('--write');
    write(root, { [SCRIPT_FILE]: read(SCRIPT_FILE).replaceAll('\n', '\r\n') });
    expect(notices()).toBe(before);
  });

  test.each([
    ['is out of date', SCRIPT_FILE, () => withHeader('// An earlier release.\n')],
    ['which does not exist', SCRIPT_FILE, () => null],
    ['is not as `protect` wrote it', SCRIPT_FILE, (text) => text.slice(0, 999)],
    ['is missing or changed', SETTINGS, (text) => text.replace('"compact"', '"startup"')],
  ])('says "%s", and its advice helps', (words, path, change) => {
    const { root, protect, notices, read } = project();
    protect('--write');
    write(root, { [path]: change(read(path)) });
    expect(notices()).toContain(words);
    expect(protect('--status').status).toBe(1);
    protect('--write');
    expect(notices()).not.toContain('protect');
  });
});
