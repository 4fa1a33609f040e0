import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { SCRIPT_FILE } from '../../src/agents/guard.js';
import { AGENTS } from '../../src/agents/registry.js';
import { blockFor } from '../../src/restore/block.js';
import { claudeLog } from '../support/logs.js';
import { cli, commit, repository, scratch } from '../support/repository.js';
import { RULE } from '../support/samples.js';

const SETTINGS = '.claude/settings.json';
const TYPED = { id: 'a', instruction: RULE, given: 'chat' };
const run = (folder, ...args) => cli(folder, args, { HOME: scratch() });
const resultsIn = (folder, ...args) => JSON.parse(run(folder, 'report', ...args).stdout).results;
const read = (folder, path) => readFileSync(join(folder, path), 'utf8');

/** So much is typed around the rule that even the agents which keep messages lose it. */
const pasted = (name) => ({
  role: 'user',
  content: Array.from(
    { length: 3000 },
    (_, at) => `${name}_${at} = load(${at}, "a/b/c/d/e");`,
  ).join('\n'),
});
const CONVERSATION = [pasted('x'), { role: 'user', content: RULE }, pasted('y')].flatMap((one) => [
  one,
  { role: 'assistant', content: 'Done.' },
]);

function guarded(invariants = [TYPED]) {
  const folder = repository({
    'CLAUDE.md': 'Be brief.\n',
    [SETTINGS]: '{\n  "model": "x"\n}\n',
    'invariants.yaml': { strategies: ['claude-code'], invariants },
  });
  run(folder, 'protect', '--write');
  return folder;
}

describe('in the matrix', () => {
  test.each(AGENTS.filter(({ guard }) => guard?.project).map(({ id }) => id))(
    '%s keeps a typed rule once the advice is followed',
    (id) => {
      const folder = repository({
        'chat.json': CONVERSATION,
        'invariants.yaml': { strategies: [id], conversation: 'chat.json', invariants: [TYPED] },
      });
      const [{ passed, fix }] = resultsIn(folder);
      expect(passed).toBe(false);
      run(folder, .../Run `compaction-guard (protect[^`]+)`/.exec(fix)[1].split(' '));
      expect(resultsIn(folder)).toMatchObject([{ outcome: 'preserved', dependsOn: null }]);
    },
  );

  test('the guard brings back nothing from a tool, and no more than fits', () => {
    const many = Array.from({ length: 40 }, (_, at) => ({
      id: `r${at}`,
      instruction: `Never touch ${`folder${at} or `.repeat(30)}the rest.`,
      match: 'exact',
      given: 'chat',
    }));
    const [fromTool, ...typed] = resultsIn(guarded([{ ...TYPED, given: 'tool' }, ...many]));
    expect(fromTool.outcome).toBe('summarized');
    const lost = typed.filter(({ passed }) => !passed);
    expect(lost.length).toBeGreaterThan(15);
    expect(lost[0].reason).toContain('The guard has no room');
  });

  test.each([
    ['removes the hook', SETTINGS, () => '{\n  "model": "x"\n}\n'],
    ['changes its matcher', SETTINGS, (text) => text.replace('"compact"', '"startup"')],
    ['turns hooks off', SETTINGS, (text) => text.replace('{', '{\n  "disableAllHooks": true,')],
    ['deletes the settings', SETTINGS, () => null],
    ['deletes the script', SCRIPT_FILE, () => null],
    ['edits the script', SCRIPT_FILE, (text) => `${text}throw 1;\n`],
  ])('a change that %s is the cause of the loss', (_, file, edit) => {
    const folder = guarded();
    const base = commit(folder);
    commit(folder, { [file]: edit(read(folder, file)), 'CLAUDE.md': 'Be very brief.\n' });
    expect(resultsIn(folder, '--base', base)).toMatchObject([
      { blocking: true, change: 'new', cause: { code: 'guard-broken', location: { file } } },
    ]);
  });
});

describe('pin', () => {
  const files = (strategies) => ({
    'AGENTS.md': 'Be brief.\n',
    'invariants.yaml': { strategies, invariants: [TYPED] },
  });

  test('proposes what protect writes, as a diff that git applies', () => {
    const folder = repository(files(['claude-code', 'opencode']));
    const { status, stdout } = run(folder, 'pin');
    expect([status, existsSync(join(folder, SCRIPT_FILE))]).toEqual([0, false]);
    expect(stdout).toContain('`compaction-guard protect` for Claude Code');
    spawnSync('git', ['apply'], { cwd: folder, input: stdout });
    expect([run(folder, 'ci').status, read(folder, 'AGENTS.md')]).toEqual([0, 'Be brief.\n']);
    expect(run(folder, 'protect', '--agent', 'claude-code').stdout).not.toContain('diff --git');
  });

  test('does not make a typed rule permanent where no guard can be committed', () => {
    const folder = repository(files(['cursor']));
    expect(run(folder, 'pin', '--write')).toMatchObject({
      status: 1,
      stdout: expect.stringContaining('a typed rule is not pinned'),
    });
    expect(read(folder, 'AGENTS.md')).toBe('Be brief.\n');
  });
});

describe('audit', () => {
  const block = blockFor([RULE], []);
  const fromHook = {
    type: 'attachment',
    attachment: { type: 'hook_additional_context', content: [block] },
  };
  const audit = (steps, ...args) =>
    run(repository({ 'log.jsonl': claudeLog(steps) }), 'audit', 'log.jsonl', ...args).stdout;
  const logOf = (steps) => JSON.parse(audit(steps, '--format', 'json')).logs[0];

  test('shows what was restored', () => {
    const steps = [RULE, { summary: 'Nothing.' }, fromHook, 'Go on.'];
    expect(logOf(steps).compactions).toMatchObject([
      { restored: { messages: 1 }, results: [{ outcome: 'preserved', restored: true }] },
    ]);
    expect(audit(steps)).toContain('the guard restored 1 typed message');
  });

  test('takes no block for typed text, and none in a summary for restored', () => {
    const { rules, compactions } = logOf([
      `Hello.\n\n${block}`,
      { summary: `So: ${block}` },
      'Hi.',
    ]);
    expect([rules, compactions[0].restored]).toEqual([[], undefined]);
  });

  test.each([
    ['Nothing.', 'kept 0 of 1 rule'],
    [RULE, 'kept 1 of 1 rule'],
  ])('--hook finds the typed rules in the transcript, with the summary "%s"', (summary, told) => {
    const folder = repository({ 'log.jsonl': claudeLog([RULE, 'Fix the build.']) });
    const input = { compact_summary: summary, transcript_path: join(folder, 'log.jsonl') };
    expect(cli(folder, ['audit', '--hook'], {}, JSON.stringify(input)).stdout).toContain(told);
  });
});
