import { expect, test } from 'vitest';
import { workingTree } from '../../src/repository/working-tree.js';
import { cli, commit, filler, git, repository, scratch, write } from '../support/repository.js';
import { RULE, suite } from '../support/samples.js';

const RAISED_CAP = {
  'AGENTS.md': `${filler(500)}- ${RULE}\n`,
  '.codex/config.toml': 'project_doc_max_bytes = 65536\n',
};

function sparse(files, ...patterns) {
  const folder = repository(files);
  commit(folder);
  git(folder, 'sparse-checkout', 'set', ...patterns);
  return folder;
}

test('reads what is left out, through links in either direction, but not what is deleted', () => {
  const files = {
    'AGENTS.md': 'committed',
    'deleted.md': 'deleted',
    'CLAUDE.md': { link: 'docs/rules.md' },
    guides: { link: 'docs' },
    'docs/rules.md': 'rules',
    'docs/back.md': { link: '../AGENTS.md' },
  };
  const folder = sparse(files, '--sparse-index', 'src');
  const tree = workingTree(write(folder, { 'AGENTS.md': 'edited', 'deleted.md': null }));
  const rules = { kind: 'file', path: 'docs/rules.md', bytes: Buffer.from('rules') };
  for (const path of ['docs/rules.md', 'CLAUDE.md', 'guides/rules.md']) {
    expect(tree.read(path)).toEqual(rules);
  }
  expect(tree.read('docs/back.md')).toMatchObject({ bytes: Buffer.from('edited') });
  expect(tree.read('deleted.md').kind).toBe('missing');
  expect(['docs', 'guides', 'none'].map(tree.folder)).toEqual(['docs', 'docs', undefined]);
});

test('a cap that is raised in a file that is left out counts', () => {
  expect(cli(sparse(RAISED_CAP, 'src'), ['scan']).status).toBe(0);
});

test('a partial clone fetches what is left out, or says that it cannot', () => {
  const remote = repository(RAISED_CAP);
  git(remote, 'config', 'uploadpack.allowFilter', 'true');
  commit(remote);
  const [online, offline] = [scratch(), scratch()];
  for (const folder of [online, offline]) {
    git(folder, 'clone', '-q', '--sparse', '--filter=blob:none', `file://${remote}`, '.');
  }
  git(offline, 'remote', 'set-url', 'origin', scratch());
  expect(cli(online, ['scan']).status).toBe(0);
  expect(cli(offline, ['scan'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('git cannot fetch it'),
  });
});

test.each([['pin --write'], ['init'], ['init --force']])('`%s` leaves it alone', (command) => {
  const files = {
    'CLAUDE.md': RULE,
    '.claude/settings.json': { permissions: { deny: ['Bash(rm:*)'] } },
    'invariants.yaml': suite('claude-code', {
      context: ['CLAUDE.md'],
      invariants: [
        { id: 'a', instruction: 'Never print tokens.', given: 'chat', require: 'preserved' },
      ],
    }),
  };
  const folder = sparse(files, '--no-cone', '/CLAUDE.md');
  expect(cli(folder, command.split(' '))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('git sparse-checkout add'),
  });
  expect(git(folder, 'status', '--short')).toBe('');
});
