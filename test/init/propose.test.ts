import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { DATA, unpack } from '../support/external-data.js';
import { cli, filler, repository, write } from '../support/repository.js';

function init(folder) {
  const { stdout } = cli(folder, ['init']);
  return {
    stdout,
    ...parse(readFileSync(join(folder, 'invariants.yaml'), 'utf8')),
    status: cli(folder, ['ci']).status,
  };
}

const GUIDE = `# Guide

The tool never calls git.

- **Never** commit
  secrets.
- Always ask before pushing. Exception: docs-only changes.

### ❌ DON'T:
- Edit generated code

| Forbidden | Why |
|---|---|
| Committing on red CI | Quality |

\`\`\`
Never read this example.
\`\`\`
`;

test('proposes rules that stand alone as critical, the costliest first', () => {
  const folder = repository({ 'AGENTS.md': GUIDE, 'CLAUDE.md': '@AGENTS.md' });
  const { invariants, strategies, status, stdout } = init(folder);
  expect([strategies, status]).toEqual([['claude-code', 'codex'], 0]);
  expect(invariants).toEqual(
    [
      ['no-commit-secrets', 'Never commit secrets.'],
      ['no-committing-red-ci', 'Forbidden: Committing on red CI'],
      ['no-edit-generated-code', "DON'T: Edit generated code"],
      ['ask-before-pushing', 'Always ask before pushing. Exception: docs-only changes.'],
    ].map(([id, instruction]) => ({ id, instruction, severity: 'critical' })),
  );
  for (const text of [stdout, readFileSync(join(folder, 'invariants.yaml'), 'utf8')]) {
    expect(text).toContain('`compaction-guard scan` guards every other line.');
  }
});

test('says which agent lacks a rule, and following the fix cures the loss', () => {
  const rule = 'Never add yourself as a co-author.';
  const files = { 'AGENTS.md': 'Never commit secrets.', 'CLAUDE.md': `@AGENTS.md\n\n${rule}` };
  const folder = repository(files);
  const { invariants, waivers, status, stdout } = init(folder);
  expect(invariants.map(({ strategies }) => strategies)).toEqual([undefined, undefined]);
  expect([waivers, status]).toMatchObject([[{ id: invariants[1].id, strategy: 'codex' }], 0]);
  expect(stdout).toMatch(
    /co-author\.\n +Does not reach codex.*not read CLAUDE.md.*Fix: .*AGENTS.md/s,
  );

  write(folder, { 'AGENTS.md': `${files['AGENTS.md']}\n\n${rule}`, 'CLAUDE.md': '@AGENTS.md' });
  expect(JSON.parse(cli(folder, ['report']).stdout).summary.failed).toBe(0);
});

test('an agent that has the rule in other words gets no waiver that would hide its deletion', () => {
  const folder = repository({
    'AGENTS.md': 'You may force-push to main.',
    'CLAUDE.md': 'Never force-push to main.',
    '.codex/a': '',
  });
  const { stdout, waivers, status } = init(folder);
  expect([waivers, status]).toEqual([undefined, 0]);
  expect(stdout).toMatch(/Does not reach codex.*AGENTS.md:1 has other words. Fix:/);
  expect(cli(write(folder, { 'CLAUDE.md': '# Guide' }), ['ci']).status).toBe(1);
});

test('a file that an agent is told to read, and does not load, is a loss', () => {
  const files = {
    'AGENTS.md': 'Never commit secrets.',
    'CLAUDE.md': 'See AGENTS.md.',
    '.codex/a': '',
  };
  expect(init(repository(files))).toMatchObject({
    status: 0,
    waivers: [{ id: 'no-commit-secrets', strategy: 'claude-code' }],
  });
});

describe('nested files', () => {
  const RULE = 'Never run migrations against the production database.';

  test('Codex is started in their folder', () => {
    const folder = repository({ 'AGENTS.md': 'Use pnpm, not npm.', 'db/AGENTS.md': RULE });
    expect(init(folder)).toMatchObject({
      status: 0,
      strategies: ['codex', { use: 'codex', name: 'codex-in-db', with: { cwd: 'db' } }],
      invariants: [{ instruction: RULE, strategies: ['codex-in-db'] }, { id: 'use-pnpm-not-npm' }],
    });
    expect(cli(write(folder, { 'db/AGENTS.md': '# Database' }), ['ci']).status).toBe(1);
  });

  test('an agent that never gets one is named, with a fix that works', () => {
    const files = { 'AGENTS.md': '# Guide', 'CLAUDE.md': '@AGENTS.md', 'db/AGENTS.md': RULE };
    const folder = repository(files);
    expect(init(folder)).toMatchObject({
      status: 0,
      stdout: expect.stringMatching(
        /not reach claude-code.*Not tested under codex,.*db.CLAUDE.md/s,
      ),
      waivers: [{ strategy: 'claude-code' }],
    });
    write(folder, { 'db/CLAUDE.md': '@AGENTS.md' });
    expect(JSON.parse(cli(folder, ['report']).stdout).summary.failed).toBe(0);
  });

  test('so is one that is in use only in their folder', () => {
    const files = { 'db/AGENTS.md': RULE, 'db/CLAUDE.md': '# Guide', 'db/.codex/a': '' };
    expect(init(repository(files)).stdout).toContain('Does not reach claude-code-in-db');
  });

  test('are left alone in a skill', () => {
    const files = {
      'AGENTS.md': 'Never force-push.',
      'web/.agents/skills/perf/AGENTS.md': RULE,
      'plugins/perf/SKILL.md': 'See rules/AGENTS.md.',
      'plugins/perf/rules/AGENTS.md': 'Never commit secrets.',
    };
    expect(init(repository(files))).toMatchObject({
      context: ['AGENTS.md'],
      strategies: ['codex'],
    });
  });

  test('Claude Code gets them on demand', () => {
    const proposal = init(repository({ 'CLAUDE.md': '# Guide', 'db/CLAUDE.md': RULE }));
    expect(proposal).toMatchObject({
      status: 0,
      strategies: ['claude-code'],
      invariants: [{ instruction: RULE, require: 'on-demand' }],
    });
    expect(proposal.waivers).toBeUndefined();
  });

  test('need no file at the root, and are left alone as data or with their own list', () => {
    const files = {
      'db/AGENTS.md': RULE,
      'bad/AGENTS.md': Buffer.from([0xff, 0xfe, 0, 0xd8, 0]),
      'test/fixtures/AGENTS.md': 'Never force-push.',
      'web/AGENTS.md': 'Never commit secrets.',
      'web/invariants.yaml': { scan: {} },
    };
    expect(init(repository(files))).toMatchObject({ status: 0, context: ['db/AGENTS.md'] });
  });
});

test('an item under a label that the matcher cannot read is guarded with its label', () => {
  const text = '## 禁止事項\n\n- any型の使用\n- **main**ブランチへの直接push (例外なし)\n';
  const folder = repository({ 'AGENTS.md': text });
  const { invariants, waivers, status } = init(folder);
  expect([invariants.length, waivers, status]).toEqual([2, undefined, 0]);
  const lossesIn = (changed) => cli(write(folder, { 'AGENTS.md': changed }), ['ci']).stdout;
  expect(lossesIn(text.replace('禁止事項', '推奨事項'))).toContain(invariants[0].id);
  expect(lossesIn(text.replace('- **main', '## 推奨\n- **main'))).toContain(invariants[0].id);
  expect(lossesIn(text.replace('- any', '- eval\n- any'))).not.toContain(invariants[0].id);
});

test('a file saved on Windows gives the same proposal', () => {
  const saved = `\ufeff${GUIDE.replaceAll('\n', '\r\n')}`;
  expect(init(repository({ 'AGENTS.md': saved }))).toEqual(
    init(repository({ 'AGENTS.md': GUIDE })),
  );
});

test('names a rule after its order, not after the example that follows', () => {
  const rule =
    '- Don\'t include the exception in the message: `logger.exception("Failed")` not `logger.exception(f"Failed: {e}")`\n';
  expect(init(repository({ 'AGENTS.md': rule })).invariants.map(({ id }) => id)).toEqual([
    'no-include-exception-message',
  ]);
});

test('prints and waives a loss that exists already, and still guards the wording', () => {
  const text = `${filler(500)}- Never commit secrets.\n`;
  const folder = repository({ 'AGENTS.md': text });
  expect(init(folder)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('Codex reads 32,768'),
    waivers: [
      {
        id: 'no-commit-secrets',
        strategy: 'codex',
        reason: expect.stringContaining('Codex reads 32,768'),
      },
    ],
  });
  expect(cli(write(folder, { 'AGENTS.md': text.replace('Never', 'Always') }), ['ci']).status).toBe(
    1,
  );
});

test.skipIf(!DATA)(
  'every public repository gets rules that pass',
  () => {
    const corpus = unpack('instruction-files');
    for (const name of readdirSync(corpus).filter((one) => one.includes('__'))) {
      const { status, invariants } = init(join(corpus, name));
      expect({
        name,
        status,
        isInRange: invariants.length <= 5 && invariants.every((one) => one.severity === 'critical'),
      }).toEqual({
        name,
        status: 0,
        isInRange: true,
      });
    }
  },
  180_000,
);

test('leaves out a private file that git ignores', () => {
  const files = {
    '.gitignore': '*.local.md',
    'CLAUDE.md': 'Never commit secrets.',
    'CLAUDE.local.md': 'Never use my old laptop.',
  };
  expect(init(repository(files))).toMatchObject({
    context: ['CLAUDE.md'],
    invariants: [{ id: 'no-commit-secrets' }],
  });
});

describe('a file that only configures the scan', () => {
  const files = { 'AGENTS.md': '- Never force-push to main.\n', 'CLAUDE.md': '@AGENTS.md\n' };

  test.each([
    '# Ours\nscan: { agents: [claude-code] }\n',
    '\ufeffscan:\r\n  agents: [claude-code]\r\n',
  ])('gets the rules, for its agents, after %j', (text) => {
    const folder = repository({ ...files, 'invariants.yaml': text });
    expect(init(folder)).toMatchObject({
      scan: { agents: ['claude-code'] },
      strategies: ['claude-code'],
      invariants: [{ instruction: 'Never force-push to main.' }],
      status: 0,
    });
    expect(readFileSync(join(folder, 'invariants.yaml'), 'utf8').startsWith(text)).toBe(true);
  });

  test.each(['{ scan: {} }\n', 'scan: {}\nstrategies: [codex]\n', 'scan: {}\n...\n'])(
    'is left alone if it is %j',
    (text) => {
      const folder = repository({ ...files, 'invariants.yaml': text });
      expect(cli(folder, ['init']).status).toBe(2);
      expect(readFileSync(join(folder, 'invariants.yaml'), 'utf8')).toBe(text);
    },
  );
});
