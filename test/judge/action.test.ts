import { expect, test } from 'vitest';
import { runAction, startGitHub } from '../support/action.js';
import { commit, repository } from '../support/repository.js';
import { AGREES, CHAT, kept, NLI, REWORDED, recordAs, suiteWith } from './samples.js';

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
  expect((await runAction(github, cwd, PUSH)).errors.join()).toContain('allow-plugins: true');
  const allowed = await runAction(github, cwd, { ...PUSH, inputs: { 'allow-plugins': 'true' } });
  expect(allowed).toMatchObject({ status: 0, summary: expect.stringContaining('A judge (nli') });
});
