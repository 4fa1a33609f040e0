import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { cli, commit, git } from '../support/repository.js';
import { RULE } from '../support/samples.js';
import { FULL } from '../support/scan.js';
import { editing, GUARDED, GUIDE, labelsOf, SUITE } from './editing.js';

const TESTS = 'Always run the tests before a commit.';
const NESTED = 'Never edit the generated client by hand.';

/** Guards a rule and saves, after which the check of the pull request must pass. */
async function guarded(files, file = 'AGENTS.md', rule = TESTS) {
  const editor = await editing({ 'AGENTS.md': GUIDE, ...files });
  if (file !== 'AGENTS.md') await editor.open(file);
  await editor.fix(file, rule, 'Guard this rule');
  expect(editor.messages).toEqual([]);
  expect(labelsOf(await editor.hints(file)).at(-1)).toContain('✓ guarded as');
  await editor.saveAll();
  expect(cli(editor.cwd, ['test'])).toMatchObject({ status: 0 });
  return editor;
}

describe('guarding a rule leaves the check green', () => {
  test.each([
    'scan: { agents: [codex] }\n',
    '{ scan: {} }',
    'invariants: []\n',
    '\ufeffinvariants: [] # None yet.\r\nscan: {}\r\n',
    'invariants: [ # None yet.\n ]\nstrategies: [codex]\n',
    'invariants: # None yet.\nscan: {}',
    'invariants: ~ # None yet.',
    '# None yet.\n',
  ])('with a file that has no rule: %j', async (suite) => {
    const text = (await guarded({ 'invariants.yaml': suite })).textOf('invariants.yaml');
    expect(parse(text)).toMatchObject({
      strategies: ['codex'],
      invariants: [{ instruction: TESTS }],
    });
    expect(text.includes('# None yet.')).toBe(suite.includes('# None yet.'));
  });

  test('with the default strategies, which stay for the other rules', async () => {
    const suite = `invariants:\n  - { id: a, instruction: Be kind., given: system }\nwaivers:\n  - { id: a, reason: Known. }\n`;
    const editor = await guarded({ 'invariants.yaml': suite });
    const { strategies, invariants } = parse(editor.textOf('invariants.yaml'));
    expect([strategies.length, invariants[1].strategies]).toEqual([7, ['codex']]);
  });

  test.each([
    ['has rules', SUITE],
    ['has only `scan`', 'scan: {}\n'],
  ])('in a nested AGENTS.md, if the file above %s', async (_, suite) => {
    const files = { 'invariants.yaml': suite, 'api/AGENTS.md': `- ${NESTED}\n` };
    const editor = await guarded(files, 'api/AGENTS.md', NESTED);
    const { strategies, invariants } = parse(editor.textOf('invariants.yaml'));
    expect(strategies).toEqual([
      'codex',
      { use: 'codex', name: 'codex-in-api', with: { cwd: 'api' } },
    ]);
    expect(invariants.at(-1)).toMatchObject({ instruction: NESTED, strategies: ['codex-in-api'] });

    await editor.replace('api/AGENTS.md', 'Never', 'Always');
    await editor.saveAll();
    expect(cli(editor.cwd, ['test']).status).toBe(1);
  });

  test('in a file of its own, if the gate above would not cover the folder', async () => {
    const suite = `${SUITE}gate: { strategies: [codex] }\n`;
    const files = { 'invariants.yaml': suite, 'api/AGENTS.md': `- ${NESTED}\n` };
    const editor = await guarded(files, 'api/AGENTS.md', NESTED);
    expect(editor.textOf('invariants.yaml')).toBe(suite);
    expect(parse(editor.textOf('api/invariants.yaml')).strategies).toEqual(['codex']);
  });

  test('or says which other rule is in the way, and how to go on', async () => {
    const editor = await editing({ ...GUARDED, 'CLAUDE.md': `- ${NESTED}\n` });
    await editor.open('CLAUDE.md');
    expect(await editor.fix('CLAUDE.md', NESTED, 'Guard')).toBeUndefined();
    expect(editor.messages).toEqual([
      expect.stringContaining('`no-force-push` would fail under claude-code'),
    ]);
    await editor.replace('invariants.yaml', 'sizes:', '    strategies: [codex]\nsizes:');
    await editor.fix('CLAUDE.md', NESTED, 'Guard');
    await editor.saveAll();
    expect(editor.textOf('invariants.yaml')).toContain(NESTED);
    expect(cli(editor.cwd, ['ci', '--base', 'HEAD']).status).toBe(0);
  });
});

test.each([
  `invariants:\n  - id: a\n    instruction: ${RULE} # Ask Sam.\n`,
  `invariants:\n  - id: a\n    instruction: ${RULE}\n    # Ask Sam.\n`,
  `invariants:\r\n- id: a\r\n  instruction: ${RULE}\r\n\r\n  # Ask Sam.`,
  `invariants:\n  - id: a\n    instruction: >\n      ${RULE}\n    # Ask Sam.\n`,
  `invariants: [\n  { id: a, instruction: ${RULE} } # Ask Sam.\n ]\n`,
  `invariants: [\n  { id: a, instruction: ${RULE} }, # Ask Sam.\n ]\n`,
])('a comment stays with the entry that it follows: %j', async (list) => {
  const suite = `context: [AGENTS.md]\nstrategies: [codex]\n${list}`;
  const text = (await guarded({ 'invariants.yaml': suite })).textOf('invariants.yaml');
  expect(text).toMatch(/# Ask Sam\.\r?\n.*id: run-tests/);
});

test('guarding a rule that no gated strategy gets says what to gate', async () => {
  const suite = `${SUITE.replace('sizes', '    strategies: [codex]\nsizes')}gate: { strategies: [codex] }\n`;
  const editor = await editing({
    ...GUARDED,
    'invariants.yaml': suite,
    'CLAUDE.md': `- ${NESTED}\n`,
  });
  await editor.open('CLAUDE.md');
  expect(await editor.fix('CLAUDE.md', NESTED, 'Guard')).toBeUndefined();
  expect(editor.messages).toEqual([
    expect.stringContaining('List it under both `strategies` and `gate.strategies`'),
  ]);
  await editor.replace('invariants.yaml', '[codex]', '[codex, claude-code]');
  await editor.replace('invariants.yaml', '[codex] }', '[codex, claude-code] }');
  await editor.fix('CLAUDE.md', NESTED, 'Guard');
  expect(labelsOf(await editor.hints('CLAUDE.md'))).toEqual([expect.stringContaining('✓ guarded')]);
});

test('guarding does not replace a value that is no list', async () => {
  const editor = await editing({ 'AGENTS.md': GUIDE, 'invariants.yaml': 'invariants: later\n' });
  expect(await editor.fix('AGENTS.md', TESTS, 'Guard')).toBeUndefined();
  expect(editor.messages).toEqual([expect.stringContaining('Correct the errors')]);
});

test.each([
  [
    RULE,
    'Never force-push to a release branch.',
    'Accept the new wording of no-force-push: "Never force-push to a release branch."',
  ],
  [`- ${RULE}\n`, '', 'Accept that no-force-push is gone, and stop guarding it'],
  [
    RULE,
    `${RULE}\n- Always force-push to main.`,
    'Show why the change to no-force-push cannot be accepted',
  ],
])('the action that accepts says what it will take: %j to %j', async (old, text, title) => {
  const editor = await editing(GUARDED);
  await editor.replace('AGENTS.md', old, text);
  expect(await editor.actions('invariants.yaml', 'id:')).toMatchObject([{ title }]);
});

test('a waived rule that is reversed has no tick', async () => {
  const waivers = 'waivers:\n  - { id: no-force-push, reason: Known. }\n';
  const editor = await editing({ ...GUARDED, 'invariants.yaml': SUITE + waivers });
  await editor.replace('AGENTS.md', 'Never', 'Always');
  expect(labelsOf(await editor.hints('AGENTS.md'))).toEqual(['⚠ no-force-push: damaged (waived)']);
});

test.each(['', '<!-- A note. -->\n'])(
  'a rule whose `paths:` match no file says so',
  async (note) => {
    const file = '.claude/rules/api.md';
    const text = `---\npaths: ["api/**"]\n---\n${note}- ${RULE}\n`;
    const editor = await editing({ 'CLAUDE.md': 'Be brief.\n', [file]: text });
    await editor.open(file);
    const messages = (await editor.diagnostics(file)).map(({ message }) => message);
    expect(messages).toEqual([expect.stringContaining('`api/**`')]);
  },
);

test('the action that guards a rule names the agents that do not get it', async () => {
  const editor = await editing({ 'AGENTS.md': GUIDE, 'CLAUDE.md': 'Hello.' });
  expect((await editor.actions('AGENTS.md', TESTS)).map(({ title }) => title)).toContain(
    'Guard this rule, which does not reach Claude Code',
  );
});

test('no fix writes a file that a sparse checkout leaves out', async () => {
  const editor = await editing({ 'AGENTS.md': GUIDE, 'invariants.yaml': 'scan: {}\n' });
  commit(editor.cwd);
  git(editor.cwd, 'sparse-checkout', 'set', '--no-cone', '/AGENTS.md');
  expect(await editor.fix('AGENTS.md', TESTS, 'Guard this rule')).toBeUndefined();
  expect(editor.messages).toEqual([expect.stringContaining('git sparse-checkout add')]);
});

test("a package's file is marked when the root's file has used up the cap", async () => {
  const editor = await editing({ 'api/AGENTS.md': NESTED, 'AGENTS.md': `${FULL}${RULE}\n` });
  expect(await editor.diagnostics('api/AGENTS.md')).toMatchObject([
    { code: 'undelivered', message: expect.stringContaining('started in api') },
  ]);
});
