import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { commentOn } from '../../src/reports/formats/markdown.js';
import { cliAsync } from '../support/fake-provider.js';
import { filler, repository } from '../support/repository.js';
import { digestOf, scanned, scannedChange } from '../support/scan.js';

const GUIDE = '# Guide\n\n- Use pnpm for every install.\n- Keep each commit to one topic.\n';
const SECRET = '- Never write a token to a file.\n';
const MARKER = '<!-- compaction-guard: accept unshared -->\n';
const TWINS = { 'AGENTS.md': GUIDE, 'CLAUDE.md': GUIDE };
const LINKED = { 'AGENTS.md': GUIDE, 'CLAUDE.md': 'Read [the rules](AGENTS.md) first.\n' };
const IMPORTED = { 'AGENTS.md': GUIDE, 'CLAUDE.md': '@AGENTS.md\n' };
const JAPANESE = '- コミットの前にテストを実行すること。\n- 依存関係は固定すること。\n';

const lacksIn = ({ findings }) =>
  findings.map((one) => `${one.code} ${one.agents} ${one.file}:${one.line}`);

describe('without a base', () => {
  test.each([
    ['a link for an import', LINKED, 'claude-code AGENTS.md:3'],
    [
      'a link for Codex',
      { 'CLAUDE.md': GUIDE, 'AGENTS.md': 'See CLAUDE.md.' },
      'codex CLAUDE.md:3',
    ],
    [
      'nothing at all',
      { 'CLAUDE.md': GUIDE, '.gemini/settings.json': '{}' },
      'gemini-cli CLAUDE.md:3',
    ],
    [
      'nested files',
      { ...IMPORTED, 'a/AGENTS.md': SECRET, 'b/AGENTS.md': 'Keep it all short.' },
      'claude-code a/AGENTS.md:1',
    ],
    ['a twin with more', { ...TWINS, 'CLAUDE.md': GUIDE + SECRET }, 'codex CLAUDE.md:5'],
    [
      'a twin in Japanese',
      { 'AGENTS.md': JAPANESE, 'CLAUDE.md': `${JAPANESE}- 本番のデータを消さない。\n` },
      'codex CLAUDE.md:3',
    ],
  ])('%s is one warning, and no news', (_, files, lack) => {
    const report = scanned(files);
    expect(lacksIn(report)).toEqual([`unshared ${lack}`]);
    expect(report).toMatchObject({ passed: true, notices: [] });
    expect(commentOn(report).isNews).toBe(false);
  });

  test.each([
    ['what a file adds to its import', { ...IMPORTED, 'CLAUDE.md': `@AGENTS.md\n\n${SECRET}` }],
    [
      'other wrapping and line ends',
      { ...TWINS, 'CLAUDE.md': GUIDE.replace(' to one', '\n  to one').replaceAll('\n', '\r\n') },
    ],
    [
      'a sentence about one agent',
      { ...TWINS, 'CLAUDE.md': `${GUIDE}\nThis file guides Claude Code.\n` },
    ],
    ['a section for one agent', { ...TWINS, 'CLAUDE.md': `${GUIDE}\n## For Claude\n\n${SECRET}` }],
    ['text below the marker', { ...TWINS, 'CLAUDE.md': `${GUIDE}\n${MARKER}${SECRET}` }],
    ['files with nothing in common', { 'AGENTS.md': GUIDE, 'CLAUDE.md': filler(40) }],
    ['a fixture', { ...IMPORTED, 'test/fixtures/a/AGENTS.md': SECRET }],
    [
      'a generated file',
      { 'CLAUDE.md': GUIDE, '.gemini/settings.json': '{}', '.gitignore': 'GEMINI.md\n' },
    ],
  ])('there is no finding for %s', (_, files) => {
    expect(scanned(files).findings).toEqual([]);
  });
});

describe('with a base', () => {
  test('one twin that gains a rule is news', () => {
    const report = scannedChange(TWINS, { 'CLAUDE.md': GUIDE + SECRET });
    expect(digestOf(report)).toEqual(['unshared CLAUDE.md:5 new']);
    expect(commentOn(report)).toMatchObject({
      isNews: true,
      text: expect.stringContaining('leaves Codex without'),
    });
  });

  test('more text in a file that was never shared is none', () => {
    const report = scannedChange(LINKED, { 'AGENTS.md': GUIDE + SECRET });
    expect(digestOf(report)).toEqual(['unshared AGENTS.md:3-5 existing']);
    expect(commentOn(report).isNews).toBe(false);
  });

  test.each([
    ['unread', IMPORTED, LINKED],
    [
      'removed',
      { 'AGENTS.md': GUIDE + SECRET, 'CLAUDE.md': GUIDE + SECRET },
      { 'AGENTS.md': GUIDE },
    ],
  ])('text that is %s is not reported again', (_, base, change) => {
    const codes = scannedChange(base, change).findings.map(({ code }) => code);
    expect(codes).toHaveLength(1);
    expect(codes).not.toContain('unshared');
  });
});

test('`pin` puts what a twin lacks in its place', async () => {
  const more = `${GUIDE.replace('- Keep', `${SECRET}- Keep`)}\n## Git\n\nNever force-push to main.\n`;
  const cwd = repository({ 'AGENTS.md': GUIDE.replaceAll('\n', '\r\n'), 'CLAUDE.md': more });
  expect((await cliAsync(cwd, ['pin', '--write'])).status).toBe(0);
  expect(readFileSync(join(cwd, 'AGENTS.md'), 'utf8')).toBe(more.replaceAll('\n', '\r\n'));
});
