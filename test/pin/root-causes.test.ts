import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, commit, filler, git, repository } from '../support/repository.js';
import { RULE, suite } from '../support/samples.js';

const LONG = `${filler(500)}- ${RULE}\n`;
const CONFIG = '.codex/config.toml';

/** Each case: the files, and those that `pin` is to leave different. */
const CASES = {
  'raises the cap': [{ 'AGENTS.md': LONG }, { [CONFIG]: 'project_doc_max_bytes = 65536\n' }],
  'raises the cap for an invariant, and copies nothing': [
    { 'AGENTS.md': LONG, 'invariants.yaml': suite('codex') },
    { [CONFIG]: 'project_doc_max_bytes = 65536\n' },
  ],
  'sets the cap above the first table, with the line endings and the mark of the file': [
    { 'AGENTS.md': LONG, [CONFIG]: '\ufeff[profiles.a]\r\nproject_doc_max_bytes = 1\r\n' },
    {
      [CONFIG]:
        '\ufeffproject_doc_max_bytes = 65536\r\n[profiles.a]\r\nproject_doc_max_bytes = 1\r\n',
    },
  ],
  'changes a cap that is set, and keeps its comment': [
    { 'AGENTS.md': LONG, [CONFIG]: 'model = "é"\r\nproject_doc_max_bytes = 1_000 # why\r\n' },
    { [CONFIG]: 'model = "é"\r\nproject_doc_max_bytes = 65536 # why\r\n' },
  ],
  'adds one import for any number of rules': [
    {
      'AGENTS.md': `- ${RULE}\n- Never delete backups.\n`,
      'CLAUDE.md': 'Read AGENTS.md first.',
      'invariants.yaml': suite('claude-code', {
        invariants: [
          { id: 'a', instruction: RULE },
          { id: 'b', instruction: 'Never delete backups.' },
        ],
      }),
    },
    { 'CLAUDE.md': 'Read AGENTS.md first.\n\n@AGENTS.md\n' },
  ],
  'imports a hidden AGENTS.md in its own folder, and not at the root': [
    {
      'CLAUDE.md': 'Hello.',
      'api/AGENTS.md': RULE,
      'invariants.yaml': {
        strategies: ['claude-code'],
        invariants: [{ id: 'a', instruction: RULE, given: 'files', require: 'on-demand' }],
      },
    },
    { 'api/CLAUDE.md': '@AGENTS.md\n' },
  ],
  'gives Gemini CLI a file that only imports': [
    { 'AGENTS.md': RULE, 'invariants.yaml': suite('gemini-cli') },
    { 'GEMINI.md': '@AGENTS.md\n' },
  ],
  'repairs two imports in one file': [
    {
      'CLAUDE.md': '# Guide\r\n\r\n@docs/rules.md\r\n\r\nSee @docs/stlye.md.\r\n',
      'guide/rules.md': RULE,
      'docs/style.md': 'Use tabs.',
    },
    { 'CLAUDE.md': '# Guide\r\n\r\n@guide/rules.md\r\n\r\nSee @docs/style.md.\r\n' },
  ],
  'renames a file': [{ 'claude.md': RULE }, { 'claude.md': null, 'CLAUDE.md': RULE }],
  'renames a file, and raises the cap that it then passes': [
    { 'agents.md': LONG },
    { 'agents.md': null, 'AGENTS.md': LONG, [CONFIG]: 'project_doc_max_bytes = 65536\n' },
  ],
};

function changesIn(folder) {
  git(folder, 'add', '-A');
  const rows = git(folder, 'diff', '--cached', '--name-status', '--no-renames').split('\n');
  return Object.fromEntries(
    rows.map((row) => {
      const [status, path] = row.split('\t');
      return [path, status === 'D' ? null : readFileSync(join(folder, path), 'utf8')];
    }),
  );
}

function committed(files) {
  const folder = repository(files);
  commit(folder);
  return folder;
}

test.each(Object.entries(CASES))('pin %s', (_, [files, expected]) => {
  const written = committed(files);
  expect(cli(written, ['pin', '--write'])).toMatchObject({ status: 0, stderr: '' });
  expect(changesIn(written)).toEqual(expected);
  expect(cli(written, ['pin']).stdout).toContain('Nothing to pin');

  const patched = committed(files);
  spawnSync('git', ['apply'], { cwd: patched, input: cli(patched, ['pin']).stdout });
  expect(changesIn(patched)).toEqual(expected);
});

test('says that a raised cap needs a trusted project, and what it costs', () => {
  expect(cli(repository({ 'AGENTS.md': LONG }), ['pin']).stdout).toMatch(
    /now reaches Codex.*Cost: about \d+ tokens.*has marked trusted/s,
  );
});

test('does not make a rename that would hide another file', () => {
  const folder = committed({ 'AGENTS.md': RULE, 'claude.md': 'Use tabs.' });
  expect(cli(folder, ['pin', '--write'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('Fix: Rename it to CLAUDE.md.'),
  });
  expect(git(folder, 'status', '--short')).toBe('');
});

test('leaves an accepted cut alone', () => {
  const folder = repository({ 'AGENTS.md': `<!-- compaction-guard: accept cut -->\n${LONG}` });
  expect(cli(folder, ['pin']).stdout).toContain('Nothing to pin');
});
