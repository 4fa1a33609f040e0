import { describe, expect, test } from 'vitest';
import { cli, repository } from '../support/repository.js';
import { RULE } from '../support/samples.js';
import { digestOf, scanned } from '../support/scan.js';

describe('a rule file with the wrong ending', () => {
  const besideText = (text) =>
    digestOf(
      scanned({ 'AGENTS.md': text, '.cursor/rules/style.md': RULE }, { agents: ['cursor'] }),
    );

  test.each(['See docs/code-style.md.', 'See style.mdx.', 'See lifestyle.md.'])(
    'is not excused by the name of another file: %s',
    (text) => expect(besideText(text)).toEqual(['unread .cursor/rules/style.md:1 blocks']),
  );

  test.each(['Read style.md first.', 'Read `.cursor/rules/style.md`.', 'Read style.md.'])(
    'is excused by its own: %s',
    (text) => expect(besideText(text)).toEqual([]),
  );
});

describe("Copilot's main file", () => {
  const SCOPED = {
    '.github/instructions/all.instructions.md': '---\napplyTo: "**"\n---\nBe brief.',
  };

  test.each([
    '.github/copilot_instructions.md',
    '.github/copilot-instruction.md',
    '.github/copilot-instructions.txt',
    'copilot-instructions.md',
  ])('is missed as %s', (file) => {
    expect(scanned({ ...SCOPED, [file]: RULE }).findings).toMatchObject([
      {
        code: 'unread',
        file,
        fix: expect.stringMatching(/^Rename it to \.github\/copilot-instructions\.md\. /),
      },
    ]);
  });

  test('is not a page of that name in the docs', () => {
    expect(scanned({ ...SCOPED, 'docs/copilot-instructions.md': RULE }).findings).toEqual([]);
  });
});

describe("a path under OpenCode's `instructions`", () => {
  const listing = (path, files = {}) =>
    scanned({
      'AGENTS.md': RULE,
      'opencode.json': `{\n  "instructions": [\n    "${path}"\n  ]\n}\n`,
      ...files,
    });

  test('that leads nowhere is a finding on its line', () => {
    expect(digestOf(listing('docs/rules.md'))).toEqual(['unread opencode.json:3 blocks']);
  });

  test('that git ignores may exist in other checkouts', () => {
    expect(listing('local.md', { '.gitignore': 'local.md' })).toMatchObject({
      findings: [],
      notices: [expect.stringContaining('Other checkouts may have it')],
    });
  });

  test.each([
    ['docs/*.md', {}],
    ['NOTES.md', { 'api/NOTES.md': 'Be brief.' }],
    ['https://example.com/rules.md', {}],
  ])('is no fault as %s', (path, files) => {
    expect(listing(path, files)).toMatchObject({ findings: [], notices: [] });
  });
});

test('an agent in use that gets no file at all is named', () => {
  const files = { 'CLAUDE.md': RULE, 'opencode.json': { plugins: [] } };
  expect(scanned(files).findings).toMatchObject([{ code: 'unshared', agents: ['opencode-2'] }]);
  expect(scanned({ ...files, '.gitignore': 'AGENTS.md' }).notices).toEqual([
    'OpenCode 2 gets no instructions in the root, although opencode.json exists. It would read AGENTS.md.',
  ]);
});

test('`init` does not let its samples pass for a test of the agent in use', () => {
  const cwd = repository({ '.cursorrules': 'The shop is written in Go.' });
  expect(cli(cwd, ['init']).stdout).toContain('a pass says nothing about Cursor');
});
