import { spawnSync } from 'node:child_process';
import { truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { stringify } from 'yaml';
import { claudeLog } from '../support/logs.js';
import { ROOT, repository } from '../support/repository.js';
import { run } from '../support/run.js';
import { GREEN, RULE, suite } from '../support/samples.js';

/** Under a cap on memory. The cap on time only turns a hang into a failure. */
function capped(cwd, ...args) {
  const command = ['--max-old-space-size=400', join(ROOT, 'dist/cli/index.js'), ...args];
  const { status, stderr } = spawnSync(process.execPath, command, {
    cwd,
    encoding: 'utf8',
    timeout: 45_000,
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  return { status, stderr };
}

const aliasBomb = Array.from(
  { length: 12 },
  (_, level) => `a${level}: &a${level} [${Array(9).fill(level ? `*a${level - 1}` : 'x')}]`,
).join('\n');
const imports = Object.fromEntries(
  Array.from({ length: 300 }, (_, hop) => [hop ? `${hop}.md` : 'CLAUDE.md', `@${hop + 1}.md`]),
);

test.each([
  ['a huge file', { 'AGENTS.md': 'x'.repeat(17 * 2 ** 20) }, 'limit of 16 MiB'],
  [
    'a huge invariants.yaml',
    { 'invariants.yaml': `invariants:\n${'  - 1\n'.repeat(1_000_000)}` },
    'limit of 2 MiB',
  ],
  [
    'too many invariants',
    {
      'invariants.yaml': {
        invariants: Array.from({ length: 10_001 }, (_, id) => ({ id, instruction: 'a' })),
      },
    },
    'at most 10000',
  ],
  [
    'deep nesting',
    { 'invariants.yaml': `invariants: ${'['.repeat(100_000)}` },
    'nested too deeply',
  ],
  ['an alias bomb', { 'invariants.yaml': aliasBomb }, 'too many aliases'],
  [
    'an import depth past the limit',
    { ...imports, 'invariants.yaml': suite({ use: 'claude-code', with: { maxImportHops: 300 } }) },
    'at most 100',
  ],
])('%s is refused', (_, files, message) => {
  expect(capped(repository({ ...GREEN, ...files }), 'test')).toEqual({
    status: 2,
    stderr: expect.stringContaining(message),
  });
});

test('a log line past the limit is refused', () => {
  const folder = repository({ 'log.jsonl': claudeLog(['Hi']) });
  truncateSync(join(folder, 'log.jsonl'), 200 * 2 ** 20);
  expect(capped(folder, 'audit', 'log.jsonl')).toEqual({
    status: 2,
    stderr: expect.stringContaining('log.jsonl:3: A record is over the limit of 128 MiB'),
  });
});

test.each([
  ' ',
  '\n',
  '*',
  '`',
  '> ',
  '- ',
  '|',
  '<!--',
  '@',
  'a',
  'a.',
  '-',
  ':',
  'never ',
  '[a](',
  '禁',
])('a long run of %j does not hang', (piece) => {
  const text = `${RULE}\n\n# x\n\nx${piece.repeat(200_000 / piece.length)}x\n`;
  const invariants = ['semantic', 'exact'].map((match) => ({
    id: match,
    instruction: RULE,
    match,
  }));
  const strategies = ['claude-code', 'gemini-cli', 'openclaw', 'token-budget'];
  const files = {
    'AGENTS.md': text,
    'GEMINI.md': text,
    'invariants.yaml': suite(strategies, {
      sizes: [90],
      invariants: [
        ...invariants,
        { id: 'regex', instruction: RULE, match: 'regex', pattern: 'force' },
      ],
    }),
  };
  expect(capped(repository(files), 'ci')).toEqual({ status: expect.toBeOneOf([0, 1]), stderr: '' });
});

test.each(['a', 'é', 'a-'])('one word of 9 MB of %j gives a result', (piece) => {
  const text = `${RULE}\n\n${piece.repeat(9_000_000 / Buffer.byteLength(piece))}`;
  const files = { 'AGENTS.md': text, 'invariants.yaml': suite(['codex'], { sizes: [100] }) };
  expect(capped(repository(files), 'ci')).toEqual({ status: 0, stderr: '' });
});

const TYPED = "Don't delete the café's data";
test.each([
  ['a BOM and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['letter case', (text) => text.replace('delete', 'DELETE')],
  ['decomposed accents', (text) => text.normalize('NFD')],
  ['no-break spaces', (text) => text.replace('delete the', 'delete\u00a0the')],
  ['curly quotes', (text) => text.replaceAll("'", '’')],
])('%s in any one file changes no result', (_, change) => {
  const files = {
    'invariants.yaml': stringify(
      suite(['codex', 'sliding-window'], {
        conversation: 'chat.json',
        sizes: [50],
        invariants: [{ id: 'a', instruction: TYPED }],
      }),
    ),
    'AGENTS.md': `# Guide\n\n- ${TYPED}.\n`,
    'chat.json': JSON.stringify(
      [
        { role: 'user', content: 'Hello. '.repeat(30) },
        { role: 'user', content: TYPED },
      ],
      null,
      2,
    ),
  };
  for (const [name, text] of Object.entries(files)) {
    const { results } = run('', { ...files, [name]: change(text) });
    expect(results.map(({ outcome, verdict }) => [outcome, verdict])).toEqual(
      Array(2).fill(['preserved', 'verbatim']),
    );
  }
});

test('a no-break space in the layout of invariants.yaml is named', () => {
  const folder = repository({
    'invariants.yaml': 'invariants:\n  - id: a\n    instruction:\u00a0Never push.\n',
  });
  expect(capped(folder, 'test').stderr).toContain('no-break space');
});
