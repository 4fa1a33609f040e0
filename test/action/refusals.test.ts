import { describe, expect, test } from 'vitest';
import { pullRequest, runAction, startGitHub } from '../support/action.js';
import { commit, git, repository, scratch } from '../support/repository.js';
import { GREEN, RED } from '../support/samples.js';

const UPLOAD = /POST .*sarifs/;
const CREATE = /POST .*comments/;
const FORBIDDEN = [403, { message: 'Resource not accessible by integration' }];
const FORK = { payload: pullRequest({ head: { sha: 'a'.repeat(40), repo: { id: 2 } } }) };
const inAnHour = String(Math.floor(Date.now() / 1000) + 3600);

const [red, green] = [RED, GREEN].map((files) => repository(files));
commit(red);
commit(green);

describe.concurrent('when GitHub says no', () => {
  test.for([
    ['a missing permission', FORBIDDEN, 'Add `security-events: write`'],
    ['a fork', FORBIDDEN, 'github/codeql-action/upload-sarif', FORK],
    [
      'a deleted fork',
      FORBIDDEN,
      'from a fork',
      { payload: pullRequest({ head: { repo: null } }) },
    ],
    ['Dependabot', FORBIDDEN, "Dependabot's runs", { env: { GITHUB_ACTOR: 'dependabot[bot]' } }],
    [
      'Code Scanning off',
      [403, { message: 'Code Security must be enabled for this repository' }],
      '`upload-sarif: false`',
    ],
    ['bad credentials', [401, { message: 'Bad credentials' }], '`github-token`'],
    ['a vanished ref', [404, { message: 'ref not found' }], 'refs/pull/7/merge'],
    [
      'a spent rate limit',
      [
        403,
        { message: 'API rate limit exceeded' },
        { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': inAnHour },
      ],
      'later',
    ],
    ['a lasting 503', [503, { message: 'Unavailable' }], 'Run the job again'],
    ['a dropped connection', 'drop', 'could not be reached'],
    ['a hang', 'hang', 'did not answer within 8 s', { inputs: { 'api-timeout': '8' } }],
  ])('an upload that meets %s is one warning', async ([, answer, remedy, options], context) => {
    const github = await startGitHub(context);
    github.fail(UPLOAD, answer);
    const result = await runAction(github, red, options);
    expect(result).toMatchObject({
      status: 1,
      stderr: '',
      warnings: [expect.stringContaining(remedy)],
    });
    expect(result.outputs).toHaveProperty('sarif-file');
    expect(github.comments).toHaveLength(1);
    expect(github.count(UPLOAD)).toBeLessThanOrEqual(3);
  });

  test.for([
    ['a missing permission', FORBIDDEN, 'Add `pull-requests: write`'],
    ['a fork', FORBIDDEN, 'job summary', FORK],
    ['a lasting 502', [502, { message: 'Bad gateway' }], 'Run the job again'],
    ['a hang', 'hang', 'did not answer', { inputs: { 'api-timeout': '10' } }],
  ])(
    'a comment that meets %s is one warning, and a pass stands',
    async ([, answer, remedy, options], context) => {
      const github = await startGitHub(context);
      github.fail(CREATE, answer);
      const result = await runAction(github, green, {
        ...options,
        inputs: { comment: 'always', ...options?.inputs },
      });
      expect(result).toMatchObject({ status: 0, warnings: [expect.stringContaining(remedy)] });
      expect(github.uploads).toHaveLength(1);
    },
  );

  test.for([
    ['a 503', UPLOAD, [503, { message: 'Unavailable' }]],
    [
      'a short rate limit',
      CREATE,
      [403, { message: 'You have exceeded a secondary rate limit' }, { 'retry-after': '1' }],
    ],
    ['an upload that is not known yet', /GET .*sarifs/, [404, { message: 'Not Found' }]],
    ['a create that failed', CREATE, 'drop'],
    ['a create that worked but got no answer', CREATE, 'drop-after'],
  ])('it gets past %s, with one comment and one upload', async ([, route, answer], context) => {
    const github = await startGitHub(context);
    github.fail(route, answer, 1);
    expect(await runAction(github, red)).toMatchObject({ status: 1, warnings: [] });
    expect([github.comments.length, github.uploads.length]).toEqual([1, 1]);
  });

  test.for([
    ['failed', 'rejecting SARIF', '120'],
    ['pending', 'api-timeout', '6'],
  ])('processing that ends %s is one warning', async ([status, message, timeout], context) => {
    const github = await startGitHub(context);
    github.processing = [status];
    const result = await runAction(github, green, { inputs: { 'api-timeout': timeout } });
    expect(result).toMatchObject({ status: 0, warnings: [expect.stringContaining(message)] });
  });

  test('a comment deleted meanwhile is written again', async (context) => {
    const github = await startGitHub(context);
    await runAction(github, green, { inputs: { comment: 'always' } });
    github.fail(/PATCH/, () => void github.comments.pop());
    expect((await runAction(github, red)).warnings).toEqual([]);
    expect(github.comments.map(({ body }) => body)).toEqual([expect.stringContaining('is lost')]);
  });

  test('Enterprise addresses keep their prefix', async (context) => {
    const github = await startGitHub(context, '/api/v3');
    github.login = 'app[bot]';
    await runAction(github, red);
    expect((await runAction(github, red)).warnings).toEqual([]);
    expect([github.comments.length, github.uploads.length, github.count(/\/api\/graphql/)]).toEqual(
      [1, 2, 2],
    );
  });

  test.for(['merge_group', 'push'])(
    'a merge queue under %s gates without an upload',
    async (name, context) => {
      const github = await startGitHub(context);
      const env = {
        GITHUB_EVENT_NAME: name,
        GITHUB_REF: 'refs/heads/gh-readonly-queue/main/pr-7-abc',
      };
      expect((await runAction(github, red, { payload: {}, env })).status).toBe(1);
      expect(github.uploads).toEqual([]);
    },
  );

  test('pull_request_target without the head says that it was not tested', async (context) => {
    const github = await startGitHub(context);
    const result = await runAction(github, red, {
      env: { GITHUB_EVENT_NAME: 'pull_request_target', GITHUB_REF: 'refs/heads/main' },
    });
    expect(result).toMatchObject({
      status: 2,
      errors: [expect.stringContaining('Use `pull_request`')],
    });
    expect(result.summary).toContain('The pull request was not tested');
    expect(github.uploads).toEqual([]);
  });

  test('a `pull_request` run that checked out main could not run', async (context) => {
    const github = await startGitHub(context);
    const folder = repository(RED);
    const main = commit(folder);
    const head = commit(folder, { 'a.txt': '' });
    git(folder, 'checkout', '-q', main);
    const payload = pullRequest({ base: { sha: main }, head: { sha: head, repo: { id: 1 } } });
    const env = { GITHUB_SHA: 'c'.repeat(40) };
    expect(await runAction(github, folder, { payload, env })).toMatchObject({
      status: 2,
      errors: [expect.stringContaining('The pull request was not tested')],
    });
    expect(github.uploads).toEqual([]);
  });

  test('a missing checkout could not run', async (context) => {
    const options = { inputs: { scan: 'block' }, env: { GITHUB_SHA: 'c'.repeat(40) } };
    expect(await runAction(await startGitHub(context), scratch(), options)).toMatchObject({
      status: 2,
      errors: [expect.stringContaining('Add `actions/checkout`')],
    });
  });

  test('a commit made on the runner is not uploaded', async (context) => {
    const github = await startGitHub(context);
    const folder = repository(RED);
    const env = { GITHUB_SHA: commit(folder) };
    commit(folder, { 'a.txt': '' });
    commit(folder, { 'b.txt': '' });
    const result = await runAction(github, folder, { env });
    expect(result.warnings).toEqual([expect.stringContaining('not the commit of this event')]);
    expect(github.uploads).toEqual([]);
  });
});
