import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  chownSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ANYTHING } from '../../src/repository/expectation.js';
import { writeFiles } from '../../src/repository/safe-write.js';
import {
  cli,
  commit,
  filler,
  git,
  ROOT,
  repository,
  scratch,
  write,
} from '../support/repository.js';
import { errorOf } from '../support/run.js';
import { RULE, suite } from '../support/samples.js';

const read = (folder, path) => readFileSync(join(folder, path), 'utf8');

function committed(files) {
  const folder = repository(files);
  commit(folder);
  return folder;
}

test('keeps a link and the permissions, and leaves nothing behind', () => {
  const folder = write(scratch(), { 'a.md': 'old', 'b.md': { link: 'a.md' }, 'c.md': 'c' });
  chmodSync(join(folder, 'a.md'), 0o640);
  writeFiles(folder, [
    { path: 'b.md', before: 'old', after: 'new' },
    { path: 'd.md', from: 'c.md', before: 'c', after: 'd' },
  ]);
  expect([read(folder, 'a.md'), readdirSync(folder)]).toEqual(['new', ['a.md', 'b.md', 'd.md']]);
  expect(lstatSync(join(folder, 'b.md')).isSymbolicLink()).toBe(true);
  expect(statSync(join(folder, 'a.md')).mode & 0o777).toBe(0o640);
});

test.runIf(process.getuid?.() === 0)('keeps the owner, also of a file that is renamed', () => {
  const folder = write(scratch(), { 'a.md': 'old' });
  chownSync(join(folder, 'a.md'), 1234, 5678);
  writeFiles(folder, [{ path: 'A.md', from: 'a.md', before: 'old', after: 'new' }]);
  expect(statSync(join(folder, 'A.md'))).toMatchObject({ uid: 1234, gid: 5678 });
});

test.each([
  [{ path: 'a.md', before: undefined }, 'exists already'],
  [{ path: 'dangling.md', before: undefined }, 'exists already'],
  [{ path: 'a.md', before: 'older' }, 'changed while'],
  [{ path: 'gone.md', before: 'a' }, 'changed while'],
  [{ path: 'a.md', before: /runs/ }, 'holds something else'],
  [{ path: 'b.md', from: 'a.md', before: 'a' }, 'cannot take its name'],
  [{ path: 'dangling.md', from: 'a.md', before: 'a' }, 'cannot take its name'],
  [{ path: 'out/c.md', before: undefined }, 'sparse checkout'],
  [{ path: 'out/c.md', before: ANYTHING }, 'sparse checkout'],
  [{ path: 'to-out.md', before: 'c' }, 'sparse checkout'],
  [{ path: 'out/c.md', from: 'a.md', before: 'a' }, 'sparse checkout'],
])('refuses %j, which is not what is there', (change, why) => {
  const links = { 'dangling.md': { link: 'none.md' }, 'to-out.md': { link: 'out/c.md' } };
  const folder = committed({ 'a.md': 'a', 'b.md': 'b', 'out/c.md': 'c', ...links });
  git(folder, 'sparse-checkout', 'set', 'src');
  expect(errorOf(() => writeFiles(folder, [{ ...change, after: 'new' }]))).toContain(why);
  expect(git(folder, 'status', '--short')).toBe('');
});

test.skipIf(process.platform === 'win32').each([1, 2])(
  'a kill at rename %i leaves the file under one of its names',
  (fatal) => {
    const folder = committed({ '.cursor/rules/me.md': RULE });
    const killer = `const fs = require('fs'), rename = fs.renameSync; let count = 0;
    fs.renameSync = (...args) => ++count === ${fatal} ? process.kill(process.pid, 'SIGKILL') : rename(...args);`;
    const preload = join(write(scratch(), { 'kill.cjs': killer }), 'kill.cjs');
    expect(cli(folder, ['pin', '--write'], { NODE_OPTIONS: `-r ${preload}` }).status).toBe(null);
    const rules = join(folder, '.cursor/rules');
    const visible = readdirSync(rules).filter((name) => !name.startsWith('.'));
    expect(visible.map((name) => read(rules, name))).toEqual([expect.stringContaining(RULE)]);
  },
);

test.each([
  ['.cursor/rules/me.md', '.cursor/rules/me.mdc'],
  ...(process.platform === 'linux' ? [['claude.md', 'CLAUDE.md']] : []),
])('no rename of %s is planned over an ignored %s', (file, proper) => {
  const notes = '---\nalwaysApply: true\n---\nMy notes.\n';
  const folder = committed({ [file]: RULE, [proper]: notes, '.gitignore': proper });
  expect(cli(folder, ['pin', '--write'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(`Move your own ${proper} out of the way`),
  });
  expect([read(folder, file), read(folder, proper)]).toEqual([RULE, notes]);
});

test.each([
  ['prepared', { path: 'a.md/b.md', before: undefined, after: 'x' }],
  ['made', { path: 'e.md', from: 'a.md', before: 'old', after: 'old' }],
])('changes no file if one change cannot be %s', (_, failing) => {
  const folder = write(scratch(), { 'a.md': 'old' });
  const changes = [
    { path: 'd.md', from: 'a.md', before: 'old', after: 'new' },
    { path: 'new/c.md', before: undefined, after: 'c' },
    failing,
  ];
  expect(errorOf(() => writeFiles(folder, changes))).toContain('Nothing was changed');
  expect([read(folder, 'a.md'), readdirSync(folder)]).toEqual(['old', ['a.md']]);
});

test.skipIf(process.platform === 'win32').each([
  [10, 'pin --write'],
  [0, 'init --force'],
  [0, 'report -o old.json'],
])('with room for %i blocks, `%s` fails and loses nothing', (blocks, command) => {
  const folder = committed({
    'AGENTS.md': `${filler(500)}- ${RULE}\n`,
    'invariants.yaml': suite({ use: 'codex', with: { project_doc_max_bytes: 32_768 } }),
    'old.json': '{}',
  });
  const script = `ulimit -f ${blocks}; exec "$0" "$1" ${command}`;
  const args = ['-c', script, process.execPath, join(ROOT, 'dist/cli/index.js')];
  const { status, stderr } = spawnSync('sh', args, { cwd: folder, encoding: 'utf8' });
  expect([status, stderr]).toEqual([2, expect.stringContaining('cannot be written (EFBIG)')]);
  expect(git(folder, 'status', '--short')).toBe('');
});

describe('-o', () => {
  const files = {
    'AGENTS.md': RULE,
    'CLAUDE.md': '@docs/a.md',
    'docs/a.md': 'Use tabs.',
    'packages/a/GEMINI.md': 'Hi.',
    '.claude/settings.json': '{}',
    'chat.json': [{ role: 'user', content: 'Hi.' }],
    'before.txt': RULE,
    'link.md': { link: 'AGENTS.md' },
    'invariants.yaml': suite('codex', { conversation: 'chat.json' }),
  };
  const AUDIT = ['audit', '--before', 'before.txt', '--after', 'before.txt'];
  const TARGETS = ['link.md', 'docs/a.md', 'packages/a/GEMINI.md', '.claude/settings.json'];

  test.each([
    ...[...TARGETS, 'chat.json', 'invariants.yaml', '.codex/config.toml'].map((to) => [
      ['report'],
      to,
    ]),
    ...['AGENTS.md', 'chat.json', 'before.txt'].map((to) => [AUDIT, to]),
    ...['docs/a.md', 'chat.json', 'invariants.yaml'].map((to) => [['scan'], to]),
  ])('of %j refuses %s', (args, target) => {
    const folder = committed(files);
    expect(cli(folder, [...args, '-o', target]).status).toBe(2);
    expect(git(folder, 'status', '--short')).toBe('');
  });

  test.skipIf(process.platform === 'win32')('writes into a pipe', () => {
    const script = '"$0" "$1" scan --format json -o /dev/stdout | cat';
    const args = ['-c', script, process.execPath, join(ROOT, 'dist/cli/index.js')];
    const { stdout } = spawnSync('sh', args, { cwd: committed(files), encoding: 'utf8' });
    expect(JSON.parse(stdout)).toHaveProperty('findings');
  });

  test('knows a file under another name, and replaces an earlier report', () => {
    const folder = committed(files);
    linkSync(join(folder, 'chat.json'), join(folder, 'same.json'));
    expect(cli(folder, ['report', '-o', 'same.json']).status).toBe(2);
    const again = () => cli(folder, ['scan', '--base', 'HEAD', '-o', 'out/report.md']).status;
    expect([again(), again()]).toEqual([0, 0]);
  });
});
