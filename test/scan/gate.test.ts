import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scan } from '../../src/hosts/library/index.js';
import { commit, filler, git, repository, write } from '../support/repository.js';
import { RULE } from '../support/samples.js';
import { digestOf, FULL, scanned, scannedInGit, TAIL } from '../support/scan.js';

const TEXT = `# Rules\n\n- ${RULE}\n`;
const OTHER = 'Use pnpm.\n';
const PATHS = '- `docs/guide.md`\n- `docs/style.md`\n- `docs/tests.md`\n';
const MARKER = '<!-- compaction-guard: accept cut -->\n';
const LONGER = `${filler(4, 'pond')}${FULL}`;
const scoped = (glob) => `---\npaths: ["${glob}"]\n---\n${TEXT}`;
const moved = (from, to, text = TEXT) => ({ [from]: null, [to]: text });
const hook = (command) => ({
  hooks: { SessionStart: [{ hooks: [{ type: 'command', command }] }] },
});
const CLAUDE = { '.claude/settings.json': {} };
const IMPORTED = { 'AGENTS.md': TEXT, 'CLAUDE.md': '@AGENTS.md\n' };

describe('text that is still there, and that an agent can no longer get, blocks once', () => {
  test.each([
    ['a new CLAUDE.md', { 'AGENTS.md': TEXT }, { 'CLAUDE.md': OTHER }, 'AGENTS.md', 'CLAUDE.md'],
    [
      'one that only points',
      { 'AGENTS.md': TEXT },
      { 'CLAUDE.md': 'See AGENTS.md.' },
      'AGENTS.md',
      'CLAUDE.md',
    ],
    [
      'one beside a rewrite',
      { 'AGENTS.md': TEXT },
      { 'CLAUDE.md': OTHER, 'AGENTS.md': 'Do not force-push to main.' },
      'AGENTS.md',
      'CLAUDE.md',
    ],
    [
      'Thai text that is no rule',
      { 'AGENTS.md': 'ร้านนี้ขายหนังสือ' },
      { 'CLAUDE.md': OTHER },
      'AGENTS.md',
      'CLAUDE.md',
    ],
    [
      'an override, though Claude has it',
      IMPORTED,
      { 'AGENTS.override.md': OTHER },
      'AGENTS.md',
      'AGENTS.override.md',
    ],
    ['a near name', { 'AGENTS.md': TEXT }, moved('AGENTS.md', 'AGENT.md'), 'AGENT.md', 'AGENT.md'],
    [
      'any other name',
      { 'AGENTS.md': TEXT },
      moved('AGENTS.md', 'old/rules.bak'),
      'old/rules.bak',
      'old/rules.bak',
    ],
    [
      "another agent's name",
      { 'AGENTS.md': TEXT },
      moved('AGENTS.md', 'CLAUDE.md'),
      'CLAUDE.md',
      'CLAUDE.md',
    ],
    [
      'a move into an old page',
      { 'AGENTS.md': OTHER + TEXT, 'notes.md': 'Notes.\n' },
      { 'AGENTS.md': OTHER, 'notes.md': `Notes.\n\n${TEXT}` },
      'notes.md',
      'notes.md',
    ],
    [
      'an import that Codex does not follow',
      { ...IMPORTED, 'AGENTS.md': `${OTHER}\n${TEXT}` },
      { 'AGENTS.md': `${OTHER}\n@git.md\n`, 'git.md': TEXT },
      'git.md',
      'AGENTS.md',
    ],
    [
      'a link to a folder that is moved',
      {
        'CLAUDE.md': OTHER,
        'ai/a.md': TEXT,
        'ai/b.md': 'Sign every tag.',
        '.claude/rules': { link: '../ai' },
      },
      { ...moved('ai/a.md', 'r/a.md'), ...moved('ai/b.md', 'r/b.md', 'Sign every tag.') },
      'r/a.md',
      'r/a.md',
    ],
    [
      'a glob that no longer matches',
      { 'AGENTS.md': OTHER, 'docs/r.md': TEXT, 'opencode.json': { instructions: ['docs/*.md'] } },
      moved('docs/r.md', 'doc/r.md'),
      'doc/r.md',
      'doc/r.md',
    ],
    [
      'a mistyped key',
      { 'AGENTS.md': OTHER, 'r.md': TEXT, 'opencode.json': '{"instructions":["r.md"]}' },
      { 'opencode.json': '{"instruction":["r.md"]}' },
      'r.md',
      'opencode.json',
    ],
    [
      "a hook's file",
      { 'CLAUDE.md': OTHER, 'r.md': TEXT, '.claude/settings.json': hook('cat r.md') },
      moved('r.md', 's.md'),
      's.md',
      's.md',
    ],
    [
      'an open comment',
      { 'CLAUDE.md': `${OTHER}\n${TEXT}\n<!-- end -->` },
      { 'CLAUDE.md': `${OTHER}\n<!-- TODO\n\n${TEXT}\n<!-- end -->` },
      'CLAUDE.md',
      'CLAUDE.md',
    ],
    [
      'an open fence',
      { ...IMPORTED, 'CLAUDE.md': `${OTHER}\n@AGENTS.md\n` },
      { 'CLAUDE.md': `\`\`\`\n${OTHER}\n@AGENTS.md\n` },
      'AGENTS.md',
      'CLAUDE.md',
    ],
    [
      'a flattened link',
      { 'AGENTS.md': TEXT, 'CLAUDE.md': { link: 'AGENTS.md' } },
      { 'CLAUDE.md': 'AGENTS.md' },
      'AGENTS.md',
      'CLAUDE.md',
    ],
    [
      'a deleted link',
      { 'AGENTS.md': TEXT, 'GEMINI.md': { link: 'AGENTS.md' } },
      { 'GEMINI.md': null },
      'AGENTS.md',
      'GEMINI.md',
    ],
    [
      'a deleted link to a folder',
      {
        'CLAUDE.md': OTHER,
        'ai/a.md': TEXT,
        'ai/b.md': 'Sign every tag.',
        '.claude/rules': { link: '../ai' },
      },
      { '.claude/rules': null },
      'ai/a.md',
      '.claude/rules',
    ],
    [
      'a title in place of the import',
      IMPORTED,
      { 'CLAUDE.md': '# Claude' },
      'AGENTS.md',
      'CLAUDE.md',
    ],
    [
      'an import in a comment',
      IMPORTED,
      { 'CLAUDE.md': `${OTHER}\n<!-- @AGENTS.md -->` },
      'AGENTS.md',
      'CLAUDE.md',
    ],
    [
      'a move into a comment of a file that is loaded',
      { 'CLAUDE.md': TEXT, 'AGENTS.md': OTHER },
      { 'CLAUDE.md': '@AGENTS.md', 'AGENTS.md': `${OTHER}\n<!--\n${TEXT}-->\n` },
      'AGENTS.md',
      'AGENTS.md',
    ],
    [
      'a setting that named no nested file',
      {
        'AGENTS.md': OTHER,
        'p/AGENTS.md': TEXT,
        '.gemini/settings.json': { context: { fileName: 'AGENTS.md' } },
      },
      { '.gemini/settings.json': {}, 'GEMINI.md': '@AGENTS.md' },
      'p/AGENTS.md',
      '.gemini/settings.json',
    ],
    [
      'a deleted import, with nothing else',
      { 'AGENTS.md': TEXT, 'GEMINI.md': '@AGENTS.md' },
      { 'GEMINI.md': '' },
      'AGENTS.md',
      'GEMINI.md',
    ],
    [
      'a scope that matches nothing',
      { '.claude/rules/a.md': TEXT, 'a.go': '' },
      { '.claude/rules/a.md': scoped('*.goo') },
      '.claude/rules/a.md',
      '.claude/rules/a.md',
    ],
    [
      "a package's file, though another package says the same",
      { 'CLAUDE.md': OTHER, 'a/CLAUDE.md': TEXT, 'b/CLAUDE.md': TEXT },
      moved('a/CLAUDE.md', 'a/NOTES.md'),
      'a/NOTES.md',
      'a/NOTES.md',
    ],
  ])('behind %s', (_, base, change, file, causeFile) => {
    const news = scannedInGit(base, change).findings.filter(
      ({ quiet, change }) => !quiet && change === 'new',
    );
    const blocking = news.filter((one) => one.blocking);
    expect(blocking).toMatchObject([{ code: 'unread', file, change: 'new' }]);
    expect(blocking[0].cause?.location.file).toBe(causeFile);
    expect(news.filter((one) => !one.blocking)).toEqual([]);
  });
});

describe('a cut blocks', () => {
  test.each([
    ['beside opencode.json', { 'opencode.json': {} }, 'AGENTS.md', FULL, LONGER],
    ['beside SOUL.md', { 'SOUL.md': 'Be kind.' }, 'AGENTS.md', FULL, LONGER],
    ['in the only folder with instructions', {}, 'app/AGENTS.md', FULL, LONGER],
    ["in Codex's only folder", { 'CLAUDE.md': OTHER }, 'app/AGENTS.md', FULL, LONGER],
    ['below a marker in a code block', {}, 'AGENTS.md', FULL, `\`\`\`\n${MARKER}\`\`\`\n${FULL}`],
    [
      'in a file that is wrapped anew',
      {},
      'AGENTS.md',
      FULL + TAIL,
      (LONGER + TAIL).replaceAll(' shop ', ' shop\n  '),
    ],
  ])('%s', (_, files, file, before, after) => {
    const { findings } = scannedInGit({ ...files, [file]: before }, { [file]: after });
    expect(
      findings.filter(({ blocking, agents }) => blocking && agents.includes('codex')),
    ).toMatchObject([{ code: 'cut', file }]);
  });

  test('in a generated file, of which the base is unknown', () => {
    const report = scannedInGit({ '.gitignore': 'AGENTS.md' }, { 'AGENTS.md': LONGER });
    expect(report).toMatchObject({
      passed: false,
      notices: [expect.stringContaining('Git does not hold')],
    });
  });
});

describe('what the diff shows is one finding, and does not block', () => {
  const style = `${TEXT}- Always run the linter.\n`;
  test.each([
    [
      'a dropped @',
      { 'CLAUDE.md': 'Read @style.md first.', 'style.md': style },
      { 'CLAUDE.md': 'Read style.md first.' },
      'demoted style.md:1-4 new',
    ],
    [
      'a deleted import',
      { 'CLAUDE.md': `${OTHER}@style.md`, 'style.md': style },
      { 'CLAUDE.md': OTHER },
      'demoted style.md:1-4 new',
    ],
    [
      'a deleted entry',
      { 'AGENTS.md': OTHER, 'style.md': style, 'opencode.json': { instructions: ['style.md'] } },
      { 'opencode.json': { instructions: [] } },
      'demoted style.md:1-4 new',
    ],
    [
      'a move to a linked page',
      { 'AGENTS.md': style },
      { 'AGENTS.md': 'See [style](docs/style.md).', 'docs/style.md': style },
      'demoted docs/style.md:1-4 new',
    ],
    [
      'a move to a subagent',
      { 'CLAUDE.md': `${OTHER}\n${style}` },
      {
        'CLAUDE.md': OTHER,
        '.claude/agents/git.md': `---\nname: git\ndescription: Git\n---\n${style}`,
      },
      'demoted .claude/agents/git.md:5-8 new',
    ],
    [
      'a move into a package',
      { 'AGENTS.md': `${OTHER}\n${style}` },
      { 'AGENTS.md': OTHER, 'a/AGENTS.md': style },
      'demoted a/AGENTS.md:1-4 new',
    ],
    [
      'a rule that becomes manual',
      { '.cursor/rules/a.mdc': `---\nalwaysApply: true\n---\n${style}` },
      { '.cursor/rules/a.mdc': `---\nalwaysApply: false\n---\n${style}` },
      'demoted .cursor/rules/a.mdc:4-7 new',
    ],
    [
      'a deleted twin',
      { 'AGENTS.md': style, 'GEMINI.md': style },
      { 'GEMINI.md': null },
      'removed GEMINI.md:3-4 new',
    ],
    [
      'a deleted file with no rule',
      { 'AGENTS.md': '# Shop\n\n```sh\npnpm install\n```\n' },
      { 'AGENTS.md': null },
      'removed AGENTS.md:4 new',
    ],
  ])('%s', (_, base, change, digest) => {
    expect(digestOf(scannedInGit(base, change))).toEqual([digest]);
  });

  test('a folder that is deleted with its code', () => {
    const cwd = repository({
      'AGENTS.md': OTHER,
      'rs/AGENTS.md': style,
      'rs/a/AGENTS.md': 'Never log tokens.',
    });
    commit(cwd);
    git(cwd, 'rm', '-rq', 'rs');
    expect(scan({ cwd, base: 'HEAD' }).findings).toMatchObject([
      { reason: expect.stringContaining('deletes rs/, and with it 3 rules'), rules: { length: 3 } },
    ]);
  });
});

describe('nothing blocks', () => {
  const lostTail = (text) => `${FULL}\nThe job runs each night.\n${text}\nspread over the hour.\n`;
  const design = 'Always validate input.\n\nSee @docs/web.md for details.\n';
  const misimported = {
    'CLAUDE.md': '@docs/design.mdc',
    'docs/design.mdc': design,
    'docs/web.md': 'Hi.',
  };
  test.each([
    [
      'a lost paragraph that grows',
      { 'AGENTS.md': lostTail('Calls are paced and') },
      {
        'AGENTS.md': lostTail(
          'It must stay free, whose\nlimits differ.\nCalls use an interval and are',
        ),
      },
    ],
    [
      'an edit of a document that was never imported',
      misimported,
      { 'docs/design.mdc': `${design}\nThe core is private.\n` },
    ],
    [
      'a repair that uncovers a broken import',
      misimported,
      { 'CLAUDE.md': '@docs/design.md', ...moved('docs/design.mdc', 'docs/design.md', design) },
    ],
    ['a new manual rule', { '.cursorrules': OTHER }, { '.cursor/rules/a.mdc': TEXT }],
    [
      'a file that shrinks below the limit',
      { 'AGENTS.md': 'a'.repeat(17_000_000) },
      { 'AGENTS.md': TEXT },
    ],
    [
      'a file that becomes UTF-8',
      { 'AGENTS.md': Buffer.from([0xff, 0xfe, 0x41, 0]) },
      { 'AGENTS.md': TEXT },
    ],
    [
      'a command that is also written into a page',
      { 'AGENTS.md': `${OTHER}\n\`\`\`\nmake documentation\n\`\`\`\n` },
      { 'AGENTS.md': OTHER, 'BUILD.md': '```\nmake documentation\n```\n' },
    ],
    [
      'a link that becomes a copy',
      { 'AGENTS.md': TEXT, 'CLAUDE.md': { link: 'AGENTS.md' } },
      { 'CLAUDE.md': TEXT, 'AGENTS.md': TEXT + OTHER },
    ],
    [
      'a list of paths that another page has too',
      { 'AGENTS.md': `${OTHER}\n${PATHS}` },
      { 'AGENTS.md': OTHER, 'index.md': PATHS },
    ],
    [
      'a move to a folder that is named',
      { 'CLAUDE.md': TEXT },
      { 'CLAUDE.md': 'See docs/git/.', 'docs/git/a.md': TEXT },
    ],
    [
      'a deleted rule that a changelog quotes',
      { 'CLAUDE.md': OTHER + TEXT },
      { 'CLAUDE.md': OTHER, 'CHANGELOG.md': TEXT },
    ],
    [
      'a move to a file that the change ignores',
      { 'CLAUDE.md': OTHER + TEXT },
      { 'CLAUDE.md': OTHER, 'old.md': TEXT, 'invariants.yaml': { scan: { ignore: ['old.md'] } } },
    ],
    [
      'a new comment',
      { ...CLAUDE, 'CLAUDE.md': TEXT },
      { 'CLAUDE.md': `<!-- For people only. -->\n${TEXT}` },
    ],
  ])('for %s', (_, base, change) => {
    expect(scannedInGit(base, change).passed).toBe(true);
  });

  test.each(['p/*', 'p/a'])('for a package that is renamed with its cut, under %s', (folder) => {
    const cwd = repository({
      'AGENTS.md': TEXT,
      'p/a/AGENTS.md': LONGER,
      'invariants.yaml': { scan: { folders: [folder] } },
    });
    commit(cwd);
    rmSync(join(cwd, 'p/a'), { recursive: true });
    const report = scan({ cwd: write(cwd, { 'p/b/AGENTS.md': LONGER }), base: 'HEAD' });
    expect(digestOf(report)).toEqual(['cut p/b/AGENTS.md:512-516 existing']);
  });

  test("for an editor's rules in a folder of templates", () => {
    expect(scanned({ 'CLAUDE.md': TEXT, 'assets/.windsurfrules': FULL }).findings).toEqual([]);
  });
});

describe('a change may excuse its own loss, but never unseen', () => {
  const cap = { use: 'codex', with: { project_doc_max_bytes: 99_999 } };
  const waived = {
    strategies: ['codex'],
    invariants: [{ id: 'a', instruction: RULE, given: 'files' }],
    waivers: [{ id: 'a', reason: 'Known.' }],
  };
  test.each([
    [
      { 'invariants.yaml': { scan: { ignore: ['AGENTS.md'] } } },
      'takes `AGENTS.md` out',
      'invariants.yaml',
    ],
    [
      { 'invariants.yaml': { scan: { agents: ['claude-code'] } } },
      'limits the scan',
      'invariants.yaml',
    ],
    [
      { 'invariants.yaml': { scan: {}, strategies: [cap] } },
      'settings for Codex',
      'invariants.yaml',
    ],
    [{ 'AGENTS.md': MARKER + LONGER }, 'the comment at AGENTS.md:1', 'AGENTS.md'],
  ])('by %j', (change, message, file) => {
    const report = scannedInGit({ 'AGENTS.md': FULL + MARKER }, { 'AGENTS.md': LONGER, ...change });
    expect(report).toMatchObject({ passed: true });
    expect(report.findings.filter((one) => one.change === 'new' && !one.quiet)).toMatchObject([
      {
        code: 'cut',
        accepted: true,
        excuse: { message: expect.stringContaining(message), location: { file } },
      },
    ]);
  });

  test('by dropping a start folder', () => {
    const base = {
      'AGENTS.md': TEXT,
      'a/AGENTS.md': OTHER,
      'invariants.yaml': { scan: { folders: ['a'] } },
    };
    const { findings } = scannedInGit(base, {
      'a/AGENTS.md': OTHER + FULL,
      'invariants.yaml': { scan: {} },
    });
    expect(findings).toMatchObject([
      { accepted: true, excuse: { location: { file: 'invariants.yaml' } } },
    ]);
  });

  test('and what an old marker accepts is no news', () => {
    const { findings } = scannedInGit(
      { 'AGENTS.md': MARKER + FULL },
      { 'AGENTS.md': MARKER + LONGER },
    );
    expect(findings.filter(({ excuse, accepted }) => excuse || !accepted)).toEqual([]);
  });

  test('a waiver accepts its rule, and no other text', () => {
    const passes = (tail) =>
      scanned({ 'AGENTS.md': FULL + tail, 'invariants.yaml': waived }).passed;
    expect([passes(`- ${RULE}\n`), passes(`- ${RULE}\n${OTHER}`)]).toEqual([true, false]);
  });
});
