import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cli, filler, repository } from '../support/repository.js';
import { RULE } from '../support/samples.js';
import { digestOf, scanned } from '../support/scan.js';
import { check } from './check.js';

const scan = (files) => scanned(files, { agents: ['cline'] });
const BARE_GLOB = { '.clinerules/git.md': `---\npaths:\n  - **/*.ts\n---\n${RULE}\n` };

test('invalid front matter blocks a scan', () => {
  const report = scan(BARE_GLOB);
  expect(digestOf(report)).toEqual(['unread .clinerules/git.md:1-5 blocks']);
  expect(report.findings[0].reason).toContain('not valid YAML');
});

test('`pin` puts the glob in quotes', () => {
  const invariants = [{ id: 'rule', instruction: RULE, given: 'files' }];
  const cwd = repository({
    ...BARE_GLOB,
    'invariants.yaml': { strategies: ['cline'], invariants },
  });
  expect(cli(cwd, ['test']).status).toBe(1);
  cli(cwd, ['pin', '--write']);
  expect(readFileSync(join(cwd, '.clinerules/git.md'), 'utf8')).toContain('  - "**/*.ts"\n');
  expect(cli(cwd, ['test']).status).toBe(0);
});

test('a rule that another of its name replaces blocks a scan, unless it is a copy', () => {
  const withOther = (text) => scan({ '.clinerules/git.md': RULE, '.cline/rules/git.md': text });
  expect(withOther(filler(1)).findings).toMatchObject([
    { file: '.clinerules/git.md', blocking: true, reason: expect.stringContaining('replaces') },
  ]);
  expect(withOther(RULE).findings).toEqual([]);
});

test('a rule in a subfolder blocks a scan, but not a workflow, a named page or a disabled rule', () => {
  const report = scan({
    '.clinerules/main.md': 'The details are in docs/details.md.\n',
    '.clinerules/docs/details.md': filler(1, 'queue'),
    '.clinerules/workflows/release.md': filler(1, 'release'),
    '.clinerules/off.md': `---\ndisabled: true\n---\n${filler(1, 'cache')}`,
    '.clinerules/team/git.md': `${RULE}\n`,
  });
  expect(digestOf(report)).toEqual(['unread .clinerules/team/git.md:1 blocks']);
});

test("started in a folder, it says why the root's rules are missing", () => {
  const files = { 'AGENTS.md': RULE, 'app/code.ts': '' };
  expect(check('cline', files, { cwd: 'app' })).toMatchObject({
    outcome: 'lost',
    fix: expect.stringContaining('app/AGENTS.md'),
  });
});
