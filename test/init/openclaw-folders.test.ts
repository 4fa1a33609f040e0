import { expect, test } from 'vitest';
import { cli, repository, write } from '../support/repository.js';

const RULE = '- Never run a migration against the production database.\n';
const STRAY = 'agents/main/agent/AGENTS.md';
const FILES = { [STRAY]: RULE, 'workspace/AGENTS.md': '- Keep answers short.\n' };
const resultsIn = (cwd) => JSON.parse(cli(cwd, ['report']).stdout).results;

test.each([
  '{"agents": {"defaults": {"workspace": "./workspace"}, "list": [{"id": "main", "agentDir": "./agents/main/agent"}]}}',
  "\ufeff// JSON5\r\n{ agents: { entries: { main: { workspace: '~/.openclaw/workspace/', }, }, }, }",
  '{}',
])('instructions in an agentDir are unread with %j', (config) => {
  const cwd = repository({ ...FILES, 'openclaw.json': config });
  expect(cli(cwd, ['scan'])).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(
      /agents\/main.*Undelivered.*Move the text to workspace\/AGENTS.md/s,
    ),
  });
  expect(cli(cwd, ['init']).stdout).toContain('Does not reach openclaw-in-workspace');

  write(cwd, { [STRAY]: '', 'workspace/AGENTS.md': RULE });
  expect(cli(cwd, ['scan']).status).toBe(0);
  expect(resultsIn(cwd)).toMatchObject([{ passed: true }]);
});

test('a strategy that starts in an agentDir gets nothing', () => {
  const cwd = repository({
    ...FILES,
    'openclaw.json': '{}',
    'invariants.yaml': {
      context: [STRAY],
      strategies: [{ use: 'openclaw', with: { cwd: 'agents/main/agent' } }],
      invariants: [{ id: 'a', instruction: RULE.slice(2, -1) }],
    },
  });
  expect(resultsIn(cwd)).toMatchObject([{ passed: false, code: 'in-agent-dir' }]);
});

test('a workspace outside the repository does not make the agentDir one', () => {
  const config = "{ agents: { defaults: { workspace: '/srv/claw' } } }";
  expect(cli(repository({ [STRAY]: RULE, 'openclaw.json': config }), ['scan'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('/srv/claw/AGENTS.md'),
  });
});

test('an agentDir that is the workspace too is read', () => {
  const config = "{ agents: { list: [{ id: 'main', workspace: 'agents/main/agent' }] } }";
  expect(cli(repository({ [STRAY]: RULE, 'openclaw.json': config }), ['scan']).status).toBe(0);
});

test('a config that cannot be read is named', () => {
  const cwd = repository({ 'SOUL.md': 'Be kind.', 'openclaw.json': '{ agents: ' });
  expect(cli(cwd, ['scan']).stdout).toMatch(/openclaw\.json.*workspaces are unknown/);
});
