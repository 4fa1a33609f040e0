// test/conformance checks which rules arrive. These tests check what the report says about it.
import { describe, expect, test } from 'vitest';
import { withHooks } from '../../src/agents/claude-code/pin-hooks.js';
import { filler } from '../support/repository.js';
import { errorOf } from '../support/run.js';
import { RULE } from '../support/samples.js';
import { digestOf, scanned, scannedChange } from '../support/scan.js';
import { check, messages } from './check.js';

const SETTINGS = '.claude/settings.json';

const claude = (files, ...rest) => check('claude-code', files, ...rest);
const lostBecause = (reason) => ({ lostAt: 100, reason: expect.stringContaining(reason) });

describe('settings that keep a file from loading', () => {
  const files = { 'CLAUDE.md': '@docs/git.md\n', 'docs/git.md': RULE };
  const denying = (rule) => ({ [SETTINGS]: { permissions: { deny: [rule] } } });

  test('a Read denial is named with its place', () => {
    expect(claude({ ...files, ...denying('Read(docs/**)') })).toMatchObject(
      lostBecause('`Read(docs/**)` under `permissions.deny` at .claude/settings.json:3'),
    );
  });

  test('a new Read denial blocks the scan, and is its cause', () => {
    const report = scannedChange(files, denying('Read(docs/**)'));
    expect(digestOf(report)).toEqual(['unread docs/git.md:1 new blocks']);
    expect(report.findings[0].cause.location.file).toBe(SETTINGS);
  });

  test('a denied file that another agent still loads blocks too', () => {
    const shared = { 'CLAUDE.md': '@AGENTS.md\n', 'AGENTS.md': RULE };
    expect(scannedChange(shared, denying('Read(AGENTS.md)')).findings).toMatchObject([
      {
        code: 'unread',
        blocking: true,
        agents: ['claude-code'],
        fix: expect.stringContaining('Narrow that rule'),
      },
    ]);
  });

  test('a denial of something else is no setting that a pass depends on', () => {
    expect(claude({ ...files, ...denying('Read(.env)') })).toMatchObject({
      passed: true,
      dependsOn: null,
    });
  });

  test('the instructions of a folder that is closed altogether are no finding', () => {
    const vendored = { 'CLAUDE.md': 'Hello.', 'vendor/CLAUDE.md': RULE };
    expect(digestOf(scanned({ ...vendored, ...denying('Read(vendor/**)') }))).toEqual([]);
  });

  test('the variable that switches all files off is named', () => {
    const env = { CLAUDE_CODE_DISABLE_CLAUDE_MDS: '1' };
    expect(claude({ 'CLAUDE.md': RULE, [SETTINGS]: { env } })).toMatchObject(
      lostBecause('`CLAUDE_CODE_DISABLE_CLAUDE_MDS` under `env`'),
    );
  });
});

describe.each([
  ['{\n  // Ours.\n  "outputStyle": "terse"\n}', 'not valid JSON (a comment)'],
  ['{\n  "outputStyle": "terse",\n}', 'not valid JSON (a trailing comma)'],
  ['{ "outputStyle": "terse",\n  "model": 4 }', '`model` has no value that it accepts'],
])('the settings %j', (text, problem) => {
  const files = { [SETTINGS]: text, '.claude/output-styles/terse.md': RULE };

  test('deliver nothing, and the report says why', () => {
    const result = claude(files);
    expect(result.lostAt).toBe(100);
    expect(messages(result)).toContain(problem);
  });

  test('are unread in the scan', () => {
    const { findings } = scanned({ ...files, 'CLAUDE.md': 'Hello.' });
    expect(findings).toMatchObject([
      { code: 'unread', file: SETTINGS, fix: expect.stringContaining('line 2') },
    ]);
  });

  test('get no hook from pin', () => {
    expect(errorOf(() => withHooks(text, SETTINGS))).toMatch(/:2: No hook can be added/);
  });
});

describe('a SessionStart hook', () => {
  const printing = (text, fields, matcher = '') => {
    const hooks = [{ type: 'command', command: 'cat rules.md', ...fields }];
    return { 'rules.md': text, [SETTINGS]: { hooks: { SessionStart: [{ matcher, hooks }] } } };
  };

  test.each([
    [{ async: true }, 'hook with `async`'],
    [{ if: 'Bash(git *)' }, 'hook with `if`'],
    [{ type: undefined }, 'without a valid `type`'],
  ])('with %o is named as silent', (fields, reason) => {
    expect(claude(printing(RULE, fields))).toMatchObject(lostBecause(reason));
  });

  test('that prints too much is cut to a preview', () => {
    const files = printing(`${filler(150)}\n${RULE}\n`);
    expect(claude(files)).toMatchObject(lostBecause('only a preview of output over 10,000'));
    expect(scanned(files).findings).toMatchObject([{ code: 'cut', file: 'rules.md' }]);
  });

  test('that runs a script is named as not evaluated', () => {
    const files = printing(RULE, { command: 'sh restore.sh' });
    expect(claude(files, {}, {}, { context: 'rules.md' })).toMatchObject(
      lostBecause('`sh restore.sh` is not evaluated'),
    );
  });

  test('in PowerShell finds the project only through the placeholder', () => {
    const passesWith = (folder) =>
      claude(printing(RULE, { shell: 'powershell', command: `cat "${folder}/rules.md"` })).passed;
    expect([`\${CLAUDE_PROJECT_DIR}`, '$CLAUDE_PROJECT_DIR'].map(passesWith)).toEqual([
      true,
      false,
    ]);
  });

  test('from an earlier pin is not added again', () => {
    const commands = {
      SessionStart: 'cat "$CLAUDE_PROJECT_DIR/.claude/pinned-rules.md"',
      PostCompact: 'cd "$CLAUDE_PROJECT_DIR" && compaction-guard audit --hook',
    };
    const hooks = Object.entries(commands).map(([event, command]) => [
      event,
      [{ hooks: [{ type: 'command', command }] }],
    ]);
    const text = JSON.stringify({ hooks: Object.fromEntries(hooks) });
    expect(withHooks(text, SETTINGS)).toBe(text);
  });
});

describe('the window', () => {
  const triggerOf = (settings, options) =>
    claude({ 'CLAUDE.md': RULE, [SETTINGS]: settings }, options).compactions[0].trigger;

  test.each([
    [{}, {}, '367,000'],
    [{ autoCompactWindow: 'auto' }, {}, '367,000'],
    [{ autoCompactWindow: 200_000 }, {}, '167,000'],
    [{}, { contextWindow: 200_000 }, '200,000'],
    [{ autoCompactWindow: 200_000 }, { contextWindow: 200_000 }, '167,000'],
  ])('with the settings %o and the options %o is compacted at %s', (settings, options, tokens) => {
    expect(triggerOf(settings, options)).toBe(`${tokens} tokens reached`);
  });

  test('is never compacted with `autoCompactEnabled: false`', () => {
    expect(claude({ 'CLAUDE.md': RULE, [SETTINGS]: { autoCompactEnabled: false } })).toMatchObject({
      compactions: [],
      fix: expect.stringContaining('automatic compaction off'),
    });
  });
});

describe('a subagent', () => {
  test('that is built in for exploring gets no CLAUDE.md', () => {
    expect(claude({ 'CLAUDE.md': RULE }, { subagent: 'Explore' })).toMatchObject(
      lostBecause('Explore subagent starts without CLAUDE.md'),
    );
  });

  test('gets nothing that was typed in chat', () => {
    expect(claude({}, { subagent: 'general-purpose' }, { given: 'chat' })).toMatchObject(
      lostBecause('starts without the conversation'),
    );
  });

  test('that does not exist is an error', () => {
    expect(errorOf(() => claude({}, { subagent: 'explore' }))).toContain('Did you mean `Explore`');
  });
});

test('a CLAUDE.md that is a link is named as what hides a nested AGENTS.md', () => {
  const { findings } = scanned({
    'AGENTS.md': 'Be brief.\n',
    'CLAUDE.md': { link: 'AGENTS.md' },
    'api/AGENTS.md': RULE,
  });
  expect(findings).toMatchObject([
    { code: 'unshared', reason: expect.stringContaining('Because of CLAUDE.md, Claude Code') },
  ]);
});
