import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { baseFromGit } from '../../src/engine/compare/base.js';
import { asCheckedOut } from '../../src/repository/checkout.js';
import { openProject } from '../../src/repository/project.js';
import { sourceOf } from '../../src/repository/tree.js';
import { commit, git, repository, scratch, write } from '../support/repository.js';

afterEach(() => vi.unstubAllEnvs());

const rules = (count, text) =>
  Object.fromEntries(
    Array.from({ length: count }, (_, index) => [`rules/${index}.md`, `${text} ${index}\n`]),
  );

function committed(files) {
  const folder = repository(files);
  commit(folder);
  return folder;
}

function open(folder, ref = 'HEAD') {
  const project = openProject(folder);
  project.tree.list();
  return { project, base: baseFromGit(project.root, ref, project.tree).tree };
}

/** The git commands that `work` starts. */
function commandsOf(work) {
  const trace = join(write(scratch(), { trace: '' }), 'trace');
  vi.stubEnv('GIT_TRACE', trace);
  work();
  vi.unstubAllEnvs();
  return readFileSync(trace, 'utf8').match(/(?<=built-in: git ).*/g) ?? [];
}

const textAt = (tree, path) => sourceOf(tree.read(path)).text;

test('an unchanged file needs no git, and is the entry of the working tree', () => {
  const { project, base } = open(committed({ 'a.md': 'a\n', 'link.md': { link: 'a.md' } }));
  const commands = commandsOf(() => expect(base.read('link.md')).toBe(project.tree.read('a.md')));
  expect(commands).toEqual([]);
});

test('a change that the index hides is seen', () => {
  const folder = committed({ 'a.md': 'old\n' });
  git(folder, 'update-index', '--assume-unchanged', 'a.md');
  expect(textAt(open(write(folder, { 'a.md': 'new\n' })).base, 'a.md')).toBe('old\n');
});

test('many changed files come in one batch', () => {
  const old = { ...rules(450, 'öld'), 'rules/empty.md': '' };
  const { base } = open(write(committed(old), { ...rules(450, 'new'), 'rules/empty.md': null }));
  const commands = commandsOf(() => {
    for (const [path, text] of Object.entries(old)) expect(textAt(base, path)).toBe(text);
  });
  expect(commands.filter((command) => command.includes('--batch'))).toHaveLength(1);
  expect(commands.length).toBeLessThan(6);
});

test('a checkout with CRLF shares its files too, without a process for each', () => {
  const files = rules(30, 'old');
  const folder = committed({ ...files, '.gitattributes': '*.md text eol=crlf\n' });
  rmSync(join(folder, 'rules'), { recursive: true });
  git(folder, 'checkout', '.');
  const { project, base } = open(folder);
  const commands = commandsOf(() => {
    for (const path of Object.keys(files)) {
      expect(asCheckedOut(base, project).read(path)).toBe(project.tree.read(path));
    }
  });
  expect(commands).toHaveLength(1);
});

test('a partial clone downloads only the blob that is needed', () => {
  const remote = committed(rules(5, 'old'));
  commit(remote, rules(5, 'new'));
  git(remote, 'config', 'uploadpack.allowFilter', 'true');
  const folder = scratch();
  git(folder, 'clone', '-q', '--filter=blob:none', `file://${remote}`, '.');
  expect(textAt(open(folder, 'HEAD~').base, 'rules/0.md')).toBe('old 0\n');
  const objects = git(folder, 'rev-list', '--objects', '--missing=print', 'HEAD');
  expect(objects.match(/^\?/gm)).toHaveLength(4);
});

test('a repository with SHA-256 ids is hashed that way', () => {
  const folder = scratch();
  git(folder, 'init', '-q', '--object-format=sha256');
  commit(folder, { 'a.md': 'a\n' });
  const { base } = open(folder);
  expect(commandsOf(() => base.read('a.md'))).toEqual([]);
});
