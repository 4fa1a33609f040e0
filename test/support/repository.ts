import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { stringify } from 'yaml';

export const ROOT = resolve(import.meta.dirname, '../..');

const SETTINGS = [
  '-c',
  'user.name=test',
  '-c',
  'user.email=test@example.com',
  '-c',
  'commit.gpgsign=false',
  '-c',
  'maintenance.auto=false',
];

let parent = '';

/** A new empty folder. Under Vitest, the global set-up removes them all. */
export function scratch() {
  if (!parent) {
    parent = realpathSync(mkdtempSync(join(process.env.TEST_SCRATCH ?? tmpdir(), 'guard-')));
    process.once('exit', () => rmSync(parent, { recursive: true, force: true }));
  }
  return mkdtempSync(join(parent, 'r'));
}

export function textOfFile(name, content) {
  if (typeof content === 'string' || Buffer.isBuffer(content)) return content;
  return name.endsWith('.json')
    ? JSON.stringify(content, null, 2)
    : stringify(content, { lineWidth: 0 });
}

/** Writes text or bytes as they are, `{ link }` as a symbolic link, other objects as YAML, and removes `null`. */
export function write(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(folder, name);
    mkdirSync(dirname(path), { recursive: true });
    rmSync(path, { force: true });
    if (content === null) continue;
    if (typeof content.link === 'string') symlinkSync(content.link, path);
    else writeFileSync(path, textOfFile(name, content));
  }
  return folder;
}

export const git = (cwd, ...args) =>
  execFileSync('git', [...SETTINGS, ...args], { cwd, encoding: 'utf8', stdio: 'pipe' }).trim();

export function repository(files = {}, folder = scratch()) {
  git(write(folder, files), 'init', '-q', '-b', 'main');
  return folder;
}

export function commit(folder, files = {}) {
  git(write(folder, files), 'add', '-A');
  git(folder, 'commit', '-q', '--allow-empty', '-m', 'change');
  return git(folder, 'rev-parse', 'HEAD');
}

/** Runs the built command line. */
export function cli(cwd, args, env = {}, input = '') {
  const options = {
    cwd,
    input,
    encoding: 'utf8',
    env: { PATH: process.env.PATH, ...env },
    maxBuffer: 2 ** 28,
  };
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [join(ROOT, 'dist/cli/index.js'), ...args],
    options,
  );
  return { status, stdout, stderr };
}

/** Lines of prose that give no orders. */
export const filler = (lines, topic = 'module') =>
  Array.from(
    { length: lines },
    (_, index) => `- The ${topic} number ${index} lives in its own folder and has a short guide.\n`,
  ).join('');

/** Commits `files`, and leaves `change` in the working tree. */
export function changedRepository(files, change) {
  const cwd = repository(files);
  commit(cwd);
  return { cwd: write(cwd, change), base: 'HEAD' };
}
