import { describe, expect, test } from 'vitest';
import { signOfVersion } from '../../src/agents/loading/opencode.js';
import { runTests } from '../../src/hosts/library/index.js';
import { openProject } from '../../src/repository/project.js';
import { cli, filler, repository } from '../support/repository.js';
import { RULE } from '../support/samples.js';
import { digestOf, scanned } from '../support/scan.js';

const SKILL = '.opencode/skills/release/SKILL.md';
const NAMELESS = `---\ndescription: For releases\n---\n\n${RULE}\n`;
const BASE = { 'AGENTS.md': '# Shop\n', 'opencode.json': {} };

const SUITE = {
  'invariants.yaml': {
    strategies: ['opencode-2'],
    sizes: [90],
    invariants: [{ id: 'rule', instruction: RULE, given: 'files' }],
  },
};
const resultOf = (files) => runTests({ cwd: repository({ ...SUITE, ...files }) }).results[0];
const findingsOf = (files) => digestOf(scanned({ ...BASE, ...files }, { agents: ['opencode-2'] }));

test('CLAUDE.md is not read, and both fixes work', () => {
  const files = { 'CLAUDE.md': `${RULE}\n` };
  expect(resultOf(files)).toMatchObject({
    outcome: 'lost',
    reason: expect.stringContaining('although OpenCode 1 did'),
    fix: expect.stringContaining('Add "CLAUDE.md" to `instructions`'),
  });
  const listed = { ...files, 'opencode.json': { instructions: ['CLAUDE.md'] } };
  expect(resultOf(listed).outcome).toBe('preserved');

  const cwd = repository({ ...SUITE, ...files });
  expect([cli(cwd, ['pin', '--write']).status, runTests({ cwd }).passed]).toEqual([0, true]);
});

test('a setting of the wrong kind is named with its line', () => {
  const files = { 'AGENTS.md': RULE, 'opencode.json': { compaction: { buffer: 'half' } } };
  expect(() => resultOf(files)).toThrow(/opencode\.json:3/);
});

test.each([
  ['has no name', { [SKILL]: NAMELESS }, []],
  ['has no description', { [SKILL]: `${RULE}\n` }, [/^unread .* blocks$/]],
  ['is a README', { '.opencode/skills/README.md': `${RULE}\n` }, []],
  ['has a copy', { [SKILL]: NAMELESS, '.claude/skills/release/SKILL.md': NAMELESS }, []],
  [
    'is denied',
    { [SKILL]: NAMELESS, 'opencode.json': { permission: { skill: 'deny' } } },
    [/^unread \S+$/],
  ],
  ['is too long', { [SKILL]: NAMELESS + filler(800) }, [/^cut .* blocks$/]],
  [
    'is long, with a higher cap',
    { [SKILL]: NAMELESS + filler(800), 'opencode.json': { tool_output: { max_bytes: 99_000 } } },
    [],
  ],
])('a scan of a skill that %s', (_, files, findings) => {
  expect(findingsOf(files)).toEqual(findings.map((one) => expect.stringMatching(one)));
});

describe('the two versions', () => {
  test.each([
    [{ permissions: [] }, [2]],
    [{ providers: {} }, [2]],
    [{ compaction: { prune: true } }, [1]],
    [{ permission: {}, provider: {}, agents: {}, compaction: { buffer: 1 } }, []],
    ['{ "permissions": ', []],
  ])('%j shows %j', (config, versions) => {
    const { tree } = openProject(repository({ 'opencode.json': config }));
    expect([1, 2].filter((version) => signOfVersion(tree, '.', version))).toEqual(versions);
  });

  test('a skill that only version 1 refuses blocks unless version 2 shows', () => {
    const scanWith = (config) => scanned({ ...BASE, [SKILL]: NAMELESS, 'opencode.json': config });
    expect(scanWith({ permissions: [] }).passed).toBe(true);
    expect(scanWith({}).passed).toBe(false);
  });

  test('a check of version 1 warns of a setting of version 2', () => {
    const files = { ...BASE, 'opencode.json': { permissions: [] } };
    expect(JSON.stringify(scanned(files, { agents: ['opencode'] }))).toContain(
      '`permissions` is a setting of OpenCode 2',
    );
  });
});
