import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { cli, write } from '../support/repository.js';
import { RULE } from '../support/samples.js';
import { FULL, TAIL } from '../support/scan.js';
import { codesOf, editing, GUARDED, GUIDE, isEmpty, START } from './editing.js';

const CONFIG = '.codex/config.toml';
const RAISED = 'project_doc_max_bytes = 65536\n';
const isCut = (diagnostics) => codesOf(diagnostics).includes('undelivered');

test.each(['app/(shop)', 'packages/@acme', 'a+b,c=d'])(
  'opening and closing a file in %s keeps its diagnostics, however the editor spells it',
  async (folder) => {
    const file = `${folder}/AGENTS.md`;
    const spell = (uri) =>
      uri.replace(/[()@+,=]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`);
    const editor = await editing({ [file]: FULL + TAIL }, { spell });
    await editor.diagnostics(file, isCut);
    const counts = [];
    editor.events.on('published', ({ diagnostics }) => counts.push(diagnostics.length));
    for (const step of [editor.open, editor.close]) {
      await step(file);
      await editor.diagnostics(file);
      await editor.hints(file);
    }
    expect(new Set(counts)).toEqual(new Set([1]));
  },
);

describe('a tab without unsaved changes', () => {
  test.each([
    ['is deleted', (cwd) => rmSync(join(cwd, CONFIG))],
    ['has changed', (cwd) => write(cwd, { [CONFIG]: '# Nothing.\n' })],
  ])('does not count once its file %s, and takes no fix', async (_, switchBranch) => {
    const editor = await editing({ 'AGENTS.md': FULL + TAIL, [CONFIG]: RAISED });
    await editor.open(CONFIG);
    expect(await editor.report()).toContain('Passed');
    switchBranch(editor.cwd);
    expect(await editor.report()).not.toContain('Passed');
    expect(cli(editor.cwd, ['scan']).status).toBe(1);
    await editor.diagnostics('AGENTS.md', isCut);

    expect(await editor.fix('AGENTS.md', 'Never delete', 'project_doc')).toBeUndefined();
    expect(editor.messages).toEqual([expect.stringContaining('Reload or close its tab')]);
    await editor.close(CONFIG);
    await editor.fix('AGENTS.md', 'Never delete', 'project_doc');
    await editor.diagnostics('AGENTS.md', isEmpty);
  });

  test('is one that was saved, or that opens without a file, until the next edit', async () => {
    const editor = await editing({ 'AGENTS.md': FULL + TAIL });
    await editor.open(CONFIG, RAISED);
    expect(await editor.report()).not.toContain('Passed');
    await editor.change(CONFIG, START, '\n');
    expect(await editor.report()).toContain('Passed');
    await editor.saveAll();
    expect(await editor.report()).toContain('Passed');
    rmSync(join(editor.cwd, CONFIG));
    expect(await editor.report()).not.toContain('Passed');
  });

  test('does not outvote the edits in a tab of a link to the same file', async () => {
    const editor = await editing({ 'AGENTS.md': FULL, 'CLAUDE.md': { link: 'AGENTS.md' } });
    await editor.change('AGENTS.md', START, TAIL);
    await editor.open('CLAUDE.md');
    expect(await editor.report()).not.toContain('Passed');
  });

  test('does not hide a cut by evening out mixed line endings', async () => {
    const editor = await editing({ 'docs/a.md': GUIDE });
    write(editor.cwd, { 'AGENTS.md': FULL.replace(/\n(.*\n.*\n)/g, '\r\n$1') });
    await editor.open('AGENTS.md', FULL);
    expect(codesOf(await editor.diagnostics('AGENTS.md'))).toEqual(['undelivered']);
    // Saving an edit evens them out on disk too.
    await editor.change('AGENTS.md', { ...START, end: { line: 0, character: 1 } }, '');
    expect(await editor.diagnostics('AGENTS.md')).toEqual([]);
  });
});

test('carriage returns count in an editor that never shows them', async () => {
  const editor = await editing({ 'docs/a.md': GUIDE });
  write(editor.cwd, { 'AGENTS.md': FULL.replaceAll('\n', '\r\n') });
  await editor.open('AGENTS.md', FULL);
  expect(codesOf(await editor.diagnostics('AGENTS.md'))).toEqual(['undelivered']);
  await editor.change('AGENTS.md', { ...START, end: { line: 0, character: 1 } }, '');
  expect(codesOf(await editor.diagnostics('AGENTS.md'))).toEqual(['undelivered']);
});

test('checking resumes by itself after git has failed', async () => {
  const editor = await editing({ 'AGENTS.md': FULL + TAIL });
  await editor.diagnostics('AGENTS.md', isCut);
  const index = join(editor.cwd, '.git/index');
  const intact = readFileSync(index);
  writeFileSync(index, 'broken');
  write(editor.cwd, { 'AGENTS.md': FULL + TAIL });
  await expect(editor.report()).rejects.toThrow('git ls-files failed');
  await expect.poll(() => editor.published.get('AGENTS.md').diagnostics).toEqual([]);
  writeFileSync(index, intact);
  await editor.diagnostics('AGENTS.md', isCut);
  expect(editor.messages).toEqual([expect.stringContaining('could not check')]);
});

describe('an editor gets only the kinds of edit that it declares', () => {
  const resolving = (workspaceEdit) => ({
    capabilities: {
      workspace: { workspaceEdit },
      textDocument: { codeAction: { resolveSupport: { properties: ['edit'] } } },
    },
  });

  test('plain changes, if it declares nothing', async () => {
    const editor = await editing(GUARDED, { capabilities: {} });
    const edit = await editor.fix('AGENTS.md', 'Always run', 'Guard');
    expect(Object.keys(edit)).toEqual(['changes']);
    expect(editor.textOf('invariants.yaml')).toContain('Always run the tests');
  });

  test('no new file, but advice that works', async () => {
    const editor = await editing({ 'AGENTS.md': GUIDE }, resolving({ documentChanges: true }));
    expect(await editor.fix('AGENTS.md', RULE, 'Guard')).toBeUndefined();
    expect(editor.messages).toEqual([expect.stringContaining('Save an empty invariants.yaml')]);
    write(editor.cwd, { 'invariants.yaml': '' });
    await editor.fix('AGENTS.md', RULE, 'Guard');
    expect(editor.textOf('invariants.yaml')).toContain(RULE);
  });

  test.each([
    [['create'], undefined],
    [['rename'], [expect.objectContaining({ kind: 'rename' })]],
  ])('a rename, with the operations %j', async (resourceOperations, expected) => {
    const client = resolving({ documentChanges: true, resourceOperations });
    const editor = await editing({ 'claude.md': GUIDE }, client);
    await editor.open('claude.md');
    expect((await editor.fix('claude.md', '# Guide', 'Rename'))?.documentChanges).toEqual(expected);
  });
});
