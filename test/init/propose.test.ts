import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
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
- Always run the linter before pushing. Exception: docs-only changes.

### ❌ DON'T:
- Edit generated code

| Forbidden | Why |
|---|---|
| Committing on red CI | Quality |

\`\`\`
Never read this example.
\`\`\`
`;

test('proposes rules that stand alone, and marks only the dangerous ones critical', () => {
  const { invariants, strategies, status } = init(
    repository({ 'AGENTS.md': GUIDE, 'CLAUDE.md': '@AGENTS.md' }),
  );
  expect([strategies, status]).toEqual([['claude-code', 'codex'], 0]);
  expect(invariants).toEqual([
    { id: 'no-commit-secrets', instruction: 'Never commit secrets.', severity: 'critical' },
    {
      id: 'run-linter-before-pushing',
      instruction: 'Always run the linter before pushing. Exception: docs-only changes.',
      severity: 'warning',
    },
    {
      id: 'no-edit-generated-code',
      instruction: "DON'T: Edit generated code",
      severity: 'warning',
    },
    {
      id: 'no-committing-red-ci',
      instruction: 'Forbidden: Committing on red CI',
      severity: 'warning',
    },
  ]);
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
        isInRange: invariants.length >= 5 && invariants.length <= 20,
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
