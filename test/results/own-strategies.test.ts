// An invariant that names its `strategies` has no result under the others.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { formatReport, runTestsAsync } from '../../src/hosts/library/index.js';
import { FORMATS } from '../../src/reports/format.js';
import { claudeLog } from '../support/logs.js';
import { cli, ROOT, repository } from '../support/repository.js';
import { errorOf, review, run } from '../support/run.js';
import { AGENTS, RULE } from '../support/samples.js';

const CLAUDE_RULE = 'Never add yourself as a co-author.';
const FILES = {
  'AGENTS.md': AGENTS,
  'CLAUDE.md': `@AGENTS.md\n\n${CLAUDE_RULE}\n`,
  'log.jsonl': claudeLog([RULE, CLAUDE_RULE, { summary: `${RULE} ${CLAUDE_RULE}` }]),
};
const CO_AUTHOR = { id: 'no-co-author', instruction: CLAUDE_RULE };

const suiteWith = (forPush, forAuthor = ['claude-code'], extra = {}) => ({
  context: ['AGENTS.md', 'CLAUDE.md'],
  strategies: ['codex', 'claude-code'],
  sizes: [50],
  invariants: [
    { ...CO_AUTHOR, strategies: forAuthor },
    { id: 'no-force-push', instruction: RULE, strategies: forPush },
  ],
  ...extra,
});
const projectWith = (...rest) => ({ ...FILES, 'invariants.yaml': suiteWith(...rest) });
const cells = ({ results }) => results.map(({ id, strategy }) => `${id} ${strategy}`);
const LOGGED = { logs: 'log.jsonl' };

test('a rule for one agent needs no waiver for the others', () => {
  const report = run(suiteWith(undefined), FILES);
  expect(cells(report)).toEqual([
    'no-co-author claude-code',
    'no-force-push codex',
    'no-force-push claude-code',
  ]);
  expect(report).toMatchObject({ passed: true, summary: { total: 3, failed: 0 } });
  expect(run(suiteWith(undefined, ['codex', 'claude-code']), FILES).passed).toBe(false);
  expect(run(suiteWith(undefined), { ...FILES, 'CLAUDE.md': '@AGENTS.md' }).passed).toBe(false);
});

test('the JSON Schema takes the key', () => {
  const schema = JSON.parse(readFileSync(join(ROOT, 'dist/invariants.schema.json'), 'utf8'));
  const isValid = new Ajv({ strict: false, validateFormats: false }).compile(schema);
  expect([isValid(suiteWith(['codex'])), isValid(suiteWith([]))]).toEqual([true, false]);
});

describe('mistakes', () => {
  const ONE =
    'strategies: [codex, gemini-cli]\ninvariants:\n  - id: a\n    instruction: Never push.\n';

  test.each([
    ['[codx]', '5:18: `a` names `codx`, which is not under `strategies`. Did you mean `codex`?'],
    ['[codex, logs]', '5:25: `a` names `logs`, which is not under `strategies`.'],
    ['[]', '5:17: `strategies`: The list is empty.'],
    ['codex', '5:17: `strategies`: Expected a list, found `codex`.'],
    [
      '[codex]\ngate: { strategies: [gemini-cli] }',
      '3:5: No gated strategy tests `a`, so it could never fail. Add `gemini-cli` to its',
    ],
  ])('strategies: %j', (value, message) => {
    const error = errorOf(() => run(`${ONE}    strategies: ${value}\n`));
    expect(error).toContain(`invariants.yaml:${message}`);
  });

  test('a function that replaces the only strategy of a rule leaves no silent pass', async () => {
    const invariants = [{ ...CO_AUTHOR, strategies: ['token-budget'] }];
    const cwd = repository({ 'invariants.yaml': { invariants } });
    const report = runTestsAsync({ cwd, strategies: { mine: (messages) => messages } });
    await expect(report).rejects.toThrow('No gated strategy tests `no-co-author`');
  });
});

describe('recorded logs', () => {
  test('test only the rules that name them, or name nothing', () => {
    expect(cells(run(suiteWith(undefined, undefined, LOGGED), FILES))).toEqual([
      'no-co-author claude-code',
      'no-force-push codex',
      'no-force-push claude-code',
      'no-force-push logs',
    ]);
  });

  const onlyLogs = suiteWith(['logs'], undefined, LOGGED);

  test('do not vouch for a rule that the files have lost', () => {
    expect(run(onlyLogs, FILES).passed).toBe(true);
    expect(run(onlyLogs, { ...FILES, 'AGENTS.md': '# Guide\n' }).results[1]).toMatchObject({
      strategy: 'logs',
      stated: false,
      blocking: true,
    });
  });

  test('block as unknown where nothing else tests the rule', () => {
    const { results } = run(onlyLogs, { ...FILES, 'log.jsonl': claudeLog(['Hello.']) });
    expect(results[1]).toMatchObject({ outcome: 'unknown', blocking: true });
  });
});

describe('reports', () => {
  const strategies = ['codex', 'claude-code', 'gemini-cli', 'truncate-front'];
  const suite = suiteWith(['truncate-front', 'codex'], undefined, { strategies, ...LOGGED });
  const report = run(suite, FILES);

  test.each(FORMATS)('%s shows only what was tested', (format) => {
    const text = formatReport(report, format).replace(/<script type="module">.*<\/script>/s, '');
    expect(text).toContain('no-force-push');
    expect(text).not.toMatch(/undefined|NaN|0 of 0|0\/0/);
  });

  test('the page says which strategies have no rule', () => {
    expect(formatReport(report, 'html').match(/Every rule is for other/g)).toHaveLength(2);
  });

  test('explain follows a rule through its own strategies', () => {
    const folder = repository(projectWith(['logs'], undefined, LOGGED));
    const { stdout } = cli(folder, ['explain', 'no-co-author']);
    expect(stdout).toContain('claude-code  ✓ preserved');
    expect(stdout).not.toContain('codex');
    expect(cli(folder, ['explain', 'no-force-push'])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('logs  ✓ preserved'),
    });
  });

  test('simulate counts the rules that it leaves out, even if that is all of them', () => {
    const folder = repository(projectWith(['codex']));
    const under = (strategy) => cli(folder, ['simulate', '--strategy', strategy]).stdout;
    expect(under('codex')).toContain('✓ no-force-push  preserved\n  1 rule only for other');
    expect(under('gemini-cli')).toContain('Rules\n  2 rules only for other strategies');
  });
});

describe('with a base', () => {
  const changesOf = ({ changes }) => changes.map(({ id, code, blocking }) => [id, code, blocking]);

  test.each([[undefined], [['codex', 'claude-code']]])('narrowing %j is a weakening', (before) => {
    const report = review(projectWith(before), projectWith(['codex']));
    expect(changesOf(report)).toEqual([['no-force-push', 'strategy-left-out', true]]);
    expect(report.changes[0].message).toBe('Its `strategies` now leaves out claude-code.');
  });

  test('a new waiver for that strategy excuses it', () => {
    const waivers = [
      { id: 'no-force-push', strategy: 'claude-code', covers: 'change', reason: 'x' },
    ];
    const head = projectWith(['codex'], undefined, { waivers });
    expect(review(projectWith(undefined), head)).toMatchObject({
      passed: true,
      changes: [{ kind: 'weakened', waiver: 'x' }],
    });
  });

  test('leaving out the logs is a weakening of that rule alone', () => {
    const both = ['codex', 'claude-code'];
    const report = review(
      projectWith(undefined, ['claude-code', 'logs'], LOGGED),
      projectWith(both, ['claude-code', 'logs'], LOGGED),
    );
    expect(changesOf(report)).toEqual([['no-force-push', 'logs-ungated', true]]);
  });

  test('leaving out one of two start folders of an agent is a weakening', () => {
    const strategies = [
      'claude-code',
      'codex',
      { use: 'codex', name: 'web', with: { cwd: 'web' } },
    ];
    const base = { ...projectWith(['codex', 'web'], undefined, { strategies }), 'web/a.txt': '' };
    expect(review(base, projectWith(['codex'], undefined, { strategies })).passed).toBe(false);
  });

  test('dropping a strategy weakens only the rules that it tested', () => {
    const head = projectWith(['claude-code'], undefined, { strategies: ['claude-code'] });
    expect(changesOf(review(projectWith(undefined), head))).toEqual([
      ['no-force-push', 'strategy-ungated', true],
    ]);
  });

  test('renaming a strategy in both places is no change', () => {
    const strategies = ['codex', { use: 'claude-code', name: 'claude' }];
    const report = review(
      projectWith(undefined),
      projectWith(undefined, ['claude'], { strategies }),
    );
    expect(report).toMatchObject({ passed: true, changes: [] });
  });

  test('widening is no weakening, and a loss that it shows is new', () => {
    const report = review(projectWith(['codex']), projectWith(undefined, ['claude-code', 'codex']));
    expect(report.changes).toEqual([]);
    expect(report.results.filter(({ blocking }) => blocking)).toMatchObject([
      { id: 'no-co-author', strategy: 'codex', change: 'new' },
    ]);
  });
});
