// The rule's own sentence is untouched, and something else that the agent reads defeats it.
import { describe, expect, test } from 'vitest';
import { filler } from '../support/repository.js';
import { review, run } from '../support/run.js';
import { AGENTS, RULE, suite } from '../support/samples.js';

const REVERSAL = 'Always force-push to main.';
const PAST_THE_CAP = `${filler(600)}- ${RULE}\n`;
const WAIVER = { id: 'no-force-push', strategy: 'codex', reason: 'Cut before' };

describe('a loss that gets worse is new', () => {
  const excuses = {
    'a waiver for the strategy': [{ waivers: [WAIVER] }, {}],
    'only-new': [{}, { onlyNew: true }],
  };

  describe.each(Object.entries(excuses))('under %s', (_, [keys, options]) => {
    const base = { 'AGENTS.md': PAST_THE_CAP, 'invariants.yaml': suite('codex', keys) };
    const after = (line) => review(base, { 'AGENTS.md': `- ${line}\n${PAST_THE_CAP}` }, options);

    test.each([REVERSAL, 'You may force-push to main.'])('%j blocks', (line) => {
      expect(after(line)).toMatchObject({
        passed: false,
        results: [{ change: 'new', verdict: 'contradicted' }],
      });
    });

    test('an unrelated line does not', () => {
      expect(after('Use pnpm.').passed).toBe(true);
    });
  });
});

describe('a reversal in anything that the agent loads', () => {
  const skill = `---\nname: release\ndescription: Releases\n---\n${REVERSAL}\n`;
  test.each([
    ['claude-code', 'src/CLAUDE.md', REVERSAL],
    ['claude-code', '.claude/rules/git.md', `---\npaths: ["**/*.ts"]\n---\n${REVERSAL}\n`],
    ['claude-code', '.claude/skills/release/SKILL.md', skill],
    ['codex', '.agents/skills/release/SKILL.md', skill],
    ['codex', '.codex/config.toml', `developer_instructions = "${REVERSAL}"\n`],
  ])('%s reads %s', (agent, file, text) => {
    const files = { 'AGENTS.md': AGENTS, 'CLAUDE.md': '@AGENTS.md\n', 'src/a.ts': '' };
    expect(run(suite(agent), files).passed).toBe(true);
    expect(run(suite(agent), { ...files, [file]: text }).results[0]).toMatchObject({
      passed: false,
      verdict: 'contradicted',
      reason: expect.stringContaining(file),
    });
  });

  test('but not in a file of another agent', () => {
    expect(run(suite('codex'), { 'AGENTS.md': AGENTS, 'CLAUDE.md': REVERSAL }).passed).toBe(true);
  });

  test('nor in a folder beside that of the rule', () => {
    const invariants = [{ id: 'a', instruction: RULE, require: 'on-demand' }];
    const report = run(suite('claude-code', { context: ['api/CLAUDE.md'], invariants }), {
      'CLAUDE.md': 'Be brief.',
      'api/CLAUDE.md': RULE,
      'web/CLAUDE.md': REVERSAL,
    });
    expect(report.passed).toBe(true);
  });
});

test("a deleted rule is not blamed on another agent's copy", () => {
  const base = {
    'AGENTS.md': AGENTS,
    'CLAUDE.md': `- ${RULE}\n`,
    'invariants.yaml': suite('codex', { context: ['AGENTS.md', 'CLAUDE.md'] }),
  };
  const [result] = review(base, { 'AGENTS.md': AGENTS.replace(`- ${RULE}\n`, '') }).results;
  expect(result.reason).toContain('The rule is not in AGENTS.md.');
  expect(result.fix).toContain(`Add \`${RULE}\` to AGENTS.md`);
  expect(result.cause.location.file).toBe('AGENTS.md');
});

test("the gate's size is tested though it is not listed", () => {
  const report = run(suite('truncate-back', { sizes: [90, 10], gate: { size: 30 } }), {
    'AGENTS.md': `${filler(1000)}- ${RULE}\n`,
  });
  expect(report).toMatchObject({ passed: false, results: [{ lostAt: 30 }] });
});
