import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scan } from '../../src/hosts/library/index.js';
import { DATA, unpack } from '../support/external-data.js';
import { cli, filler, repository } from '../support/repository.js';
import { errorOf } from '../support/run.js';
import { RULE } from '../support/samples.js';
import { digestOf, FULL, scanned, TAIL } from '../support/scan.js';

const MARKER = '<!-- compaction-guard: accept cut -->\n';

describe('a cut', () => {
  test('names its lines, size, headings and weightiest rules', () => {
    const report = scanned({ 'AGENTS.md': FULL + TAIL, 'CLAUDE.md': '@AGENTS.md' });
    expect(report).toMatchObject({ version: 1, passed: false, base: null });
    expect(report.findings).toMatchObject([
      {
        code: 'cut',
        agents: ['codex'],
        cwd: '.',
        line: 513,
        endLine: 517,
        now: null,
        change: null,
        dangerous: true,
        lost: {
          bytes: TAIL.length,
          headings: ['Safety'],
          rules: [{ line: 515, text: 'Never delete the production database.' }],
        },
        fix: expect.stringMatching(/project_doc_max_bytes = 65536.*trusted/),
      },
    ]);
    expect(report.agents).toMatchObject([
      { name: 'claude-code', cwd: '.', why: 'CLAUDE.md exists', caps: [] },
      { name: 'codex', cwd: '.', caps: [{ used: 32_768 + TAIL.length, limit: 32_768 }] },
    ]);
  });

  test.each([
    ['a file that fits exactly', FULL, []],
    ['empty lines past the cap', `${FULL}\n\n---\n`, []],
    [
      'carriage returns, which count',
      FULL.replaceAll('\n', '\r\n'),
      ['cut AGENTS.md:505-512 blocks'],
    ],
    [
      'Japanese',
      `${FULL}本番のデータベースを削除しないでください。\n`,
      ['cut AGENTS.md:513 blocks'],
    ],
    ['a marker above it', FULL + MARKER + TAIL, ['cut AGENTS.md:513-518 accepted']],
    [
      'text above the marker',
      `${FULL}${RULE}\n${MARKER}${TAIL}`,
      ['cut AGENTS.md:513 blocks', 'cut AGENTS.md:514-519 accepted'],
    ],
  ])('with %s', (_, text, expected) => {
    expect(digestOf(scanned({ 'AGENTS.md': text }))).toEqual(expected);
  });

  test('is gone with a raised cap, which is said to need trust', () => {
    const files = {
      'AGENTS.md': FULL + TAIL,
      '.codex/config.toml': 'project_doc_max_bytes = 65536',
    };
    expect(scanned(files)).toMatchObject({
      findings: [],
      notices: [expect.stringContaining('trusted')],
    });
  });

  test("in the middle of OpenClaw's file follows the limit that the user states", () => {
    const files = { 'SOUL.md': filler(400) };
    expect(digestOf(scanned(files))).toEqual(['cut SOUL.md:212-330 blocks']);
    const strategies = [{ use: 'openclaw', with: { bootstrapMaxChars: 40_000 } }];
    expect(scanned({ ...files, 'invariants.yaml': { strategies, scan: {} } }).findings).toEqual([]);
  });
});

describe('unread', () => {
  test.each([
    ['shadowed', { 'AGENTS.md': RULE, 'AGENTS.override.md': 'Be brief.' }, 'AGENTS.md:1'],
    ['in another letter case', { 'claude.md': RULE }, 'claude.md:1'],
    ['nearly named', { 'AGENT.md': RULE, '.codex/config.toml': '' }, 'AGENT.md:1'],
    ['a rule with the wrong ending', { '.claude/rules/a.mdc': RULE }, '.claude/rules/a.mdc:1'],
    [
      'a misnamed skill',
      { 'CLAUDE.md': 'Hi.', '.claude/skills/a/skill.md': RULE },
      '.claude/skills/a/skill.md:1',
    ],
    [
      "a package's misnamed file",
      { 'CLAUDE.md': 'Hi.', 'a/package.json': {}, 'a/Claude.md': RULE },
      'a/Claude.md:1',
    ],
    [
      'excluded',
      { 'CLAUDE.md': RULE, '.claude/settings.json': { claudeMdExcludes: ['**/CLAUDE.md'] } },
      'CLAUDE.md:1',
    ],
    [
      'invalid `paths`',
      { '.claude/rules/a.md': `---\npaths: [*.go, *.ts]\n---\n${RULE}` },
      '.claude/rules/a.md:1-4',
    ],
    ['a broken import', { 'CLAUDE.md': 'Hi.\n\n@docs/gone.md\n' }, 'CLAUDE.md:3'],
    ['an import of the wrong kind', { 'CLAUDE.md': '@a.mdx', 'a.mdx': RULE }, 'a.mdx:1'],
    ['an import in brackets', { 'CLAUDE.md': '(@a.md)', 'a.md': RULE }, 'a.md:1'],
    ['an import for Codex', { 'AGENTS.md': '@a.md', 'a.md': RULE }, 'a.md:1'],
    ['a link to nothing', { 'CLAUDE.md': { link: 'gone.md' } }, 'CLAUDE.md:1'],
  ])('%s', (_, files, place) => {
    expect(digestOf(scanned(files))).toEqual([`unread ${place} blocks`]);
  });

  test.each([
    [
      'a page about agents',
      { 'CLAUDE.md': RULE, 'docs/agents.md': 'Hi.', 'docs/claude.md': 'Hi.' },
    ],
    [
      'an override that has it all',
      { 'AGENTS.md': RULE, 'AGENTS.override.md': `- ${RULE}\n- Hi.` },
    ],
    ['a pointer in a sentence', { 'AGENTS.md': 'For more, read @a.md.', 'a.md': RULE }],
    ['an import as an example', { 'CLAUDE.md': '```\n@a.md\n```\n`@b.md`', 'a.md': RULE }],
    [
      'a data file that a rule names',
      { '.claude/rules/a.md': 'See b.txt.', '.claude/rules/b.txt': 'x' },
    ],
    ["a fixture's agent", { 'AGENTS.md': filler(400), 'test/bot/SOUL.md': 'Be kind.' }],
  ])('is not %s', (_, files) => {
    expect(scanned(files).findings).toEqual([]);
  });

  test.each([
    [
      "another agent's file",
      { 'AGENTS.md': RULE, 'CLAUDE.md': 'Hi.', 'GEMINI.md': 'Hi.' },
      ['claude-code', 'gemini-cli'],
    ],
    [
      'a file that another agent loads',
      { 'AGENTS.md': RULE, 'AGENTS.override.md': 'Hi.', 'CLAUDE.md': '@AGENTS.md' },
      ['codex'],
    ],
  ])('is only `unshared` for %s', (_, files, ids) => {
    expect(scanned(files)).toMatchObject({
      findings: ids.map((id) => ({ code: 'unshared', agents: [id], blocking: false })),
      notices: [],
    });
  });

  test.each([
    ['an ignored import', { 'CLAUDE.md': '@local.md', '.gitignore': 'local.md' }, 'Not checked'],
    ['an import from home', { 'CLAUDE.md': '@~/.claude/mine.md' }, 'Not checked'],
    ["Goose's hints", { 'CLAUDE.md': RULE, '.goosehints': RULE }, 'not modelled'],
    [
      "a fixture's broken settings",
      { 'CLAUDE.md': RULE, 'a/CLAUDE.md': RULE, 'a/.claude/settings.json': '{' },
      'Claude Code discards all of a/.claude/settings.json',
    ],
  ])('is only a notice for %s', (_, files, notice) => {
    expect(scanned(files)).toMatchObject({
      findings: [],
      notices: [expect.stringContaining(notice)],
    });
  });
});

describe('start folders', () => {
  const files = { 'AGENTS.md': FULL, 'packages/a/AGENTS.md': RULE, 'packages/b/index.js': '' };
  const lost = 'cut packages/a/AGENTS.md:1';

  test('warn, unless the team starts there', () => {
    expect(scanned(files)).toMatchObject({ passed: true, findings: [{ cwd: 'packages/a' }] });
    const declared = { ...files, 'invariants.yaml': { scan: { folders: ['packages/*'] } } };
    expect(digestOf(scanned(declared))).toEqual([`${lost} blocks`]);
    expect(digestOf(scan({ cwd: join(repository(files), 'packages/a') }))).toEqual([
      `${lost} blocks`,
    ]);
    expect(digestOf(scan({ cwd: join(repository(files), 'packages/b') }))).toEqual([lost]);
  });

  test("report the root's cut once", () => {
    const declared = { 'invariants.yaml': { scan: { folders: ['packages/*'] } } };
    const report = scanned({ ...files, ...declared, 'AGENTS.md': FULL + RULE });
    expect(digestOf(report)).toEqual(['cut AGENTS.md:513 blocks']);
    expect(report.findings[0]).toMatchObject({
      also: [{ file: 'packages/a/AGENTS.md', line: 1 }],
      fix: expect.stringContaining(`by ${2 * RULE.length} bytes`),
    });
  });
});

test('the agents are those asked for, else those declared, else those detected', () => {
  const files = { 'AGENTS.md': FULL + RULE, 'CLAUDE.md': '@AGENTS.md' };
  const declared = { ...files, 'invariants.yaml': { scan: { agents: ['claude-code'] } } };
  expect(scanned(declared)).toMatchObject({
    passed: true,
    agents: [{ name: 'claude-code', why: 'invariants.yaml:3 names it' }],
  });
  expect(scanned(declared, { agents: ['Codex'] }).passed).toBe(false);
  expect(scanned({ ...files, 'invariants.yaml': { scan: { ignore: ['AGENTS.md'] } } }).passed).toBe(
    true,
  );
});

test.each([
  [{ 'README.md': 'Hi.' }, {}, 'Found no instruction file'],
  [{ 'CLAUDE.md': RULE }, { agents: ['codex'] }, 'no instruction file that Codex reads'],
  [{ 'CLAUDE.md': RULE }, { agents: ['codx'] }, 'Did you mean `codex`?'],
  [{ 'CLAUDE.md': RULE }, { base: 'nowhere' }, 'The base could not be read'],
  [{ 'CLAUDE.md': RULE }, { base: '' }, 'The base could not be read'],
  [{ 'CLAUDE.md': RULE }, { agent: 'codex' }, 'options.agent'],
  [{ 'CLAUDE.md': Buffer.from([0xff, 0xfe, 0x41, 0]) }, {}, 'CLAUDE.md: The file is not UTF-8'],
  [{ 'AGENTS.md': RULE, '.codex/config.toml': '\n= 1' }, {}, '.codex/config.toml:2:'],
  [
    { 'AGENTS.md': RULE, 'invariants.yaml': { scan: { folders: ['x'] } } },
    {},
    'invariants.yaml:3:',
  ],
])('refuses %j with %j', (files, options, message) => {
  expect(errorOf(() => scanned(files, options))).toContain(message);
});

test('the command gives the exit codes of `test`, and overwrites no instruction file', () => {
  const folder = repository({ 'AGENTS.md': FULL + TAIL, 'CLAUDE.md': '@AGENTS.md' });
  const statusOf = (...args) => cli(folder, ['scan', ...args]).status;
  expect([statusOf(), statusOf('--agent', 'claude-code'), statusOf('-o', 'CLAUDE.md')]).toEqual([
    1, 0, 2,
  ]);
  expect(cli(repository(), ['scan']).status).toBe(2);
});

test.skipIf(!DATA)('a real file of 126 KB is cut for Codex alone', () => {
  const cwd = repository({}, join(unpack('instruction-files'), 'sebastienros__jint'));
  expect(cli(cwd, ['scan']).stdout).toContain('AGENTS.md:225-533, 91 KB, never reaches Codex.');
});

test('before the first commit, `--base HEAD` checks the files as they are', () => {
  const statusOf = (text) =>
    cli(repository({ 'AGENTS.md': text }), ['check', '--base', 'HEAD']).status;
  expect([FULL, FULL + TAIL].map(statusOf)).toEqual([0, 1]);
});

test.each(['\n', '\r\n'])(
  'a cut has one size, which is the amount to shorten by (%j)',
  (newline) => {
    const text = `${'- Ein Satz über die Größe der Module.\n'.repeat(820)}`.replaceAll(
      '\n',
      newline,
    );
    const excess = Buffer.byteLength(text) - 32_768;
    const [{ lost, fix }] = scanned({ 'AGENTS.md': text }).findings;
    expect(lost.bytes).toBe(excess);
    expect(fix).toContain(`by ${excess.toLocaleString('en')} bytes`);
  },
);
