import { spawnSync } from 'node:child_process';
import { lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, filler, repository } from '../support/repository.js';
import { RULE, suite } from '../support/samples.js';

const read = (folder, path) => readFileSync(join(folder, path), 'utf8');
const FROM_TOOL = { invariants: [{ id: 'a', instruction: RULE, given: 'tool' }] };

/** A cap that is given under `with` is not the repository's to raise. */
const fixedCap = (more = {}) =>
  suite({ use: 'codex', with: { project_doc_max_bytes: 32_768 } }, more);

test('prints a diff that git applies, and changes nothing', () => {
  const text = `${filler(500)}- ${RULE}\n`;
  const folder = repository({ 'AGENTS.md': text, 'invariants.yaml': fixedCap() });
  const { status, stdout } = cli(folder, ['pin']);
  // The rest of the file is still cut, so the whole check fails.
  expect([status, read(folder, 'AGENTS.md')]).toEqual([1, text]);
  expect(stdout).toMatch(/lost at 100% \(on load\) → preserved.*Cost: about \d+ tokens/s);
  spawnSync('git', ['apply'], { cwd: folder, input: stdout });
  expect(cli(folder, ['ci']).status).toBe(0);
});

test('--write keeps all else, a link included, and the second time changes nothing', () => {
  const [opening, rest] = [
    '\ufeff---\r\ntitle: x\r\n---\r\n',
    `${filler(500)}- ${RULE}\n`.replaceAll('\n', '\r\n'),
  ];
  const folder = repository({
    'docs/a.md': opening + rest,
    'AGENTS.md': { link: 'docs/a.md' },
    'invariants.yaml': fixedCap(),
  });
  expect(cli(folder, ['pin', '--write']).stdout).toContain('Wrote docs/a.md');
  const pinned = read(folder, 'docs/a.md');
  expect(pinned).toBe(
    `${opening}<!-- compaction-guard: pinned rules -->\r\n\r\n- ${RULE}\r\n\r\n<!-- /compaction-guard -->\r\n\r\n${rest.replace(`- ${RULE}\r\n`, '')}`,
  );
  expect(lstatSync(join(folder, 'AGENTS.md')).isSymbolicLink()).toBe(true);
  expect([cli(folder, ['pin', '--write']).stdout, read(folder, 'docs/a.md')]).toEqual([
    expect.not.stringContaining('Wrote'),
    pinned,
  ]);
});

test('refuses to push another rule over a cap', () => {
  const text = `${'x'.repeat(32_700)}\n\n- Never delete backups.\n\n${filler(3)}- ${RULE}\n`;
  const invariants = [
    { id: 'backups', instruction: 'Never delete backups.' },
    { id: 'a', instruction: RULE },
  ];
  const folder = repository({
    'AGENTS.md': text,
    'invariants.yaml': fixedCap({ invariants }),
  });
  expect(cli(folder, ['pin', '--write'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('backups under codex'),
  });
  expect(read(folder, 'AGENTS.md')).toBe(text);
});

test.each([
  ['a front cut', suite('truncate-front'), RULE, 'pinning does not help'],
  [
    'a reversed rule',
    suite('codex'),
    RULE.replace('Never', 'Always'),
    'would hide that the rule was changed',
  ],
])('does not pretend to fix %s', (_, content, text, why) => {
  const folder = repository({ 'AGENTS.md': text, 'invariants.yaml': content });
  expect(cli(folder, ['pin', '--write'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(why),
  });
  expect(read(folder, 'AGENTS.md')).toBe(text);
});

test('gives Claude Code a hook that runs, and that its strategy counts', () => {
  const settings = '{\n\t"permissions": { "deny": ["Bash(rm:*)"] },\n\t"model": "x"\n}\n';
  const folder = repository({
    '.claude/settings.json': settings,
    'invariants.yaml': { strategies: ['claude-code'], ...FROM_TOOL },
  });
  expect(cli(folder, ['pin', '--write']).status).toBe(0);
  expect(read(folder, '.claude/settings.json')).toContain(
    '\t"permissions": { "deny": ["Bash(rm:*)"] },\n',
  );
  expect(JSON.parse(cli(folder, ['report']).stdout).results[0]).toMatchObject({
    passed: true,
    dependsOn: expect.stringContaining('hooks.SessionStart'),
  });

  const { hooks } = JSON.parse(read(folder, '.claude/settings.json'));
  const runHook = (event, input) =>
    spawnSync('sh', ['-c', hooks[event][0].hooks[0].command], {
      input,
      encoding: 'utf8',
      env: { PATH: process.env.PATH, CLAUDE_PROJECT_DIR: folder },
    }).stdout;
  expect(runHook('SessionStart', '{}')).toContain(RULE);
  expect(Object.keys(hooks)).toEqual(['SessionStart']);
});

test('refuses a new file that would hide another from an agent', () => {
  const folder = repository({
    'CLAUDE.md': 'Never commit secrets.',
    'invariants.yaml': { strategies: ['codex', 'opencode'], ...FROM_TOOL },
  });
  expect(cli(folder, ['pin', '--write'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('opencode would no longer read CLAUDE.md'),
  });
});

test('uses a block where hooks are turned off', () => {
  const folder = repository({
    '.claude/settings.json': { disableAllHooks: true },
    'invariants.yaml': { strategies: ['claude-code'], ...FROM_TOOL },
  });
  expect(cli(folder, ['pin', '--write']).stdout).toContain('Wrote CLAUDE.md.');
});

test('warns of other lines that it pushes past a cap, of an old pin, and of a file that git ignores', () => {
  const old =
    '<!-- compaction-guard: pinned rules -->\n- Always use npm.\n<!-- /compaction-guard -->\n';
  const text = `${old}${'x'.repeat(32_740 - old.length)}\n\n- Never delete backups.\n\n- ${RULE}\n`;
  const folder = repository({
    '.gitignore': 'AGENTS.md',
    'AGENTS.md': text,
    'invariants.yaml': fixedCap(),
  });
  expect(cli(folder, ['pin']).stdout.match(/^warning: .*/gm)).toEqual([
    'warning: Under codex, this pushes 1 other line past the cap, from `- Never delete backups.`.',
    'warning: AGENTS.md pins `Always use npm.`, which is no invariant. Remove it if it is out of date.',
    'warning: Git ignores AGENTS.md, so no other checkout will have it.',
  ]);
});

test.each(['[]', '{"hooks": null}', '{"hooks": []}', '{"hooks": {"SessionStart": {}}}'])(
  'settings of the shape %s are refused by name',
  (settings) => {
    const folder = repository({
      '.claude/settings.json': settings,
      'invariants.yaml': { strategies: ['claude-code'], ...FROM_TOOL },
    });
    expect(cli(folder, ['pin'])).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/^error: .claude\/settings.json: Expected/),
    });
  },
);

test('a line that the cap cut through is not pushed out when the cap is raised', () => {
  const folder = repository({
    'AGENTS.md': `${'x'.repeat(32_750)}\n\nThis sentence lies across the cap.\n\n- ${RULE}\n`,
    'invariants.yaml': { ...fixedCap(), strategies: ['codex'] },
  });
  const { stdout } = cli(folder, ['pin']);
  expect(stdout).toContain('project_doc_max_bytes');
  expect(stdout).not.toContain('other line');
});
