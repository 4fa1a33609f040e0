import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatReport } from '../../src/hosts/library/index.js';
import { cli, filler, repository } from '../support/repository.js';
import { outcomes, run } from '../support/run.js';
import { RULE } from '../support/samples.js';
import { digestOf, scanned, scannedChange } from '../support/scan.js';

const CODE = { 'src/app/main.ts': 'export {};\n' };
const withFields = (fields, body = `- ${RULE}\n`) => `---\n${fields}\n---\n\n${body}`;
const asSavedOnWindows = (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`;

function resultOf(strategy, files, given = 'files') {
  const context = Object.keys(files).filter((file) => String(files[file]).includes(RULE));
  const invariants = [{ id: 'rule', instruction: RULE, given }];
  const suite = {
    context: context.length > 0 ? context : undefined,
    strategies: [strategy],
    sizes: [100, 25],
    invariants,
  };
  return run(suite, { ...CODE, ...files }).results[0];
}

describe('Cursor', () => {
  const FILE = '.cursor/rules/git.mdc';

  test.each([
    ['alwaysApply: true', 'preserved'],
    ['description:\nglobs:\nalwaysApply: true', 'preserved'],
    ['description: Git: how we use it\nglobs: *.{ts,tsx}\nalwaysApply: True # yes', 'preserved'],
    ['globs: **/*.ts\nalwaysApply: false', 'on-demand'],
    ['globs: *.md, src/**/*.{ts,tsx}', 'on-demand'],
    ['globs: ["docs/**", "**/*.ts"]', 'on-demand'],
    ['globs: "docs/**", "**/*.ts"', 'on-demand'],
    ['globs:\n  - docs/**\n  - **/*.ts\nalwaysApply: false', 'on-demand'],
    ['description: >\n  How we use git\nglobs: []\nalwaysApply: false', 'on-demand'],
    ['globs: *.ts', 'lost'],
    ['globs: src/', 'lost'],
    ['description: ""\nglobs: null\nalwaysApply: false', 'lost'],
    ['alwaysApply: "true"', 'lost'],
    ['always_apply: true', 'lost'],
  ])('a rule with %j is %s', (fields, outcome) => {
    for (const text of [withFields(fields), asSavedOnWindows(withFields(fields))]) {
      expect(resultOf('cursor', { [FILE]: text }).outcome).toBe(outcome);
    }
  });

  test.each([
    ['AGENTS.md', 'preserved'],
    ['CLAUDE.md', 'preserved'],
    ['.cursorrules', 'preserved'],
    ['src/AGENTS.md', 'on-demand'],
    ['src/.cursor/rules/git.mdc', 'on-demand'],
    ['.cursor/rules/deep/git.mdc', 'preserved'],
    ['.cursor/rules/git.md', 'lost'],
  ])('a rule in %s is %s', (file, outcome) => {
    expect(resultOf('cursor', { [file]: withFields('alwaysApply: true') }).outcome).toBe(outcome);
  });

  test('a rule typed in chat is left to a summary, with no invented compaction', () => {
    const result = resultOf('cursor', {}, 'chat');
    expect(outcomes(result)).toEqual(['preserved', 'summarized']);
    expect(result.reason).toContain('It is not known when Cursor');
  });

  test('turning alwaysApply off demotes the rule', () => {
    const report = scannedChange(
      { [FILE]: withFields('description: Git\nalwaysApply: true') },
      { [FILE]: withFields('description: Git\nalwaysApply: false') },
    );
    expect(digestOf(report)).toEqual([`demoted ${FILE}:6 new`]);
  });

  test('a file without front matter warns, unless it is manual by choice or a rule names it', () => {
    const always = (body) => ({ '.cursor/rules/main.mdc': withFields('alwaysApply: true', body) });
    expect(digestOf(scanned({ [FILE]: `${RULE}\n` }))).toEqual([`unread ${FILE}:1`]);
    expect(
      scanned({ ...always('Hi.'), [FILE]: withFields('alwaysApply: false') }).findings,
    ).toEqual([]);
    expect(scanned({ ...always('Follow @git.mdc'), [FILE]: RULE }).findings).toEqual([]);
  });

  test('a repository with only manual rules has nothing that loads', () => {
    const { status, stderr } = cli(repository({ [FILE]: withFields('alwaysApply: false') }), [
      'scan',
    ]);
    expect([status, stderr]).toEqual([2, expect.stringContaining('that Cursor reads')]);
  });

  test('pin renames a .md file and gives it front matter, and leaves a README alone', () => {
    const cwd = repository({
      '.cursor/rules/git.md': `${RULE}\n`,
      '.cursor/rules/README.md': 'Ours.',
    });
    expect(cli(cwd, ['pin', '--write']).status).toBe(0);
    expect(readFileSync(join(cwd, FILE), 'utf8')).toBe(
      withFields('alwaysApply: true', `${RULE}\n`),
    );
    expect(cli(cwd, ['scan']).status).toBe(0);
  });

  test('init tests against Cursor, and reports a rule that it does not load', () => {
    const { stdout } = cli(repository({ [FILE]: `${RULE}\n` }), ['init']);
    expect(stdout).toMatch(/tested against cursor\..*has no front matter/s);
  });
});

describe('Windsurf', () => {
  const FILE = '.windsurf/rules/git.md';

  test.each([
    ['trigger: always_on', 'preserved'],
    ['trigger: glob\nglobs: *.ts', 'on-demand'],
    ['trigger: model_decision\ndescription: Git', 'on-demand'],
    ['trigger: glob\nglobs: *.py', 'lost'],
    ['trigger: glob', 'lost'],
    ['trigger: manual', 'lost'],
    ['trigger: always', 'lost'],
    ['alwaysApply: true', 'lost'],
  ])('a rule with %j is %s', (fields, outcome) => {
    expect(resultOf('windsurf', { [FILE]: withFields(fields) }).outcome).toBe(outcome);
  });

  test.each([FILE, '.devin/rules/git.md', '.windsurfrules'])('%s is cut at 12,000', (file) => {
    const opening = withFields('trigger: always_on', '');
    const endingAt = (end) =>
      `${`${opening}${filler(100)}`.padEnd(end - RULE.length, '\n')}${RULE}`;
    expect(resultOf('windsurf', { [file]: endingAt(12_000) }).outcome).toBe('preserved');
    expect(resultOf('windsurf', { [file]: endingAt(12_003) }).outcome).toBe('lost');
    expect(scanned({ [file]: endingAt(12_100) }).findings).toMatchObject([{ code: 'cut', file }]);
  });

  test.each([
    ['AGENTS.md', `${filler(250)}\n${RULE}`],
    ['.windsurfrules', `${'规则。\n'.repeat(1700)}${RULE}`],
  ])('the reported cut of %s at 16,384 bytes only warns', (file, text) => {
    const report = scanned({ [file]: text, '.devin/config.json': {} });
    expect(report.findings).toMatchObject([
      { code: 'cut', file, blocking: false, reason: expect.stringContaining('Users report') },
    ]);
    const raised = { use: 'windsurf', with: { maxFileBytes: 32_768 } };
    expect(resultOf(raised, { [file]: text }).outcome).toBe('preserved');
  });

  test('a file in .devin/rules takes the place of its namesake only', () => {
    const always = (body) => withFields('trigger: always_on', body);
    const report = scanned({
      '.devin/rules/git.md': always('Use git.'),
      [FILE]: always(RULE),
      '.windsurf/rules/other.md': always('Be brief.'),
    });
    expect(report.findings).toMatchObject([{ code: 'unread', file: FILE }]);
  });
});

describe('Copilot in VS Code', () => {
  const FILE = '.github/instructions/git.instructions.md';
  const settings = (values) => ({ '.vscode/settings.json': values });

  test.each([
    ['applyTo: "**"', 'preserved'],
    ['applyTo: **/*', 'preserved'],
    ["applyTo: 'docs/**,*'", 'preserved'],
    ['applyTo: "*.TS"', 'on-demand'],
    ['applyTo: ["**"]', 'on-demand'],
    ['description: Git', 'on-demand'],
    ['applyTo: "**/*.py"', 'lost'],
  ])('a file with %j is %s', (fields, outcome) => {
    expect(resultOf('copilot-vscode', { [FILE]: withFields(fields) }).outcome).toBe(outcome);
  });

  test.each([
    ['.github/copilot-instructions.md', {}, 'preserved'],
    ['agents.md', {}, 'preserved'],
    ['.claude/CLAUDE.md', {}, 'lost'],
    ['CLAUDE.local.md', {}, 'lost'],
    ['.claude/rules/README.md', {}, 'lost'],
    ['.claude/rules/a/b/c/d/e/git.md', {}, 'preserved'],
    ['.claude/rules/a/b/c/d/e/f/git.md', {}, 'lost'],
    ['.claude/rules/git.md', {}, 'preserved'],
    ['CLAUDE.md', { 'chat.useClaudeMdFile': false }, 'lost'],
    ['GEMINI.md', {}, 'lost'],
    ['src/AGENTS.md', {}, 'lost'],
    ['src/AGENTS.md', { 'chat.useNestedAgentsMdFiles': true }, 'on-demand'],
    ['ai/git.instructions.md', { 'chat.instructionsFilesLocations': { ai: true } }, 'on-demand'],
  ])('%s with the settings %j is %s', (file, values, outcome) => {
    const files = { [file]: `${RULE}\n`, ...settings(values) };
    expect(resultOf('copilot-vscode', files).outcome).toBe(outcome);
  });

  test('the Local harness alone reads .claude/CLAUDE.md', () => {
    const strategy = { use: 'copilot-vscode', with: { harness: 'local' } };
    expect(resultOf(strategy, { '.claude/CLAUDE.md': RULE }).outcome).toBe('preserved');
  });

  test('settings that are not JSON do not stop the run', () => {
    const files = { 'AGENTS.md': RULE, ...settings('{ "a": 1 "b": 2 }') };
    const { passed, notices } = scanned(files, { agents: ['copilot-vscode'] });
    expect([passed, notices]).toEqual([true, [expect.stringContaining('settings.json:1')]]);
  });

  test('compacts at 85% of a prompt limit that the user gives', () => {
    const strategies = [{ use: 'copilot-vscode', with: { maxPromptTokens: 100_000 } }];
    const report = run({ strategies, invariants: [{ id: 'a', instruction: RULE, given: 'chat' }] });
    expect(report.results[0].outcome).toBe('summarized');
    expect(report.suites[0].strategies[0].compactions[0].trigger).toBe('85,000 tokens reached');
  });
});

describe('detection', () => {
  const namesIn = (files) => scanned(files).agents.map(({ name }) => name);

  test('an agent is in use only if its own files show it', () => {
    expect(namesIn({ 'AGENTS.md': RULE })).toEqual(['codex']);
    expect(namesIn({ 'AGENTS.md': RULE, '.cursorrules': RULE })).toEqual(['codex', 'cursor']);
    expect(namesIn({ 'web/.cursorrules': RULE })).toEqual(['cursor']);
  });

  test("OpenCode's settings show its version, and a notice says when they do not", () => {
    const withSettings = (values) => ({ 'AGENTS.md': RULE, 'opencode.json': values });
    expect(namesIn(withSettings({ permissions: [] }))).toEqual(['codex', 'opencode-2']);
    expect(namesIn(withSettings({}))).toEqual(['codex', 'opencode']);
    expect(scanned({ 'CONTEXT.md': RULE, 'opencode.json': {} }).notices).toEqual([
      expect.stringContaining('OpenCode 2 does not'),
    ]);
  });

  test('every report says how its agents are known', () => {
    const report = run({ strategies: ['cursor'], invariants: [{ id: 'a', instruction: RULE }] });
    const ofScan = scanned({ '.cursorrules': RULE });
    expect([report.suites[0].strategies[0].evidence, ofScan.agents[0].evidence]).toEqual([
      'docs',
      'docs',
    ]);
    for (const format of ['text', 'markdown', 'html']) {
      expect(formatReport(report, format)).toContain('from its docs only');
      expect(formatReport(ofScan, format)).toContain('from its docs only');
    }
  });

  test('each command says so of a tool that is not modelled', () => {
    const cwd = repository({ '.trae/rules/git.md': RULE });
    const notice = '.trae/rules/git.md is for Trae, which is not modelled';
    expect(cli(cwd, ['scan'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(notice),
    });
    expect(cli(cwd, ['init']).stdout).toContain(notice);
    expect(cli(cwd, ['test']).stdout).toContain(notice);
  });
});
