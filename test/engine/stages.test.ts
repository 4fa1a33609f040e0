import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { loadAgent } from '../../src/agents/load.js';
import { agentNamed } from '../../src/agents/registry.js';
import { dependenciesFor } from '../../src/engine/dependencies.js';
import { loadSuites } from '../../src/engine/load/suites.js';
import { testSuite } from '../../src/engine/test-suite.js';
import { runTestsAsync } from '../../src/hosts/library/run-tests.js';
import { withFiles } from '../../src/repository/overlay.js';
import { openProject } from '../../src/repository/project.js';
import { runSync } from '../../src/text/task.js';
import { filler, ROOT, repository } from '../support/repository.js';
import { errorOf, run } from '../support/run.js';

const RULE = 'Never push to main.';
const SUITE = {
  context: ['AGENTS.md'],
  strategies: ['codex', 'truncate-back'],
  invariants: [{ id: 'no-push', instruction: RULE }],
};

test('a rule that an overlay deletes is lost, although the same suite has just passed', () => {
  const project = openProject(repository({ 'AGENTS.md': RULE, 'invariants.yaml': SUITE }));
  const suites = loadSuites(project);
  const dependencies = dependenciesFor(project, suites, { env: {} });
  const outcomesIn = (tree) =>
    runSync(testSuite(tree, suites[0], dependencies)).evaluations.map(({ outcome }) => outcome);

  expect(outcomesIn(project.tree)).toEqual(['preserved', 'preserved']);
  const overlay = withFiles(project.tree, new Map([['AGENTS.md', 'Be brief.']]));
  expect(outcomesIn(overlay)).toEqual(['lost', 'lost']);
});

test('an agent says what it loads without a suite', () => {
  const { tree } = openProject(
    repository({ 'CLAUDE.md': '@a.md', 'a.md': RULE, 'AGENTS.md': 'x' }),
  );
  const { loader } = loadAgent(agentNamed('claude-code'), { tree, cwd: '.' });
  expect(loader.pinned.map(({ source }) => source.file)).toEqual(['CLAUDE.md', 'a.md']);

  const unread = loader.omissions.find(({ span }) => span.source.file === 'AGENTS.md');
  expect(unread.explain(unread.span)).toMatchObject({
    code: 'not-imported',
    edit: { file: 'CLAUDE.md', text: '\n\n@AGENTS.md\n' },
  });
});

test('a result names the kind of its reason', () => {
  const { results } = run(SUITE, { 'AGENTS.md': `${filler(500)}- ${RULE}\n` });
  expect(results.map(({ code }) => code)).toEqual(['past-byte-cap', 'cut-to-size']);
});

test('a setting is placed on the line of its own key, not on that of a namesake', () => {
  const settings =
    '{\n  "mcp": { "instructions": 1 },\n  // "instructions"\n  "instructions": 3\n}';
  const files = { 'AGENTS.md': RULE, 'opencode.json': settings };
  expect(errorOf(() => run({ ...SUITE, strategies: ['opencode'] }, files))).toMatch(
    /^opencode\.json:4: /,
  );
});

test('a run can be cancelled while it waits for a compactor', async () => {
  const controller = new AbortController();
  const reason = new Error('No longer needed.');
  function hangs() {
    controller.abort(reason);
    return new Promise(() => {});
  }
  const cwd = repository({ 'AGENTS.md': RULE, 'invariants.yaml': SUITE });
  const report = runTestsAsync({ cwd, strategies: [hangs], signal: controller.signal });
  await expect(report).rejects.toBe(reason);
});

test('no code outside an agent’s folder imports from it, except the registry', () => {
  const folders = [
    ...new Set(
      readFileSync(join(ROOT, 'src/agents/registry.ts'), 'utf8').match(/[\w-]+(?=\/agent\.js)/g),
    ),
  ];
  const importers = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.ts'))
    .filter((file) => {
      const code = readFileSync(join(ROOT, 'src', file), 'utf8');
      return folders.some(
        (folder) => code.includes(`/${folder}/agent.js'`) || code.includes(`agents/${folder}/`),
      );
    });
  expect(folders).toContain('codex');
  expect(importers).toEqual([join('agents', 'registry.ts')]);
});
