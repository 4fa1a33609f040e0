import { describe, expect, test } from 'vitest';
import { filler } from '../support/repository.js';
import { RULE } from '../support/samples.js';
import { scanned, scannedChange } from '../support/scan.js';
import { check } from './check.js';

const OTHER = 'Write short commit messages.\n';
const rule = (fields, body = RULE) => `---\n${fields}\n---\n\n${body}\n`;
const asSavedOnWindows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;
const STEERING = '.kiro/steering/git.md';
const GRAVITY = '.agents/rules/git.md';

test.each([
  ['zed', { 'AGENTS.md': RULE, 'CLAUDE.md': OTHER }, 'preserved'],
  ['zed', { 'AGENTS.md': RULE, '.cursorrules': OTHER }, 'lost'],
  ['zed', { 'AGENTS.md': RULE, '.clinerules/a.md': OTHER }, 'preserved'],
  ['zed', { 'GEMINI.md': RULE }, 'preserved'],
  ['junie', { '.junie/guidelines.md': RULE }, 'preserved'],
  ['junie', { '.junie/guidelines.md': RULE, 'AGENTS.md': OTHER }, 'lost'],
  ['junie', { '.junie/rules/git.md': RULE, 'AGENTS.md': OTHER }, 'preserved'],
  ['junie', { '.junie/AGENTS.md': OTHER, 'AGENTS.md': RULE }, 'lost'],
  ['roo-code', { '.roo/rules/deep/git.xml': RULE, 'AGENTS.md': OTHER }, 'preserved'],
  ['roo-code', { '.roo/rules/git.md.bak': RULE }, 'lost'],
  ['roo-code', { '.roo/rules/a.md': OTHER, '.roorules': RULE }, 'lost'],
  ['roo-code', { '.roo/rules-code/a.md': OTHER, '.roorules': RULE }, 'preserved'],
  ['roo-code', { '.roo/rules-code/git.md': RULE }, 'on-demand'],
  ['roo-code', { '.roorules-code': RULE }, 'on-demand'],
  ['kiro', { [STEERING]: RULE }, 'preserved'],
  ['kiro', { [STEERING]: rule('inclusion: fileMatch\nfileMatchPattern: ["*.ts"]') }, 'on-demand'],
  ['kiro', { [STEERING]: rule('inclusion: fileMatch') }, 'lost'],
  ['kiro', { [STEERING]: rule('inclusion: auto\nname: git\ndescription: Git') }, 'on-demand'],
  ['kiro', { [STEERING]: rule('inclusion: manual') }, 'lost'],
  ['kiro', { [STEERING]: '#[[file:docs/git.md]]', 'docs/git.md': RULE }, 'preserved'],
  ['antigravity', { [GRAVITY]: rule('trigger: always_on') }, 'preserved'],
  ['antigravity', { '.agent/rules/git.md': rule('trigger: glob\nglob: "*.ts"') }, 'on-demand'],
  ['antigravity', { [GRAVITY]: rule('trigger: alwaysOn') }, 'lost'],
  ['antigravity', { '.agents/rules/web/git.md': rule('trigger: always_on') }, 'lost'],
  ['antigravity', { 'GEMINI.md': '@[Git](docs/git.md)', 'docs/git.md': RULE }, 'preserved'],
  ['antigravity', { 'src/AGENTS.md': RULE }, 'on-demand'],
])('%s with %j: the rule is %s', (agent, files, outcome) => {
  const context = Object.keys(files).filter((file) => files[file].includes(RULE));
  for (const save of [String, asSavedOnWindows]) {
    const saved = Object.fromEntries(
      Object.entries(files).map(([file, text]) => [file, save(text)]),
    );
    expect(check(agent, { 'src/a.ts': '', ...saved }, {}, {}, { context }).outcome).toBe(outcome);
  }
});

describe('the gate', () => {
  test.each([
    ['zed', { '.zed/settings.json': {}, 'AGENTS.md': RULE }, { '.rules': OTHER }, true],
    ['roo-code', { '.roorules': RULE }, { '.roo/rules/a.md': OTHER }, true],
    ['antigravity', { [GRAVITY]: rule('trigger: always_on') }, { [GRAVITY]: RULE }, true],
    [
      'antigravity',
      { [GRAVITY]: rule('trigger: always_on') },
      { [GRAVITY]: rule('trigger: always_on', `${filler(400)}\n${RULE}`) },
      true,
    ],
    ['junie', { '.junie/guidelines.md': RULE }, { 'AGENTS.md': OTHER }, false],
    [
      'kiro',
      { [STEERING]: RULE },
      { [STEERING]: rule('inclusion: auto\ndescription: Git') },
      false,
    ],
  ])(
    'a loss for %s blocks only the change that surely causes it (%#)',
    (agent, base, edits, blocking) => {
      const head = { ...base, ...edits };
      expect(scannedChange(base, head).findings).toMatchObject([{ agents: [agent], blocking }]);
      expect(scanned(head).passed).toBe(true);
    },
  );

  test('a file that only points to the one that is taken is no finding', () => {
    const files = { 'AGENTS.md': RULE, '.junie/guidelines.md': 'See AGENTS.md.' };
    expect(scanned(files).findings).toEqual([]);
  });
});

test.each([
  [{ 'AGENTS.md': RULE, '.rules/git.md': OTHER }, ['codex']],
  [{ 'AGENTS.md': 'Follow .agents/rules/git.md.', [GRAVITY]: RULE }, ['codex']],
  [{ 'AGENTS.md': OTHER, [GRAVITY]: RULE }, ['codex', 'antigravity']],
  [{ 'AGENT.md': RULE, '.zed/settings.json': {} }, ['zed']],
])('%j shows %j to be in use', (files, names) => {
  expect(scanned(files).agents.map(({ name }) => name)).toEqual(names);
});

test('the notice of a tool that is not modelled has all its files', () => {
  const files = [
    '.kilocode/rules/a.md',
    '.kilocode/rules-code/b.md',
    'QWEN.md',
    'WARP.md',
    'web/QWEN.md',
    'api/WARP.md',
  ];
  const { notices } = scanned({
    'AGENTS.md': RULE,
    ...Object.fromEntries(files.map((file) => [file, OTHER])),
  });
  for (const file of files) expect(notices.join()).toContain(file);
});

test('a notice says that only the Cline CLI is known to read .cline/rules', () => {
  expect(scanned({ '.cline/rules/git.md': RULE }).notices).toEqual([
    expect.stringContaining('extension'),
  ]);
  expect(scanned({ '.clinerules/git.md': RULE }).notices).toEqual([]);
});
