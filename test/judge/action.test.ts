import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runAction, startGitHub } from '../support/action.js';
import { cli, commit, repository } from '../support/repository.js';
import { AGREES, CHAT, kept, NLI, RECORDING, REWORDED, recordAs, suiteWith } from './samples.js';

const PUSH = {
  payload: { repository: { id: 1 } },
  env: { GITHUB_EVENT_NAME: 'push', GITHUB_REF: 'refs/heads/main' },
};

test('replays a recording with no key and no permission to run code', async (context) => {
  const cwd = repository({ 'AGENTS.md': REWORDED, 'invariants.yaml': suiteWith(CHAT) });
  commit(recordAs(cwd, kept(REWORDED)));
  expect(await runAction(await startGitHub(context), cwd, PUSH)).toMatchObject({
    status: 0,
    summary: expect.stringContaining('A judge (openai-chat'),
  });
});

test('runs the `nli` judge only with allow-plugins', async (context) => {
  const github = await startGitHub(context);
  const cwd = repository({ ...AGREES, 'AGENTS.md': REWORDED, 'invariants.yaml': suiteWith(NLI) });
  commit(cwd);
  expect(await runAction(github, cwd, PUSH)).toMatchObject({
    status: 1,
    summary: expect.stringContaining('compaction-guard record'),
  });
  const allowed = await runAction(github, cwd, { ...PUSH, inputs: { 'allow-plugins': 'true' } });
  expect(allowed).toMatchObject({ status: 0, summary: expect.stringContaining('A judge (nli') });
});

test('replays an `nli` judge with no package and no model', async (context) => {
  const cwd = repository({ ...AGREES, 'AGENTS.md': REWORDED, 'invariants.yaml': suiteWith(NLI) });
  expect(cli(cwd, ['record']).stdout).toBe(
    `The \`nli\` judge gave 1 new answer.\n${RECORDING} holds 1 answer.\n`,
  );
  expect(cli(cwd, ['record']).stdout).toContain('Needs 0 calls');
  for (const name of ['node_modules', 'model']) rmSync(join(cwd, name), { recursive: true });
  commit(cwd);
  expect(await runAction(await startGitHub(context), cwd, PUSH)).toMatchObject({
    status: 0,
    summary: expect.stringContaining('A judge (nli'),
  });
});
