import { spawnSync } from 'node:child_process';
import { chmodSync, linkSync, lstatSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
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
    { path: 'b.md', text: 'new' },
    { path: 'c.md', text: null },
  ]);
  expect([read(folder, 'a.md'), readdirSync(folder)]).toEqual(['new', ['a.md', 'b.md']]);
  expect(lstatSync(join(folder, 'b.md')).isSymbolicLink()).toBe(true);
  expect(statSync(join(folder, 'a.md')).mode & 0o777).toBe(0o640);
});

test.each([
  ['prepared', { path: 'a.md/b.md', text: 'x' }],
  ['made', { path: 'gone.md', text: null }],
])('changes no file if one change cannot be %s', (_, failing) => {
  const folder = write(scratch(), { 'a.md': 'old' });
  const changes = [{ path: 'a.md', text: 'new' }, { path: 'new/c.md', text: 'c' }, failing];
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

  test('knows a file under another name, and replaces an earlier report', () => {
    const folder = committed(files);
    linkSync(join(folder, 'chat.json'), join(folder, 'same.json'));
    expect(cli(folder, ['report', '-o', 'same.json']).status).toBe(2);
    const again = () => cli(folder, ['scan', '--base', 'HEAD', '-o', 'out/report.md']).status;
    expect([again(), again()]).toEqual([0, 0]);
  });
});
