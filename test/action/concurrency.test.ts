import { expect, test } from 'vitest';
import { runAction, startGitHub } from '../support/action.js';
import { BOT } from '../support/fake-github.js';
import { commit, repository } from '../support/repository.js';
import { GREEN, RED } from '../support/samples.js';

const STALE = '<!-- compaction-guard:compaction-guard -->\n❌ From another run';

function committed(files) {
  const folder = repository(files);
  commit(folder);
  return folder;
}

test.concurrent('a run that loses the race to comment leaves one comment', async (context) => {
  const github = await startGitHub(context);
  github.fail(/POST .*comments/, () => void github.addComment(BOT, STALE), 1);
  const { outputs } = await runAction(github, committed(RED));
  expect(github.comments).toMatchObject([
    { body: expect.stringContaining('invariant is lost'), html_url: outputs['comment-url'] },
  ]);
});

test.concurrent.for([true, false])(
  'no second comment stays red (may delete: %s)',
  async (may, context) => {
    const github = await startGitHub(context);
    if (!may) github.fail(/DELETE/, [403, { message: 'Forbidden' }]);
    github.addComment(BOT, STALE);
    github.addComment(BOT, STALE);
    await runAction(github, committed(GREEN));
    expect(github.comments.map(({ body }) => body.includes('✅'))).toEqual(
      may ? [true] : [true, true],
    );
  },
);
