import { spawnSync } from 'node:child_process';
import {
  chmodSync,
  cpSync,
  existsSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { expect, test } from 'vitest';
import { toAscii } from '../../scripts/ascii.js';
import { cli, ROOT, repository, scratch, write } from '../support/repository.js';
import { GREEN } from '../support/samples.js';

const project = repository(GREEN);
const run = (home) => cli(project, ['test'], { XDG_CACHE_HOME: home });
const folderIn = (home) => join(home, 'compaction-guard/code');
const filesIn = (home) => readdirSync(folderIn(home)).map((name) => join(folderIn(home), name));
const PASSED = { status: 0, stdout: expect.stringContaining('PASSED'), stderr: '' };

test('the second run uses the cache of the first, and prints the same', () => {
  const home = scratch();
  const first = run(home);
  const { ino } = statSync(filesIn(home)[0]);
  expect(run(home)).toEqual(first);
  expect(filesIn(home).map((file) => statSync(file).ino)).toEqual([ino]);
});

test.each([
  ['cut short', (file) => writeFileSync(file, 'a')],
  ['damaged', (file) => writeFileSync(file, readFileSync(file).fill(7, 1000, 90_000))],
  ['open to others', (file) => chmodSync(file, 0o666)],
])('a cache that is %s is replaced', (_, spoil) => {
  const home = scratch();
  run(home);
  const [file] = filesIn(home);
  const { ino } = statSync(file);
  spoil(file);
  expect(run(home)).toMatchObject(PASSED);
  expect(statSync(file).ino).not.toBe(ino);
});

test('nothing is kept in a repository, in a shared folder or where it cannot be', () => {
  expect(run(join(project, '.cache'))).toMatchObject(PASSED);
  expect(existsSync(join(project, '.cache'))).toBe(false);
  const shared = write(scratch(), { 'compaction-guard/code/other': '' });
  chmodSync(folderIn(shared), 0o777);
  expect(run(shared)).toMatchObject(PASSED);
  expect(filesIn(shared)).toHaveLength(1);
  expect(run(write(scratch(), { 'compaction-guard': 'a file' }))).toMatchObject(PASSED);
});

test('old files are removed', () => {
  const names = Array.from({ length: 30 }, (_, index) => [`compaction-guard/code/${index}`, '']);
  const home = write(scratch(), Object.fromEntries(names));
  chmodSync(folderIn(home), 0o700);
  run(home);
  expect(filesIn(home)).toHaveLength(16);
});

test('a bundle of the same length does not get the code of another', () => {
  const [home, copy] = [scratch(), scratch()];
  run(home);
  cpSync(join(ROOT, 'dist/cli'), copy, { recursive: true });
  const main = join(copy, 'main.js');
  writeFileSync(main, readFileSync(main, 'utf8').replaceAll('PASSED', 'PESSAD'));
  const { stdout } = spawnSync(process.execPath, [join(copy, 'index.js'), 'test'], {
    cwd: project,
    env: { PATH: process.env.PATH, XDG_CACHE_HOME: home },
  });
  expect(String(stdout)).toContain('PESSAD');
});

test.each(["'é😀'", "'\\é\\\\é'", '`é`', 'String.raw`\\bé`', "/^[😀é]$/u.test('😀')"])(
  '%s means the same in the ASCII of the bundle',
  (code) => {
    expect(toAscii(code)).toMatch(/^[ -~]+$/);
    expect(runInNewContext(toAscii(code))).toBe(runInNewContext(code));
  },
);
