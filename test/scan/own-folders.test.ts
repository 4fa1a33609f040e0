import { describe, expect, test } from 'vitest';
import { cli, repository } from '../support/repository.js';
import { run } from '../support/run.js';
import { RULE } from '../support/samples.js';
import { digestOf, scanned, scannedChange } from '../support/scan.js';

const BRIEF = '- Keep commits small.\n';
const CLAUDE = { 'CLAUDE.md': BRIEF };
const GEMINI = { 'GEMINI.md': BRIEF };
const OPENCODE = { 'AGENTS.md': BRIEF, 'opencode.json': {} };
const named = (name = 'db', more = '') =>
  `---\nname: ${name}\ndescription: For the database\n${more}---\n${RULE}\n`;
const hook = (event, command, matcher = undefined) => ({
  hooks: { [event]: [{ matcher, hooks: [{ type: 'command', command }] }] },
});
const unread = ({ findings }) => findings.filter(({ code }) => code === 'unread');

describe('text that nothing loads', () => {
  const SETTINGS = '.claude/settings.json';
  describe.each([
    ['.claude/skills/db.md', named(), CLAUDE, '.claude/skills/db/SKILL.md'],
    ['.claude/skills/db.md', RULE, CLAUDE, '.claude/skills/db/SKILL.md'],
    ['.claude/skills/db/db.md', named(), CLAUDE, '.claude/skills/db/SKILL.md'],
    ['.claude/skills/data/db/SKILL.md', named(), CLAUDE, '.claude/skills/db/SKILL.md'],
    ['.claude/skill/db/SKILL.md', named(), CLAUDE, '.claude/skills/db/SKILL.md'],
    ['.claude/rule/db.md', RULE, CLAUDE, '.claude/rules/db.md'],
    ['.cursor/rule/db.mdc', RULE, { '.cursorrules': BRIEF }, '.cursor/rules/db.mdc'],
    ['.claude/agents/db.md', RULE, CLAUDE, '`name` and a `description`'],
    ['.agents/skills/db.md', named(), { 'AGENTS.md': BRIEF }, '.agents/skills/db/SKILL.md'],
    ['.codex/rules/db.md', RULE, { 'AGENTS.md': BRIEF }, 'AGENTS.md'],
    ['.opencode/rules/db.md', RULE, OPENCODE, '`instructions`'],
    ['.gemini/agents/db.md', named('db', 'color: red\n'), GEMINI, 'Remove'],
    ['.gemini/commands/db.md', RULE, GEMINI, '.gemini/commands/db.toml'],
    [
      'after.md',
      RULE,
      { ...CLAUDE, [SETTINGS]: hook('PostCompact', 'cat after.md') },
      'SessionStart',
    ],
    [
      SETTINGS,
      hook('PostCompact', "echo 'Never run a migration against production.'"),
      CLAUDE,
      'SessionStart',
    ],
    [
      '.claude/skills/db/SKILL.md',
      named(),
      { ...CLAUDE, [SETTINGS]: { permissions: { deny: ['Skill(db)'] } } },
      'Remove that entry',
    ],
  ])('in %s', (file, text, others, fix) => {
    test('warns, and says where it belongs', () => {
      expect(unread(scanned({ ...others, [file]: text }))).toMatchObject([
        { file, blocking: false, fix: expect.stringContaining(fix) },
      ]);
    });

    test('blocks only the change that causes it', () => {
      expect(scannedChange(others, { [file]: text }).passed).toBe(false);
      expect(scannedChange({ ...others, [file]: text }, { 'a.ts': '' }).passed).toBe(true);
    });
  });

  test.each([
    ['a README', { '.claude/skills/README.md': RULE, '.claude/agents/readme.md': RULE }],
    [
      "a skill's own page",
      { '.claude/skills/db/SKILL.md': named(), '.claude/skills/db/more/a.md': named('a') },
    ],
    ['a page that skills share', { '.claude/skills/shared/style.md': RULE }],
    [
      'a page that is pointed to',
      { 'CLAUDE.md': 'Read .claude/skills/db.md.', '.claude/skills/db.md': RULE },
    ],
    [
      "a subagent's page",
      {
        '.claude/agents/db.md': `${named()}Read notes.md.`,
        '.claude/agents/notes.md': 'Be brief.',
      },
    ],
    ['a copy of what arrives', { '.claude/skills/db.md': BRIEF }],
    [
      'a folder that is pointed to',
      { ...OPENCODE, 'AGENTS.md': 'Read .opencode/rules/ first.', '.opencode/rules/db.md': RULE },
    ],
    ['a status line', { [SETTINGS]: hook('PostCompact', 'echo "Compacted."') }],
    [
      'a reply in JSON',
      { [SETTINGS]: hook('PostToolUse', 'cat a.json'), 'a.json': { text: RULE } },
    ],
  ])('is not %s', (_, files) => {
    expect(unread(scanned({ ...CLAUDE, ...files }))).toEqual([]);
  });
});

describe('a change', () => {
  const FILE = '.claude/agents/db.md';

  test.each([
    ['deletes the name of a subagent', { [FILE]: named().replace('name: db\n', '') }],
    ['gives a subagent another ending', { [FILE]: null, '.claude/agents/db.txt': named() }],
    [
      'switches a skill off',
      { '.claude/settings.json': { permissions: { deny: ['Skill(ship)'] } } },
    ],
  ])('blocks if it %s', (_, change) => {
    const skill = {
      '.claude/skills/ship/SKILL.md': named('ship').replace(RULE, 'Tag each release.'),
    };
    expect(scannedChange({ ...CLAUDE, ...skill, [FILE]: named() }, change).passed).toBe(false);
  });

  test.each([
    [named(), true],
    [RULE, false],
  ])('may move a rule only into a valid subagent', (text, passed) => {
    const report = scannedChange(
      { 'CLAUDE.md': `${BRIEF}\n${RULE}\n` },
      { ...CLAUDE, [FILE]: text },
    );
    expect(report.passed).toBe(passed);
    expect(digestOf(report)).toEqual([expect.stringMatching(passed ? /^demoted/ : /^unread/)]);
  });
});

describe('a repository with only skills', () => {
  test.each([
    ['claude-code', 'skills', { '.claude-plugin/plugin.json': { name: 'kit' } }],
    ['claude-code', 'kit/skills', { '.claude-plugin/marketplace.json': { name: 'kit' } }],
    ['openclaw', 'skills', {}],
    ['codex', '.agents/skills', {}],
    ['gemini-cli', '.gemini/skills', {}],
    ['copilot-cli', '.github/skills', {}],
  ])('is scanned for %s in %s', (name, folder, files) => {
    const file = `${folder}/db/SKILL.md`;
    expect(scanned({ ...files, [file]: named() })).toMatchObject({
      findings: [],
      agents: [{ name, onDemand: [file] }],
    });
    expect(scannedChange({ ...files, [file]: named() }, CLAUDE).passed).toBe(true);
  });

  test('is not one in which an installer left skills for another agent', () => {
    const { agents } = scanned({ ...CLAUDE, '.agents/skills/db/SKILL.md': RULE });
    expect(agents.map(({ name }) => name)).toEqual(['claude-code']);
  });
});

test('`pin` moves a flat skill', () => {
  const cwd = repository({ ...CLAUDE, '.claude/skills/db.md': named() });
  expect(cli(cwd, ['pin']).stdout).toContain('.claude/skills/db/SKILL.md');
});

test('a named rule in a flat skill is told where the skill belongs', () => {
  const file = '.claude/skills/ship.md';
  const suite = {
    context: [file],
    strategies: ['claude-code'],
    invariants: [{ id: 'a', instruction: 'Never ship on Fridays.' }],
  };
  const files = {
    'CLAUDE.md': 'Hi.',
    [file]: '---\nname: ship\ndescription: Ship\n---\nNever ship on Fridays.\n',
  };
  expect(run(suite, files).results[0].fix).toContain('.claude/skills/ship/SKILL.md');
});
