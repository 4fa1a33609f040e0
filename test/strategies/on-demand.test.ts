import { describe, expect, test } from 'vitest';
import { scan } from '../../src/hosts/library/index.js';
import { commit, git, repository } from '../support/repository.js';
import { RULE } from '../support/samples.js';
import { digestOf, scanned, scannedChange } from '../support/scan.js';
import { check, messages } from './check.js';

const ON_DEMAND = { require: 'on-demand' };

describe('a rule with `paths:`', () => {
  const scoped = (glob) => ({ '.claude/rules/git.md': `---\npaths: ${glob}\n---\n${RULE}\n` });
  const code = { 'src/a.ts': 'export {};\n' };
  const resultOf = (files) => check('claude-code', files, {}, ON_DEMAND);

  test('passes as on demand while a file matches', () => {
    expect(resultOf({ ...scoped('src/**'), ...code }).passed).toBe(true);
  });

  test.each(['src/**', 'dist/**/*.js', '.env*', '**/*.log'])(
    'passes if git ignores what matches %s, whether this checkout has it or not',
    (glob) => {
      const ignored = { '.gitignore': '# Ours.\nsrc\n/dist/\n.env\n*.log\n' };
      expect(resultOf({ ...scoped(glob), ...code, ...ignored }).passed).toBe(true);
    },
  );

  test.each([
    ['lib/**', 'Correct the patterns'],
    ['./src/**', 'Remove the leading `./`'],
  ])('is lost if nothing matches %s', (glob, fix) => {
    expect(resultOf({ ...scoped(glob), ...code, '.gitignore': 'dist\n' })).toMatchObject({
      outcome: 'lost',
      reason: expect.stringContaining(`matches \`${glob}\`, and the repository has none`),
      fix: expect.stringContaining(fix),
    });
  });

  test('blocks the scan of a change that takes its last file away', () => {
    const cwd = repository({ ...scoped('src/**'), ...code });
    commit(cwd);
    git(cwd, 'mv', 'src', 'lib');
    expect(digestOf(scan({ cwd, base: 'HEAD' }))).toEqual([
      'unread .claude/rules/git.md:4 new blocks',
    ]);
  });

  test('gets a notice in the scan if it may be ahead of the code', () => {
    const base = { 'CLAUDE.md': 'Hello.' };
    const reports = [
      scanned({ ...base, ...scoped('lib/**') }),
      scannedChange(base, scoped('lib/**')),
    ];
    for (const report of reports) {
      expect(report).toMatchObject({
        findings: [],
        notices: [expect.stringContaining('the repository has none')],
      });
    }
  });
});

describe('a skill', () => {
  const SKILL = '.agents/skills/git/SKILL.md';

  test.each([
    ['', 'does not start with front matter'],
    ['---\nname: git\n---\n', 'has no valid `description`'],
    ['---\nname: git\ndescription: "Open\n---\n', 'is not valid YAML'],
    ['\ufeff---\nname: git\ndescription: Git\n---\n', 'byte order mark'],
  ])('that starts with %j is lost to Codex', (opening, reason) => {
    const files = { 'AGENTS.md': 'Hello.', [SKILL]: opening + RULE };
    expect(check('codex', files, {}, ON_DEMAND)).toMatchObject({
      outcome: 'lost',
      reason: expect.stringContaining(reason),
    });
    expect(scanned(files).findings).toMatchObject([
      { code: 'unread', file: SKILL, blocking: true },
    ]);
  });

  test.each([
    ['claude-code', '.claude/skills'],
    ['codex', '.agents/skills'],
  ])('in Latin-1 is a warning for %s, and stops nothing', (agent, folder) => {
    const latin = Buffer.from('---\nname: a\ndescription: Café\n---\nHello.\n', 'latin1');
    const files = { 'AGENTS.md': RULE, [`${folder}/a/SKILL.md`]: latin };
    const result = check(agent, files);
    expect([result.passed, messages(result)]).toEqual([true, expect.stringContaining('UTF-8')]);
    expect(scanned(files).passed).toBe(true);
  });

  test.each([
    [40, false],
    [50, true],
  ])("among %i with long descriptions overfills Claude Code's listing: %s", (count, isOver) => {
    const text = `---\ndescription: ${'x'.repeat(500)}\n---\nSteps.\n`;
    const skills = Array.from({ length: count }, (_, n) => [`.claude/skills/s${n}/SKILL.md`, text]);
    const result = check('claude-code', { 'CLAUDE.md': RULE, ...Object.fromEntries(skills) });
    expect(messages(result).includes('listed by name alone')).toBe(isOver);
  });
});

test("an AGENTS.md that the root's CLAUDE.md hides is imported in its own folder", () => {
  const files = { 'CLAUDE.md': 'Hello.', 'api/AGENTS.md': RULE };
  expect(check('claude-code', files, {}, ON_DEMAND)).toMatchObject({
    outcome: 'lost',
    fix: expect.stringContaining('Put the line `@AGENTS.md` in api/CLAUDE.md'),
  });
  const fixed = { ...files, 'api/CLAUDE.md': '@AGENTS.md\n' };
  expect(check('claude-code', fixed, {}, ON_DEMAND).passed).toBe(true);
});
