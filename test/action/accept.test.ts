import { expect, test } from 'vitest';
import { alertsOf, pullRequest, runAction, startGitHub } from '../support/action.js';
import { commit } from '../support/repository.js';
import { branch, guide, PUSH, REWORDED } from '../support/rewordings.js';

async function pushedTwice(context, text, id) {
  const github = await startGitHub(context);
  const change = branch({ 'AGENTS.md': text });
  const payload = pullRequest({ base: { sha: change.baseCommit } });
  const push = async () => {
    const run = await runAction(github, change.cwd, { payload });
    return { ...run, comment: github.comments[0].body, alerts: alertsOf(github) };
  };
  const before = await push();
  change.accept(id);
  commit(change.cwd);
  return [before, await push()];
}

test.concurrent('the comment names the command, and then shows what it accepted', async (context) => {
  const [before, after] = await pushedTwice(context, guide(PUSH, REWORDED), 'snapshots');
  expect(before.status).toBe(1);
  expect(before.errors).toEqual([
    expect.stringMatching(/please confirm.*file=AGENTS.md,line=4.*\{\+rebake\+\}/),
    '::error::1 invariant is reworded; please confirm.',
  ]);
  expect(before.comment).toContain('`compaction-guard accept snapshots`');

  expect([after.status, after.errors, after.alerts]).toEqual([0, [], []]);
  expect(after.comment).toMatch(
    /1 accepted change to review.*<del>update<\/del>.*<ins>rebake<\/ins>/s,
  );
  expect(after.comment.match(/rebake/g)).toHaveLength(1);
});

test.concurrent('an accepted removal shows the rule that is gone', async (context) => {
  const [before, after] = await pushedTwice(context, guide(PUSH), 'snapshots');
  expect([before.status, after.status]).toEqual([1, 0]);
  expect(before.comment).toContain('`compaction-guard accept snapshots`');
  expect(after.comment).toMatch(/Accepted.*<del>Always update the snapshots/s);
});
