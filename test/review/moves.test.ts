// Changes whose two sides differ in more than their text: moved files, monorepos, and what git does not hold.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatReport, runTests } from '../../src/hosts/library/index.js';
import { cli, commit, filler, git, repository, scratch, write } from '../support/repository.js';
import { review } from '../support/run.js';
import { AGENTS, RULE, suite } from '../support/samples.js';

const OTHER = { id: 'backups', instruction: 'Never delete backups.' };
const KEEPS_PROMPT = 'export default (messages) => [messages[0]];';
const QUIET = { passed: true, changes: [] };

const inFolder = (folder, files) =>
  Object.fromEntries(
    Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]),
  );
const removed = (files) => Object.fromEntries(Object.keys(files).map((name) => [name, null]));
const pack = (strategy, extra) => ({
  'AGENTS.md': AGENTS,
  'invariants.yaml': suite(strategy, extra),
});

function withCode(base, change) {
  const folder = repository(base);
  commit(folder);
  return JSON.parse(cli(write(folder, change), ['report', '--base', 'HEAD', '--only-new']).stdout);
}

describe('a move is no weakening', () => {
  test('of two packages with the same rules', () => {
    const base = { ...inFolder('a', pack('codex')), ...inFolder('b', pack('opencode')) };
    const change = {
      ...removed(base),
      ...inFolder('z', pack('codex')),
      ...inFolder('y', pack('opencode')),
    };
    expect(review(base, change)).toMatchObject(QUIET);
  });

  test("of an agent's folder", () => {
    const at = (cwd) => ({
      [`${cwd}/AGENTS.md`]: AGENTS,
      'invariants.yaml': suite({ use: 'codex', with: { cwd } }, { context: [`${cwd}/AGENTS.md`] }),
    });
    const cwd = repository(at('api'));
    commit(cwd);
    git(cwd, 'mv', 'api', 'gateway');
    expect(runTests({ cwd: write(cwd, at('gateway')), base: 'HEAD' })).toMatchObject(QUIET);
  });

  test('of a file away from its module', () => {
    const moved = suite({ use: '../c.mjs' }, { context: ['../AGENTS.md'] });
    const base = { ...pack('./c.mjs'), 'c.mjs': KEEPS_PROMPT };
    expect(withCode(base, { 'invariants.yaml': null, 'ci/invariants.yaml': moved })).toMatchObject(
      QUIET,
    );
  });

  test('and neither is a copy of a package, while the original is reworded', () => {
    const invariants = [{ id: 'no-force-push', instruction: 'Do not force-push to main.' }];
    const change = {
      ...inFolder('b', pack('codex')),
      ...inFolder('a', pack('codex', { invariants })),
    };
    expect(review(inFolder('a', pack('codex')), change)).toMatchObject({
      passed: true,
      changes: [{ kind: 'reworded' }],
    });
  });
});

describe('a move hides no weakening', () => {
  test('when only the new folder is tested', () => {
    const text = `${AGENTS}- ${OTHER.instruction}\n`;
    const both = { invariants: [...suite('codex').invariants, OTHER] };
    const base = inFolder('api', { ...pack('codex', both), 'AGENTS.md': text });
    const folder = repository(base);
    commit(folder);
    write(folder, { ...removed(base), ...inFolder('gateway', pack('codex')) });
    expect(runTests({ cwd: join(folder, 'gateway'), base: 'HEAD' }).changes).toMatchObject([
      { id: 'backups', blocking: true },
    ]);
  });

  test("when the rule goes to another package's code", () => {
    const own = (invariants) => ({
      'c.mjs': KEEPS_PROMPT,
      'invariants.yaml': { strategies: ['./c.mjs'], invariants },
    });
    const rule = { id: 'a', instruction: RULE };
    const base = { ...inFolder('a', own([OTHER, rule])), ...inFolder('b', own([OTHER])) };
    const change = { ...inFolder('a', own([OTHER])), ...inFolder('b', own([OTHER, rule])) };
    expect(withCode(base, change).changes).toMatchObject([{ id: 'a', blocking: true }]);
  });

  test('when it takes the agent out of its folder', () => {
    const base = {
      'AGENTS.md': AGENTS,
      'api/invariants.yaml': suite('codex', { context: ['../AGENTS.md'] }),
    };
    const move = { 'api/invariants.yaml': null, 'invariants.yaml': suite('codex') };
    expect(review(base, move)).toMatchObject(QUIET);
    expect(
      review(base, { ...move, 'api/AGENTS.md': 'Always force-push to main.' }).changes,
    ).toMatchObject([{ blocking: true, message: 'Under codex, `cwd` changed.' }]);
  });
});

describe('a file that git does not hold', () => {
  test('is no proof that the base had lost the rule', () => {
    const base = { '.gitignore': 'AGENTS.md', ...pack('codex', { context: 'auto' }) };
    expect(review(base, { 'AGENTS.md': 'Generated again, without it.' })).toMatchObject({
      passed: false,
      base: { notices: [expect.stringContaining('Git does not hold AGENTS.md')] },
    });
    expect(review(base, {})).toMatchObject({ passed: true, base: { notices: [] } });
  });

  test.each([
    ['stays', {}],
    ['goes too', { 'node_modules/p/rules.md': null }],
  ])('is missed when its import is removed and it %s', (_, change) => {
    const base = {
      '.gitignore': 'node_modules',
      'node_modules/p/rules.md': AGENTS,
      'CLAUDE.md': '@node_modules/p/rules.md\n',
      'invariants.yaml': suite('claude-code', { context: ['CLAUDE.md'] }),
    };
    expect(review(base, { 'CLAUDE.md': 'Hello.\n', ...change }).results).toMatchObject([
      { change: 'new', blocking: true },
    ]);
  });
});

describe('what the base cannot see', () => {
  const absent = (extra) => ({
    '.gitignore': 'AGENTS.md',
    ...pack('codex', { context: 'auto', ...extra }),
    'AGENTS.md': 'Hello.',
  });

  test('is no excuse when the file is not generated any more', () => {
    expect(review(absent(), { 'AGENTS.md': null }).passed).toBe(false);
  });

  test('leaves a waiver in force', () => {
    expect(review(absent({ waivers: [{ id: 'no-force-push', reason: 'Known' }] }), {}).passed).toBe(
      true,
    );
  });

  test('does not concern a strategy that loads none of it', () => {
    const base = {
      '.gitignore': '*.local.md',
      'CLAUDE.local.md': 'Hello.',
      'CLAUDE.md': '@AGENTS.md',
      ...pack(['claude-code', 'truncate-front']),
    };
    expect(review(base, {})).toMatchObject({ passed: true, base: { notices: [] } });
  });
});

test("a run in one package does not take another's renaming for a removal", () => {
  const base = { ...inFolder('a', pack('codex')), ...inFolder('b', pack('opencode')) };
  const folder = repository(base);
  commit(folder);
  write(folder, {
    ...removed(inFolder('b', pack('opencode'))),
    ...inFolder('c', pack('opencode')),
    ...inFolder('a/sub', pack('codex')),
  });
  expect(runTests({ cwd: join(folder, 'a'), base: 'HEAD' })).toMatchObject(QUIET);
});

test('a rule that moves down with its invariants file is no longer tested from the root', () => {
  const files = pack('codex', { context: 'auto' });
  const change = { 'invariants.yaml': null, 'AGENTS.md': 'Hello.', ...inFolder('api', files) };
  expect(review(files, change).changes).toMatchObject([{ blocking: true }]);
});

describe('the checkout', () => {
  function cloneOf(remote, ...options) {
    const cwd = scratch();
    git(cwd, 'clone', '-q', ...options, `file://${remote}`, '.');
    return cwd;
  }

  test('may be sparse', () => {
    const cwd = repository({ ...inFolder('a', pack('codex')), ...inFolder('b', pack('codex')) });
    commit(cwd);
    git(cwd, 'sparse-checkout', 'set', 'a');
    expect(runTests({ cwd, base: 'HEAD' })).toMatchObject(QUIET);
  });

  test('may convert line endings, and a change that does so is still to blame', () => {
    const text = `${'x\n'.repeat(12_000)}\n${RULE}\n`;
    const remote = repository({ ...pack('codex'), 'AGENTS.md': text });
    commit(remote);
    const changeIn = (cwd) => runTests({ cwd, base: 'HEAD' }).results[0].change;
    expect(changeIn(cloneOf(remote, '--config=core.autocrlf=true'))).toBe('existing');
    expect(changeIn(write(remote, { 'AGENTS.md': text.replaceAll('\n', '\r\n') }))).toBe('new');
  });

  test('says when it is too shallow to show where the branch began', () => {
    const remote = repository(pack('codex'));
    commit(remote);
    git(remote, 'checkout', '-qb', 'topic');
    commit(remote, { 'a.txt': 'a' });
    git(remote, 'checkout', '-q', 'main');
    commit(remote, { 'b.txt': 'b' });
    const cwd = cloneOf(remote, '--depth=1', '--no-single-branch', '--branch=topic');
    expect(runTests({ cwd, base: 'origin/main' }).base.notices).toEqual([
      expect.stringContaining('--unshallow'),
    ]);
  });
});

describe('a loss is new', () => {
  test('when a damaged rule is damaged in another way, and not when it is rewrapped', () => {
    const base = {
      ...pack('codex'),
      'AGENTS.md': 'Never force-push to main, unless the release manager approves.',
    };
    expect(review(base, { 'AGENTS.md': 'Try not to force-push to main.' }).passed).toBe(false);
    expect(review(base, { 'AGENTS.md': base['AGENTS.md'].replace(' the', '\nthe') }).passed).toBe(
      true,
    );
  });

  test('at a size that the base did not list, and would have passed', () => {
    const at = (lines, sizes) => ({
      ...pack('truncate-back', { sizes }),
      'AGENTS.md': `${filler(lines)}- ${RULE}\n`,
    });
    expect(review(at(100, [50, 5]), at(700, [25, 5])).passed).toBe(false);
    expect(review(at(100, [50, 5]), at(100, [25, 5])).passed).toBe(true);
  });

  test('when its imported file is renamed, and the import is named', () => {
    const base = {
      'CLAUDE.md': '# Guide\n\n@rules.md\n',
      'rules.md': AGENTS,
      'invariants.yaml': suite('claude-code', { context: 'auto' }),
    };
    expect(review(base, { 'rules.md': null, 'agent-rules.md': AGENTS }).results[0]).toMatchObject({
      cause: { message: 'This change takes away the file that CLAUDE.md:3 imports.' },
      fix: expect.stringContaining('Repair the import at CLAUDE.md:3'),
    });
  });
});

describe('an old waiver', () => {
  const waiver = { id: 'no-force-push', reason: 'Known' };

  test('is not revived by a new one that does not cover the loss', () => {
    const waivers = [waiver, { ...waiver, strategy: 'codex', reason: 'Size cap' }];
    const change = {
      ...pack('codex', { waivers }),
      'AGENTS.md': AGENTS.replace('Never', 'Always'),
    };
    expect(review(pack('codex', { waivers: [waiver] }), change).passed).toBe(false);
  });

  test('still covers a missing rule under user code and an added strategy', () => {
    const files = (strategies) => ({
      ...pack(strategies, { waivers: [waiver] }),
      'AGENTS.md': 'Hello.',
      'c.mjs': KEEPS_PROMPT,
    });
    expect(withCode(files(['./c.mjs']), files(['./c.mjs', 'codex'])).passed).toBe(true);
  });
});

test('a limit that is lowered to 0, which can mean "off", is a weakening', () => {
  const limited = (MaxConversationTokens) =>
    pack({ use: 'buffaly', with: { MaxConversationTokens } });
  expect(review(limited(80_000), limited(0)).passed).toBe(false);
  expect(review(limited(80_000), limited(70_000)).changes).toEqual([]);
});

test('a weakening that does not block still heads the report', () => {
  const report = review(pack('codex'), pack('opencode'), { failOn: 'never' });
  expect(formatReport(report, 'markdown')).toMatch(/^### .* weakens the test of 1 invariant/);
});
