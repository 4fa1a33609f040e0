// invariants.yaml names a package that has another name now.
import { rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { runTests } from '../../src/hosts/library/index.js';
import { commit, repository, write } from '../support/repository.js';
import { errorOf } from '../support/run.js';

const RULE = 'Never commit the bot token.';
const pack = (name, text = `- ${RULE}\n`, code = 'export {};\n') => ({
  [`packages/${name}/AGENTS.md`]: text,
  [`packages/${name}/index.js`]: code,
});
const move = (from, to) => ({ ...pack(from, null, null), ...pack(to) });
const suite = (name, context = `packages/${name}/AGENTS.md`) => ({
  'invariants.yaml': {
    context: [context],
    strategies: [{ use: 'codex', with: { cwd: `packages/${name}` } }],
    invariants: [{ id: 'token', instruction: RULE }],
  },
});

function project(context) {
  const cwd = repository({
    'AGENTS.md': '- Be brief.\n',
    ...pack('bot'),
    ...suite('bot', context),
  });
  commit(cwd);
  return cwd;
}

/** Git removes a folder with its last file, and `write` does not. */
function change(cwd, files) {
  write(cwd, files);
  for (const path of Object.keys(files).filter((one) => one.endsWith('.js') && !files[one]))
    rmSync(join(cwd, dirname(path)), { recursive: true });
  return cwd;
}

test.each([undefined, 'packages/bot/*.md'])('a rename is followed, with context %s', (context) => {
  const cwd = change(project(context), move('bot', 'triage'));
  const report = runTests({ cwd, base: 'HEAD' });
  expect(report).toMatchObject({ passed: true, changes: [] });
  expect(report.suites[0].diagnostics.map(({ message }) => message)).toEqual([
    expect.stringMatching(/Write `packages\/triage\/(AGENTS|\*)\.md` here/),
    expect.stringContaining('Write `packages/triage` here'),
  ]);
});

test('main stays green through two renames, and so does the change that updates the file', () => {
  const cwd = project();
  commit(change(cwd, move('bot', 'triage')));
  commit(change(cwd, move('triage', 'helper')));
  expect(runTests({ cwd }).passed).toBe(true);
  expect(runTests({ cwd: write(cwd, suite('helper')), base: 'HEAD' })).toMatchObject({
    passed: true,
    changes: [],
    base: { notices: [] },
    suites: [{ diagnostics: [] }],
  });
});

test('a rename does not hide that the rule went', () => {
  const cwd = project();
  commit(cwd, pack('bot', `- Be kind.\n- Use tabs.\n- ${RULE}\n`));
  change(cwd, { ...move('bot', 'triage'), ...pack('triage', '- Be kind.\n- Use tabs.\n') });
  expect(runTests({ cwd, base: 'HEAD' }).passed).toBe(false);
});

test.each([
  ['deleted', {}],
  ['replaced by another', pack('web', '- Use tabs.\n')],
])('a package that is %s is still an error', (_, added) => {
  const cwd = change(project(), { ...pack('bot', null, null), ...added });
  expect(errorOf(() => runTests({ cwd, base: 'HEAD' }))).toContain('does not exist');
  commit(cwd);
  expect(errorOf(() => runTests({ cwd }))).toContain('does not exist');
});
