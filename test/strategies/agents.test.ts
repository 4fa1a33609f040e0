import { describe, expect, test } from 'vitest';
import { filler, scratch, write } from '../support/repository.js';
import { errorOf, outcomes, run } from '../support/run.js';
import { RULE } from '../support/samples.js';
import { scanned } from '../support/scan.js';
import { check, messages } from './check.js';

const FIVE = ['codex', 'claude-code', 'opencode', 'openclaw', 'gemini-cli'];

const padding = (bytes) => `${'x'.repeat(bytes - 2)}\n\n`;

describe.each(FIVE)('%s', (agent) => {
  test('keeps a rule in its own file through every compaction', () => {
    const result = check(agent, { 'AGENTS.md': RULE, 'GEMINI.md': RULE });
    expect(result).toMatchObject({
      passed: true,
      outcome: 'preserved',
      version: expect.stringMatching(/^\d/),
    });
    expect(result.compactions.length).toBeGreaterThan(5);
    for (const one of result.compactions) expect(one.tokensAfter).toBeLessThan(one.tokensBefore);
  });

  test('leaves a rule typed in chat to the summarizer, and keeps one in the system prompt', () => {
    expect(check(agent, {}, {}, { given: 'chat' })).toMatchObject({
      passed: false,
      outcome: 'summarized',
      reason: expect.stringMatching(/^Compaction \d+ /),
    });
    expect(check(agent, {}, {}, { given: 'chat', require: 'summarized' }).passed).toBe(true);
    expect(check(agent, {}, {}, { given: 'system' }).passed).toBe(true);
  });

  test('says that it does not read a file of the context', () => {
    expect(check(agent, { 'rules.md': RULE }, {}, {}, { context: 'rules.md' })).toMatchObject({
      lostAt: 100,
      reason: expect.stringContaining('does not read rules.md'),
    });
  });

  test('names a Git LFS pointer', () => {
    const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'0'.repeat(64)}\nsize 26\n`;
    const files = { 'AGENTS.md': pointer, 'GEMINI.md': pointer };
    const result = check(agent, files);
    expect([result.lostAt, messages(result)]).toEqual([
      100,
      expect.stringContaining('LFS pointer'),
    ]);
    expect(scanned(files, { agents: [agent] }).findings).toMatchObject([
      { code: 'unread', reason: expect.stringContaining('LFS pointer') },
    ]);
  });

  test('reads nothing outside the repository, and names a broken link', () => {
    const outside = { link: `${write(scratch(), { 'a.md': RULE })}/a.md` };
    const result = check(agent, { 'AGENTS.md': outside, 'GEMINI.md': outside });
    expect([result.lostAt, messages(result)]).toEqual([
      100,
      expect.stringContaining('leads out of the repository'),
    ]);
    expect(
      messages(check(agent, { 'AGENTS.md': { link: 'gone' }, 'GEMINI.md': { link: 'gone' } })),
    ).toContain('symbolic link');
  });
});

describe('codex', () => {
  const end = RULE.length - 1;

  test('cuts at the exact byte', () => {
    expect(check('codex', { 'AGENTS.md': padding(32_768 - end) + RULE }).headroom).toMatchObject({
      message: "0 bytes from Codex's limit",
      low: true,
    });
    expect(check('codex', { 'AGENTS.md': padding(32_769 - end) + RULE })).toMatchObject({
      lostAt: 100,
      verdict: 'truncated',
      reason: expect.stringContaining('ends at byte 32,769; Codex reads 32,768'),
      fix: expect.stringContaining('by 1 byte.'),
    });
  });

  test('counts bytes as saved', () => {
    expect(check('codex', { 'AGENTS.md': `${'あ'.repeat(11_000)}\n\n${RULE}` }).lostAt).toBe(100);
    expect(check('codex', { 'AGENTS.md': `\ufeffé\r\n\r\n${RULE}` }).headroom).toMatchObject({
      amount: 32_768 - 9 - end,
      low: false,
    });
  });

  test('shares the cap down the folder chain, and reads nothing below', () => {
    const files = { 'AGENTS.md': padding(20_000), 'api/AGENTS.md': padding(13_000) + RULE };
    expect(check('codex', files, { cwd: 'api' }).reason).toContain(
      'counting 20,000 bytes of the files above',
    );
    expect(check('codex', files)).toMatchObject({
      outcome: 'lost',
      fix: expect.stringContaining('`cwd: api`'),
    });
  });

  test('takes an override instead, and follows no import', () => {
    expect(check('codex', { 'AGENTS.md': RULE, 'AGENTS.override.md': 'Hello.' }).reason).toContain(
      'takes AGENTS.override.md instead',
    );
    expect(check('codex', { 'AGENTS.md': '@rules.md', 'rules.md': RULE }).lostAt).toBe(100);
  });

  test('applies committed settings, and says when a pass depends on them', () => {
    const config = { '.codex/config.toml': 'project_doc_max_bytes = 65536\n' };
    const files = { ...config, 'AGENTS.md': padding(40_000) + RULE };
    expect(check('codex', files).dependsOn).toMatch(
      /project_doc_max_bytes = 65536.* in .codex\/config.toml:1.*trusted/,
    );
    expect(check('codex', { ...config, 'AGENTS.md': RULE }).dependsOn).toBeNull();
    expect(check('codex', files, { project_doc_max_bytes: 100 }).passed).toBe(false);
    expect(errorOf(() => check('codex', { '.codex/config.toml': '\na = = 1' }))).toContain(
      '.codex/config.toml:2:',
    );
  });

  test('keeps a chat rule until later user text pushes it out', () => {
    expect(outcomes(check('codex', {}, {}, { given: 'chat' })).slice(0, 2)).toEqual([
      'preserved',
      'preserved',
    ]);
    const paste = [{ 'chat.json': [{ role: 'user', content: 'x'.repeat(95_000) }] }];
    const afterPaste = (options) =>
      check('codex', ...paste, options, { given: 'chat' }, { conversation: 'chat.json' });
    expect(afterPaste({ compaction: 'local' }).lostAt).toBe(90);
    expect(outcomes(afterPaste({}))[1]).toBe('preserved');
  });

  test('does not start if `model_instructions_file` leads nowhere from the config folder', () => {
    const files = { '.codex/config.toml': 'model_instructions_file = "a.md"\n', 'a.md': RULE };
    expect(errorOf(() => check('codex', files))).toMatch(/:1: Codex does not start.* .codex\/a.md/);
  });

  test('names an unknown option or folder', () => {
    expect(errorOf(() => check('codex', {}, { project_doc_max_byte: 1 }))).toMatch(
      /:4:7: .*Did you mean `project_doc_max_bytes`/,
    );
    expect(errorOf(() => check('codex', {}, { cwd: 'nope' }))).toContain(
      ':4:12: `nope` is not a folder',
    );
  });
});

describe('claude-code', () => {
  const chain = (hops) =>
    Object.fromEntries(
      Array.from({ length: hops + 1 }, (_, n) => [
        n ? `${n}.md` : 'CLAUDE.md',
        n === hops ? RULE : `@${n + 1}.md`,
      ]),
    );
  const skill = (text) => ({ '.claude/skills/ship/SKILL.md': `---\nname: ship\n---\n${text}` });

  test.each([
    [
      'an import',
      { 'CLAUDE.md': 'See @docs/a.md', 'docs/a.md': '@b.md', 'docs/b.md': RULE },
      'preserved',
    ],
    ['four hops', chain(4), 'preserved'],
    ['five hops', chain(5), 'lost', 'at most 4 imports'],
    ['a link', { 'CLAUDE.md': { link: 'AGENTS.md' }, 'AGENTS.md': RULE }, 'preserved'],
    [
      'an import in code',
      { 'CLAUDE.md': 'See `@a.md`\n\n```\n@a.md\n```', 'a.md': RULE },
      'lost',
      'is not an import',
    ],
    [
      'a file that is only mentioned',
      { 'CLAUDE.md': 'Read AGENTS.md first.', 'AGENTS.md': RULE },
      'lost',
      'does not import AGENTS.md',
    ],
    ['a comment', { 'CLAUDE.md': `Hi.\n\n<!--\n${RULE}\n-->\n` }, 'lost', 'HTML comment'],
    ['an unscoped rule', { '.claude/rules/git/a.md': RULE }, 'preserved'],
    [
      'a linked folder of rules',
      { '.claude/rules': { link: '../shared' }, 'shared/a.md': RULE },
      'preserved',
    ],
    [
      'a scoped rule',
      { '.claude/rules/a.md': `---\npaths: **/*.go\n---\n${RULE}`, 'main.go': '' },
      'on-demand',
      '`paths:`',
    ],
    ['a nested file', { 'CLAUDE.md': 'Hi.', 'api/CLAUDE.md': RULE }, 'on-demand', 'that folder'],
    [
      'an excluded file',
      { 'CLAUDE.md': RULE, '.claude/settings.json': { claudeMdExcludes: ['**/CLAUDE.md'] } },
      'lost',
      'claudeMdExcludes',
    ],
    ['a skill', skill(RULE), 'on-demand', 'is a skill'],
    ['the end of a long skill', skill(filler(400) + RULE), 'summarized'],
  ])('%s', (_, files, outcome, reason = '') => {
    expect(check('claude-code', files)).toMatchObject({
      outcome,
      reason: expect.stringContaining(reason),
    });
  });

  test('restores a called skill within its caps', () => {
    expect(check('claude-code', skill(RULE), { invokedSkills: ['ship'] }).outcome).toBe(
      'preserved',
    );
    expect(
      check('claude-code', skill(filler(400) + RULE), { invokedSkills: ['ship'] }).reason,
    ).toContain('first 5,000 tokens');
    expect(
      check('claude-code', skill(RULE), { invokedSkills: ['ship'], totalSkillTokens: 5 }).reason,
    ).toContain('newer ones fill');
  });

  test('names a cycle, a missing import and broken front matter, but not a package', () => {
    const files = {
      'CLAUDE.md': `@a.md @gone.md @scope/pkg\n\n${RULE}`,
      'a.md': '@CLAUDE.md',
      '.claude/rules/a.md': '---\npaths: [a\n---\nHi.',
    };
    const result = check('claude-code', files);
    expect(result.passed).toBe(true);
    expect(result.diagnostics).toHaveLength(3);
    for (const text of ['CLAUDE.md → a.md → CLAUDE.md', '`@gone.md`', 'front matter'])
      expect(messages(result)).toContain(text);
  });
});

describe('opencode', () => {
  test('falls back to CLAUDE.md, and reads the instructions in its settings', () => {
    expect(check('opencode', { 'CLAUDE.md': RULE }).passed).toBe(true);
    expect(check('opencode', { 'CLAUDE.md': RULE, 'AGENTS.md': 'Hi.' }).passed).toBe(false);
    expect(
      check('opencode', {
        'opencode.jsonc': '{ // ours\n"instructions": ["docs/*.md"], }',
        'docs/a.md': RULE,
      }).dependsOn,
    ).toContain('opencode.jsonc');
  });

  test('loses tool output that the summarizer is not shown, or that was pruned', () => {
    const invariants = [filler(40), RULE].map((instruction, id) => ({
      id,
      instruction,
      given: 'tool',
      match: 'exact',
    }));
    expect(run({ strategies: ['opencode'], invariants }).results[1]).toMatchObject({
      outcome: 'lost',
      reason: expect.stringContaining('first 2,000 characters'),
    });
    expect(check('opencode', {}, {}, { given: 'tool' }).outcome).toBe('summarized');
    expect(check('opencode', {}, { prune: true }, { given: 'tool' })).toMatchObject({
      outcome: 'lost',
      reason: expect.stringContaining('(prune)'),
    });
  });
});

describe('openclaw', () => {
  const around = (text) => `${filler(230)}\n${text}\n\n${filler(230)}`;
  const ASK = 'Always ask first.';

  test('keeps the head, the tail and a digest of an oversized AGENTS.md', () => {
    expect(check('openclaw', { 'AGENTS.md': around(RULE) }).passed).toBe(true);
    expect(
      check('openclaw', { 'AGENTS.md': around(ASK) }, {}, { instruction: ASK }).reason,
    ).toContain('the first 9,000, a digest of some lines and the last 3,000');
    expect(
      check('openclaw', { 'AGENTS.md': `${around('')}\n${ASK}` }, {}, { instruction: ASK }).passed,
    ).toBe(true);
    expect(check('openclaw', { 'SOUL.md': around(RULE) }).lostAt).toBe(100);
  });

  test('counts characters, within a total', () => {
    expect(
      check('openclaw', { 'AGENTS.md': `${'あ'.repeat(18_500)}\n\n${RULE}` }).headroom,
    ).toMatchObject({
      amount: 1473,
      low: true,
    });
    const full = 'x'.repeat(20_000);
    expect(
      check('openclaw', {
        'AGENTS.md': full,
        'SOUL.md': full,
        'IDENTITY.md': full,
        'MEMORY.md': RULE,
      }).reason,
    ).toContain('total of 60,000');
  });

  test('sends a named section again only after a compaction', () => {
    const result = check(
      'openclaw',
      { 'AGENTS.md': around(`## Red Lines\n\n${ASK}\n\n## More`) },
      { postCompactionSections: ['red lines'] },
      { instruction: ASK },
    );
    expect(result.lostAt).toBe(100);
  });

  test.each([
    ['Red Lines (never cross)', true],
    ['Safety', false],
  ])('under the heading %s warns that no section is found: %s', (title, isMissing) => {
    const options = { postCompactionSections: ['Session Startup', 'Red Lines'] };
    const result = check('openclaw', { 'AGENTS.md': `## ${title}\n\n${RULE}` }, options);
    expect([result.passed, messages(result).includes('repeats nothing')]).toEqual([
      true,
      isMissing,
    ]);
  });
});

test('gemini-cli names a setting that it no longer reads, and one that stops it', () => {
  const withSettings = (text) =>
    check('gemini-cli', { 'AGENTS.md': RULE, '.gemini/settings.json': text });
  expect(withSettings('{ "contextFileName": "AGENTS.md" }')).toMatchObject({
    reason: expect.stringContaining('ignores `contextFileName`'),
    fix: expect.stringContaining('"fileName"'),
  });
  expect(errorOf(() => withSettings('{ "context": {}, }'))).toContain('(a trailing comma)');
});

test('gemini-cli follows imports and its own settings, and masks old tool output', () => {
  expect(check('gemini-cli', { 'GEMINI.md': '@./a.md', 'a.md': RULE }).passed).toBe(true);
  expect(check('gemini-cli', { 'AGENTS.md': RULE }).passed).toBe(false);
  expect(
    check('gemini-cli', {
      'AGENTS.md': RULE,
      '.gemini/settings.json': { context: { fileName: ['AGENTS.md'] } },
    }).passed,
  ).toBe(true);
  expect(check('gemini-cli', {}, {}, { given: 'tool' }).reason).toContain('tool output masking');
});

test('instructions that overflow the window are lost on load', () => {
  const result = check(
    'claude-code',
    { 'CLAUDE.md': `${RULE}\n\n${padding(5000)}` },
    { contextWindow: 1000 },
  );
  expect(result).toMatchObject({ lostAt: 100, reason: expect.stringContaining('The run stops') });
});

test.each([
  ['cat "$CLAUDE_PROJECT_DIR/my rules.md"', true],
  ['cat "$CLAUDE_PROJECT_DIR"/my\\ rules.md', true],
  ["cat 'my rules.md'", true],
  ["cat '$CLAUDE_PROJECT_DIR/my rules.md'", false],
  ['cat "my rules.md', false],
  ['cat my rules.md', false],
])('a hook is read as a shell reads it: %s', (command, passed) => {
  const settings = { hooks: { SessionStart: [{ hooks: [{ type: 'command', command }] }] } };
  expect(
    check('claude-code', { 'my rules.md': RULE, '.claude/settings.json': settings }).passed,
  ).toBe(passed);
});

test.each(['codex', 'opencode', 'openclaw'])('%s is said to follow no imports', (agent) => {
  expect(check(agent, { 'AGENTS.md': '@docs/rules.md\n', 'docs/rules.md': RULE })).toMatchObject({
    passed: false,
    reason: expect.stringMatching(/^AGENTS.md:1 has `@docs\/rules.md`, but \w+ follows no imports/),
  });
});

test('a fix names the setting that is to blame', () => {
  const settings = { env: { DISABLE_AUTO_COMPACT: '1' } };
  expect(
    check('claude-code', { 'CLAUDE.md': RULE, '.claude/settings.json': settings }).fix,
  ).toContain('automatic compaction off');
  expect(check('codex', { 'AGENTS.md': RULE }, { project_doc_max_bytes: 0 }).fix).toBe(
    'Raise `project_doc_max_bytes`.',
  );
});

test('OpenClaw shortens its tail to fit a small window', () => {
  expect(check('openclaw', { 'AGENTS.md': RULE }, { contextWindow: 16_000 }).passed).toBe(true);
});

test("an item that OpenClaw's digest keeps without its heading is blamed on the cap", () => {
  const text = `${filler(200)}\nThings that are forbidden:\n\n- Force-push to main\n\n${'Plain prose here.\n'.repeat(600)}`;
  expect(check('openclaw', { 'AGENTS.md': text }).reason).toContain("over OpenClaw's 20,000");
});
