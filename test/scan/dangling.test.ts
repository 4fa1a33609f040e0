import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, commit, git, repository, write } from '../support/repository.js';
import { digestOf, scanned, scannedChange } from '../support/scan.js';

const CODE = { 'src/main.ts': '', 'docs/intro.md': 'Hello.', '.gitignore': 'src/gen/\n*.secret\n' };
const DEPLOY = 'Never run a migration against the production database.\n';
const pathsIn = (files) =>
  scanned({ ...CODE, ...files }).findings.flatMap(({ paths }) => paths ?? []);

describe('without a base', () => {
  test.each([
    ['Read [the guide](.ai/testing.md#setup) first.', '.ai/testing.md'],
    ['The logic is in [balance.rb](mdc:app/balance.rb).', 'app/balance.rb'],
    ['Register each tool in `src/tools/init.ts`.', 'src/tools/init.ts'],
    ['Register each tool in src/tools/init.ts.', 'src/tools/init.ts'],
    ['See **docs/style.md** and `src/main.ts:12`.', 'docs/style.md'],
    ['Handlers live in `src/handlers/`.', 'src/handlers/'],
    ['Run `node src/seed.js` first.', 'src/seed.js'],
    ['手順は `docs/手順.md` にあります。', 'docs/手順.md'],
    ['Run `pytest src/test_one.py`.', undefined],
    ['Name tests like `src/cart.test.ts`.', undefined],
    ['Put it in `src/foo/bar.ts` or `src/<area>/index.ts`.', undefined],
    ['The bundle is `src/dist/app.js`.', undefined],
    ['The client is in `src/gen/client.ts`.', undefined],
    ['There is no `src/index.ts`.', undefined],
    ['`docs/style.md` was removed.', undefined],
    ['Create `docs/plan.md` first.', undefined],
    ['See `lib/core/parser.js` in ESLint.', undefined],
    ['See https://example.com/docs/a.md and [this](https://example.com/b.md).', undefined],
    ['```\ncat src/sample.ts\n```', undefined],
    ['Write links as `[text](docs/page.md)`.', undefined],
  ])('%j', (line, path) => {
    expect(pathsIn({ 'AGENTS.md': line })).toEqual(path ? [path] : []);
  });

  test('it is one warning for each file, whatever its line endings', () => {
    const text = '\ufeff# Guide\r\n\r\nRead `docs/a.md`.\r\nRead `docs/b.md`.\r\n';
    const report = scanned({ ...CODE, 'AGENTS.md': text, 'CLAUDE.md': '@AGENTS.md' });
    expect([report.passed, digestOf(report)]).toEqual([true, ['dangling AGENTS.md:3']]);
    expect(report.findings[0]).toMatchObject({
      paths: ['docs/a.md', 'docs/b.md'],
      also: [{ line: 4 }],
    });
  });

  test('a path may start from a package, or leave out the folders above it', () => {
    const files = {
      'p/a/AGENTS.md': 'See `src/a.ts`.',
      'AGENTS.md': 'See `src/a.ts`.',
      'p/a/src/a.ts': '',
    };
    expect(pathsIn(files)).toEqual([]);
  });

  test('a broken import is not reported twice', () => {
    expect(digestOf(scanned({ ...CODE, 'CLAUDE.md': '@docs/gone.md' }))).toEqual([
      'unread CLAUDE.md:1 blocks',
    ]);
  });
});

describe('with a base', () => {
  const base = (line) => ({
    ...CODE,
    'AGENTS.md': line,
    'docs/deploy.md': DEPLOY,
    'run.sh': 'echo\n',
  });
  const MOVE = { 'docs/deploy.md': null, 'ops/deploy.md': DEPLOY };

  test.each([
    'Read `docs/deploy.md`.',
    'If you deploy, read [this](./docs/deploy.md#steps), for example.',
    '```\ncat docs/deploy.md\n```',
  ])('moving the document that %j names blocks, on the moved file', (line) => {
    expect(scannedChange(base(line), MOVE).findings).toMatchObject([
      {
        code: 'dangling',
        file: 'AGENTS.md',
        blocking: true,
        fix: expect.stringMatching(/Write `(?:\.\/)?ops\/deploy.md`/),
        cause: { location: { file: 'ops/deploy.md' }, addedLines: 1 },
      },
    ]);
  });

  test('deleting a script only warns', () => {
    const { findings } = scannedChange(base('Start with `./run.sh`.'), { 'run.sh': null });
    expect(findings).toMatchObject([
      { blocking: false, change: 'new', cause: { message: 'This change deletes run.sh.' } },
    ]);
  });

  test("a skill's reference counts", () => {
    const skill = '---\nname: a\ndescription: Help\n---\nRead [this](../notes.md).\n';
    const files = { '.claude/skills/a/SKILL.md': skill, '.claude/skills/notes.md': DEPLOY };
    const moved = { '.claude/skills/notes.md': null, '.claude/skills/a/notes.md': DEPLOY };
    const [finding] = scannedChange(files, moved).findings.filter(
      ({ code }) => code === 'dangling',
    );
    expect(finding).toMatchObject({
      blocking: true,
      fix: expect.stringContaining('Write `notes.md`'),
    });
  });

  test.each([
    ['follows the rename', { ...MOVE, 'AGENTS.md': 'Always read `ops/deploy.md`.' }],
    ['has git ignore a generated page', { 'docs/deploy.md': null, '.gitignore': 'docs/deploy.md' }],
  ])('a change that %s is no news', (_, change) => {
    const { findings } = scannedChange(base('Always read `docs/deploy.md`.'), change);
    expect(findings.filter(({ quiet }) => !quiet)).toEqual([]);
  });

  test('an old one stays a warning', () => {
    expect(digestOf(scannedChange(base('Read `docs/gone.md`.'), { 'a.ts': '' }))).toEqual([
      'dangling AGENTS.md:1 existing',
    ]);
  });

  test.each([
    ['in the change', false],
    ['in the history', true],
  ])('pin follows a rename %s', (_, isMerged) => {
    const cwd = repository(base('Read `docs/deploy.md`, or [this](docs/deploy.md#steps).\r\n'));
    commit(cwd);
    if (!isMerged) git(cwd, 'checkout', '-qb', 'change');
    commit(write(cwd, MOVE));
    expect(cli(cwd, ['pin', '--write']).status).toBe(0);
    expect(readFileSync(join(cwd, 'AGENTS.md'), 'utf8')).toBe(
      'Read `ops/deploy.md`, or [this](ops/deploy.md#steps).\r\n',
    );
    expect(cli(cwd, ['check', '--base', 'main']).status).toBe(0);
  });
});
