import { existsSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { FULL_CLIENT, startEditor } from '../support/editor.js';
import { cli, git, repository, scratch, write } from '../support/repository.js';
import { RULE } from '../support/samples.js';
import { FULL, TAIL } from '../support/scan.js';
import {
  CHANGED,
  codesOf,
  editing,
  GUARDED,
  GUIDE,
  isEmpty,
  labelsOf,
  START,
  SUITE,
} from './editing.js';

describe('the cut', () => {
  test('is dimmed and marked, moves with the unsaved text, and needs no invariants.yaml', async () => {
    const editor = await editing({ 'AGENTS.md': FULL });
    expect(await editor.diagnostics('AGENTS.md')).toEqual([]);
    expect(await editor.status('AGENTS.md')).toMatchObject({
      text: 'Codex 32.0 of 32 KB',
      level: 'near',
    });

    await editor.change('AGENTS.md', START, `${'y'.repeat(127)}\n`);
    const range = { start: { line: 511, character: 0 }, end: { line: 512, character: 63 } };
    expect(await editor.diagnostics('AGENTS.md')).toMatchObject([
      { code: 'undelivered', severity: 1, tags: [1], range },
    ]);
    expect(await editor.hints('AGENTS.md')).toMatchObject([
      { label: '✂ Codex stops reading here ✂', position: range.start },
    ]);
    expect(await editor.status('AGENTS.md')).toMatchObject({
      text: 'Codex 32.2 of 32 KB',
      level: 'over',
    });

    await editor.change('AGENTS.md', START, 'abc');
    expect((await editor.hints('AGENTS.md'))[0].position).toEqual({ line: 510, character: 61 });
    await editor.close('AGENTS.md');
    await editor.diagnostics('AGENTS.md', isEmpty);
  });

  test('counts a hidden BOM, CRLF and emoji as Codex does, and places it as the editor does', async () => {
    // 3 + 780 × 42 bytes are 32,763, so the cap falls within the second emoji of line 781.
    const editor = await editing({
      'AGENTS.md': `\ufeff${`${'🚀'.repeat(10)}\r\n`.repeat(781)}${RULE}\r\n`,
    });
    const [cut] = await editor.diagnostics('AGENTS.md');
    expect(cut.range).toEqual({
      start: { line: 780, character: 2 },
      end: { line: 781, character: RULE.length },
    });
  });

  test('has two edges for an agent that keeps the end', async () => {
    const editor = await editing({ 'HERMES.md': FULL });
    await editor.open('HERMES.md');
    expect(labelsOf(await editor.hints('HERMES.md'))).toEqual([
      '✂ Hermes Agent stops reading here ✂',
      'Hermes Agent resumes reading here',
    ]);
  });

  test("goes with pin's fix, which the server does not write", async () => {
    const editor = await editing({ 'AGENTS.md': FULL + TAIL });
    const { documentChanges } = await editor.fix(
      'AGENTS.md',
      'Never delete',
      'project_doc_max_bytes',
    );
    expect(documentChanges[0]).toMatchObject({
      kind: 'create',
      uri: editor.uriOf('.codex/config.toml'),
    });
    await editor.diagnostics('AGENTS.md', isEmpty);
    expect(git(editor.cwd, 'status', '--porcelain')).toBe('');
  });
});

describe('a file that no agent loads', () => {
  test.each([
    ['AGENTS.md', { 'AGENTS.override.md': 'Be brief.' }, GUIDE, 1, 'AGENTS.override.md'],
    ['.cursor/rules/a.mdc', {}, GUIDE, 2, 'has no front matter'],
    [
      '.cursor/rules/a.mdc',
      {},
      `---\nalwaysApply: false\n---\n${GUIDE}`,
      3,
      'only when a user mentions it',
    ],
  ])('%s says why on its first line', async (file, others, text, severity, reason) => {
    const editor = await editing({ [file]: text, ...others });
    expect(await editor.diagnostics(file)).toMatchObject([
      {
        code: 'undelivered',
        severity,
        message: expect.stringContaining(reason),
        range: { start: START.start, end: { line: 0 } },
      },
    ]);
  });
});

test('hovering tells which agents get a rule, when, and how near a cap it is', async () => {
  const editor = await editing({ ...GUARDED, 'CLAUDE.md': 'Be brief.\n' });
  const { contents, range } = await editor.at('hover', 'AGENTS.md', 'force-push');
  expect(range).toEqual(editor.rangeOf('AGENTS.md', RULE));
  expect(contents.value).toContain(
    '**Claude Code**: never. Claude Code reads CLAUDE.md, which does not import',
  );
  expect(contents.value).toMatch(/\*\*Codex\*\*: always\. It is 32,7\d\d bytes from Codex's limit/);
  expect(contents.value).toContain('Guarded as `no-force-push`');
});

describe('a guarded rule', () => {
  test("is marked, and damage gets the CLI's reason on its sentence", async () => {
    const editor = await editing(GUARDED);
    expect(labelsOf(await editor.hints('AGENTS.md'))).toEqual(['✓ guarded as no-force-push']);
    expect(labelsOf(await editor.hints('invariants.yaml'))).toEqual(['✓ kept by codex']);

    await editor.replace('AGENTS.md', 'Never', 'Always');
    const [damage] = await editor.diagnostics('AGENTS.md');
    write(editor.cwd, { 'AGENTS.md': editor.textOf('AGENTS.md') });
    const [{ code, reason }] = JSON.parse(cli(editor.cwd, ['report']).stdout).results;
    expect(damage).toMatchObject({
      code,
      severity: 1,
      range: editor.rangeOf('AGENTS.md', 'Always force-push to main.'),
    });
    expect(damage.message).toContain(reason);
    expect(labelsOf(await editor.hints('invariants.yaml'))[0]).toContain('✗');
  });

  test('that is deleted is reported where it stood, and that place follows later edits', async () => {
    const editor = await editing(GUARDED);
    await editor.diagnostics('AGENTS.md');
    await editor.replace('AGENTS.md', `- ${RULE}\n`, '');
    expect(await editor.diagnostics('AGENTS.md')).toMatchObject([
      { code: 'deleted', range: { start: { line: 3 } } },
    ]);
    await editor.change('AGENTS.md', START, '\n\n');
    expect((await editor.diagnostics('AGENTS.md'))[0].range.start.line).toBe(5);
    expect((await editor.diagnostics('invariants.yaml'))[0].range.start.line).toBe(3);
  });

  test('can have its new wording accepted, so that the comparison with the base passes', async () => {
    const editor = await editing({ ...GUARDED, 'invariants.yaml': SUITE.replaceAll('\n', '\r\n') });
    await editor.replace('AGENTS.md', 'to main', 'to a release branch');
    await editor.fix('AGENTS.md', 'Never', 'Accept the new wording');
    await editor.diagnostics('AGENTS.md', isEmpty);
    write(
      editor.cwd,
      Object.fromEntries(Object.keys(GUARDED).map((file) => [file, editor.textOf(file)])),
    );
    expect(cli(editor.cwd, ['ci', '--base', 'HEAD']).status).toBe(0);
  });

  test('is where go-to-definition leads from its invariant', async () => {
    const editor = await editing(GUARDED);
    expect(await editor.at('definition', 'invariants.yaml', 'instruction')).toEqual([
      { uri: editor.uriOf('AGENTS.md'), range: editor.rangeOf('AGENTS.md', RULE) },
    ]);
    expect(await editor.at('definition', 'invariants.yaml', 'sizes')).toBeNull();
  });
});

describe('guarding a rule', () => {
  const TESTS = 'Always run the tests before a commit.';

  test.each([
    ['no file', undefined],
    ['a list of dashes', SUITE],
    [
      'a list in brackets, with no context',
      `strategies: [codex]\r\ninvariants: [{ id: a, instruction: Be kind. , given: system }]`,
    ],
    ['only `scan`', 'strategies: [codex]\nscan: { agents: [codex] }\n'],
  ])('works with %s, for an editor that resolves nothing', async (_, suite) => {
    const files = { 'AGENTS.md': GUIDE, ...(suite && { 'invariants.yaml': suite }) };
    const editor = await editing(files, { capabilities: { workspace: FULL_CLIENT.workspace } });
    await editor.fix('AGENTS.md', TESTS, 'Guard this rule');
    expect(parse(editor.textOf('invariants.yaml')).invariants.at(-1).instruction).toBe(TESTS);
    expect(await editor.diagnostics('invariants.yaml')).toEqual([]);
    expect(await editor.actions('AGENTS.md', TESTS)).toEqual([]);
  });

  test('asks of a scoped rule only what it gets today', async () => {
    const file = '.cursor/rules/a.mdc';
    const editor = await editing({
      'AGENTS.md': 'Be brief.',
      [file]: `---\nglobs: *.md\n---\n## Never\n\n- Delete the backups\n`,
    });
    await editor.open(file);
    await editor.fix(file, 'Delete', 'Guard this rule');
    expect(parse(editor.textOf('invariants.yaml')).invariants).toMatchObject([
      {
        instruction: expect.stringMatching(/^never.*delete the backups/i),
        require: 'on-demand',
        strategies: ['cursor'],
      },
    ]);
  });

  test('writes no second file beside a broken invariants.yml', async () => {
    const editor = await editing({ 'AGENTS.md': GUIDE, 'invariants.yml': 'invariants: [' });
    expect(await editor.fix('AGENTS.md', RULE, 'Guard')).toBeUndefined();
    expect(editor.messages).toEqual([expect.stringContaining('invariants.yml')]);
  });

  test('edits the file as it is on disk now, although no change was reported', async () => {
    const editor = await editing({ 'AGENTS.md': GUIDE });
    await editor.diagnostics('AGENTS.md');
    write(editor.cwd, { 'invariants.yaml': SUITE });
    await editor.notify('workspace/didChangeWatchedFiles', {
      changes: [{ uri: editor.uriOf('invariants.yaml'), type: 1 }],
    });
    while ((await editor.hints('AGENTS.md')).length === 0) await setTimeout(20);

    write(editor.cwd, { 'invariants.yaml': `# One.\n# Two.\n# Three.\n${SUITE}` });
    await editor.fix('AGENTS.md', 'Always run', 'Guard');
    expect(parse(editor.textOf('invariants.yaml')).invariants).toMatchObject([
      { instruction: RULE },
      { instruction: expect.stringContaining('Always run the tests') },
    ]);
  });

  test('is refused if the text has changed since it was offered', async () => {
    const editor = await editing({ 'AGENTS.md': GUIDE });
    const [action] = await editor.actions('AGENTS.md', RULE);
    await editor.change('AGENTS.md', START, '\n');
    expect(
      (await editor.connection.sendRequest('codeAction/resolve', action)).edit,
    ).toBeUndefined();
    expect(editor.messages).toEqual([expect.stringContaining('has changed since')]);
  });

  test('does not overwrite a file that is broken', async () => {
    const editor = await editing({ 'AGENTS.md': GUIDE, 'invariants.yaml': 'invariants: [' });
    expect(await editor.fix('AGENTS.md', TESTS, 'Guard this rule')).toBeUndefined();
    expect(editor.messages).toEqual([expect.stringContaining('Correct the errors')]);
  });
});

test("starts under Electron, which is desktop VS Code's Node", async () => {
  const preload = join(
    write(scratch(), { 'a.cjs': "process.versions.electron = '39.0.0';" }),
    'a.cjs',
  );
  const editor = await editing({ 'AGENTS.md': GUIDE }, { node: ['-r', preload] });
  expect(await editor.diagnostics('AGENTS.md')).toEqual([]);
});

describe('the workspace', () => {
  test('broken YAML and broken settings get their place, and the scan goes on', async () => {
    const editor = await editing({
      ...GUARDED,
      'AGENTS.md': GUIDE + FULL,
      '.gemini/settings.json': '{\n"a": 1,\n}',
    });
    await editor.replace('invariants.yaml', 'instruction', 'instructoin');
    const errors = await editor.diagnostics('invariants.yaml');
    expect(errors).toContainEqual(
      expect.objectContaining({
        code: 'invalid',
        range: expect.objectContaining({ start: { line: 4, character: 4 } }),
      }),
    );
    expect((await editor.diagnostics('.gemini/settings.json'))[0].range.start.line).toBe(1);
    expect(codesOf(await editor.diagnostics('AGENTS.md'))).toEqual(['undelivered']);
  });

  test('changes on disk are picked up', async () => {
    const editor = await editing({ 'CLAUDE.md': '@docs/a.md\n' });
    expect(codesOf(await editor.diagnostics('CLAUDE.md'))).toEqual(['undelivered']);
    write(editor.cwd, { 'docs/a.md': GUIDE });
    const changes = [{ uri: editor.uriOf('docs/a.md'), type: CHANGED }];
    await editor.notify('workspace/didChangeWatchedFiles', { changes });
    await editor.diagnostics('CLAUDE.md', isEmpty);
  });

  test('a change that the editor does not report is picked up without a key being pressed', async () => {
    const editor = await editing({ 'AGENTS.md': FULL + TAIL });
    expect(codesOf(await editor.diagnostics('AGENTS.md'))).toEqual(['undelivered']);
    write(editor.cwd, { '.codex/config.toml': 'project_doc_max_bytes = 65536\n' });
    await editor.diagnostics('AGENTS.md', isEmpty);
  });

  test('a file that is saved as UTF-16 is not taken for the text that the editor shows', async () => {
    const cwd = repository({ 'CLAUDE.md': Buffer.from(`\ufeff${GUIDE}`, 'utf16le') });
    const editor = await startEditor([cwd]);
    onTestFinished(() => editor.stop());
    await editor.open('CLAUDE.md', GUIDE);
    expect(await editor.diagnostics('CLAUDE.md')).toMatchObject([
      { message: expect.stringContaining('UTF-8') },
    ]);
  });

  test('an open file that becomes a link is followed to its target', async () => {
    const editor = await editing({ 'AGENTS.md': GUIDE, 'docs/long.md': GUIDE });
    await editor.diagnostics('AGENTS.md');
    rmSync(join(editor.cwd, 'AGENTS.md'));
    symlinkSync('docs/long.md', join(editor.cwd, 'AGENTS.md'));
    await editor.fix('AGENTS.md', RULE, 'Guard');
    expect(parse(editor.textOf('invariants.yaml')).context).toEqual(['docs/long.md']);
  });

  test('a folder on another machine does not stop the others', async () => {
    const editor = await editing({ 'AGENTS.md': FULL });
    const added = [{ name: 'share', uri: 'file://server/share' }];
    await editor.notify('workspace/didChangeWorkspaceFolders', { event: { added, removed: [] } });
    await editor.change('AGENTS.md', START, TAIL);
    expect(codesOf(await editor.diagnostics('AGENTS.md'))).toEqual(['undelivered']);
    const uri = 'file://server/share/AGENTS.md';
    const hover = { textDocument: { uri }, position: START.start };
    expect(await editor.connection.sendRequest('textDocument/hover', hover)).toBeNull();
  });

  test('folders come and go, need no git, and may be reached through a link', async () => {
    const parent = write(scratch(), {
      'a/AGENTS.md': FULL + TAIL,
      'b/AGENTS.md': FULL + TAIL,
      'b/CLAUDE.md': { link: 'AGENTS.md' },
      'via link': { link: 'b' },
    });
    const editor = await startEditor([join(parent, 'a')]);
    onTestFinished(() => editor.stop());
    const change = (key, name) => {
      const folder = { name, uri: pathToFileURL(join(parent, name)).href };
      return editor.notify('workspace/didChangeWorkspaceFolders', {
        event: { added: [], removed: [], [key]: [folder] },
      });
    };
    await change('added', 'via link');
    for (const path of ['AGENTS.md', '../via link/AGENTS.md']) {
      expect(codesOf(await editor.diagnostics(path))).toEqual(['undelivered']);
    }
    await editor.open('../via link/CLAUDE.md');
    expect(codesOf(await editor.diagnostics('../via link/CLAUDE.md'))).toEqual(['undelivered']);
    await change('removed', 'a');
    await editor.diagnostics('AGENTS.md', isEmpty);
  });

  test('of many quick edits, few are checked, and the last one is', async () => {
    const editor = await editing({ ...GUARDED, 'AGENTS.md': GUIDE + FULL });
    await editor.diagnostics('AGENTS.md');
    const versions = [];
    editor.events.on(
      'published',
      ({ uri, version }) => uri.endsWith('AGENTS.md') && versions.push(version),
    );
    await Promise.all(Array.from({ length: 100 }, () => editor.change('AGENTS.md', START, 'a')));
    await editor.diagnostics('AGENTS.md');
    expect([versions.length < 50, versions.at(-1)]).toEqual([true, 101]);
  });

  test("none of the repository's code runs, no file is written, and the report says what was left", async () => {
    const home = scratch();
    const editor = await editing(
      {
        'AGENTS.md': GUIDE,
        'mine.mjs':
          "import fs from 'node:fs'; fs.writeFileSync('ran', ''); export default (all) => all;",
        'invariants.yaml': `${SUITE.replace('[codex]', '[./mine.mjs, { run: touch ran }]')}judge: { use: nli, model: ./model }\n`,
      },
      { env: { HOME: home, XDG_CACHE_HOME: home, TMPDIR: home } },
    );
    expect(labelsOf(await editor.hints('invariants.yaml'))).toContain('not checked in the editor');
    const page = await editor.connection.sendRequest('compactionGuard/report', {
      uri: editor.uriOf('.'),
    });
    expect(page).toContain('Not checked in the editor: ./mine.mjs and touch ran of');

    await editor.replace('AGENTS.md', 'Never', 'Always');
    expect(codesOf(await editor.diagnostics('AGENTS.md'))).toEqual(['damaged']);
    await editor.fix('AGENTS.md', 'Always', 'Accept');
    expect([existsSync(join(editor.cwd, 'ran')), readdirSync(home)]).toEqual([false, []]);
  });
});
