import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { alertsOf, lineOf, pullRequest, runAction, startGitHub } from '../support/action.js';
import { commit, filler, git, repository, scratch, write } from '../support/repository.js';
import { AGENTS, GREEN, RED, suite } from '../support/samples.js';

const BASE = {
  'docs/agents.md': AGENTS,
  'AGENTS.md': { link: 'docs/agents.md' },
  'invariants.yaml': suite('codex'),
};
const PUSHED_OUT = { 'docs/agents.md': AGENTS.replace('\n\n', `\n\n${filler(500, 'page')}`) };
const OLD_LOSS = { status: 0, summary: expect.stringContaining('1 loss exists already') };

/**
 * A pull request as GitHub has it, and a shallow checkout of one of its refs. Unless `canFetch`,
 * git cannot reach the remote afterwards.
 */
function checkout(github, base, change, options = {}) {
  const { ref = 'merge', depth = 1, landedSince = {}, canFetch = false, filter = [] } = options;
  const remote = repository(base);
  git(remote, 'config', 'uploadpack.allowFilter', 'true');
  commit(remote, { 'old.txt': 'From long ago.' });
  const baseSha = commit(remote);
  git(remote, 'checkout', '-qb', 'head');
  const head = commit(remote, change);
  git(remote, 'checkout', '-qb', 'merge', baseSha);
  const tip = commit(remote, { 'other.txt': 'Landed meanwhile.', ...landedSince });
  git(remote, 'merge', '-q', '--no-ff', '-m', 'merge', 'head');
  const folder = scratch();
  git(
    folder,
    'clone',
    '-q',
    `--depth=${depth}`,
    ...filter,
    '--branch',
    ref,
    `file://${remote}`,
    '.',
  );
  if (!canFetch) git(folder, 'remote', 'set-url', 'origin', scratch());
  github.remote = remote;
  const payload = pullRequest({
    head: { sha: head, repo: { id: 1 } },
    base: { sha: ref === 'merge' ? baseSha : tip },
  });
  return [
    folder,
    {
      payload,
      inputs: { 'only-new': 'true' },
      env: { GITHUB_SHA: git(remote, 'rev-parse', 'merge') },
    },
  ];
}

describe.concurrent('against the base', () => {
  test('at depth 1 it fetches only what changed, and marks the guilty lines', async (context) => {
    const github = await startGitHub(context);
    const result = await runAction(github, ...checkout(github, BASE, PUSHED_OUT));
    expect(result).toMatchObject({ status: 1, warnings: [] });
    expect(github.count(/git\/blobs/)).toBe(1);
    expect(result.errors[0]).toContain('file=docs/agents.md,line=3,endLine=502');
    const [alert] = alertsOf(github);
    expect([lineOf(alert), alert.relatedLocations[0].physicalLocation.region.startLine]).toEqual([
      3, 506,
    ]);
    expect(github.comments[0].body).toMatch(
      /500 lines added at \[docs\/agents.md:3\]\(.*#L3\).*\*\*Undelivered\*\*: `no-force-push`.* · codex · critical, new/s,
    );
  });

  test.for([
    ['a shallow clone', {}, 2],
    ['a partial clone', { filter: ['--filter=blob:none'] }, 2],
    ['a partial clone that has the commit', { filter: ['--filter=blob:none'], depth: 2 }, 3],
  ])('%s gets it by one fetch, and no more history', async ([, clone, commits], context) => {
    const github = await startGitHub(context);
    const [folder, options] = checkout(github, BASE, PUSHED_OUT, { ...clone, canFetch: true });
    const trace = join(scratch(), 'trace');
    const result = await runAction(github, folder, {
      ...options,
      env: { ...options.env, GIT_TRACE: trace },
    });
    expect(result.errors[0]).toContain('500 lines added');
    expect(github.count(/git\//)).toBe(0);
    expect(readFileSync(trace, 'utf8').match(/built-in: git fetch /g)).toHaveLength(1);
    const objects = git(folder, 'cat-file', '--batch-all-objects', '--batch-check');
    expect(objects.match(/ commit /g)).toHaveLength(commits);
  });

  test('git finds where a head left the base, if the API cannot', async (context) => {
    const github = await startGitHub(context);
    github.fail(/compare/, [403, { message: 'API rate limit exceeded' }]);
    const pull = checkout(github, RED, { 'a.txt': 'a' }, { ref: 'head', canFetch: true });
    expect(await runAction(github, ...pull)).toMatchObject(OLD_LOSS);
  });

  test('a blob that breaks off is asked for again', async (context) => {
    const github = await startGitHub(context);
    github.fail(/git\/blobs/, 'reset', 1);
    const { errors } = await runAction(github, ...checkout(github, BASE, PUSHED_OUT));
    expect(errors[0]).toContain('500 lines added');
  });

  test("a checkout of another user's is trusted", async (context) => {
    const github = await startGitHub(context);
    const [folder, options] = checkout(github, RED, { 'a.txt': 'a' }, { depth: 2 });
    const env = { ...options.env, GIT_TEST_ASSUME_DIFFERENT_OWNER: '1' };
    expect(await runAction(github, folder, { ...options, env })).toMatchObject(OLD_LOSS);
    const elsewhere = { ...env, GITHUB_WORKSPACE: join(folder, 'part') };
    write(folder, { 'part/a.txt': '' });
    const { errors } = await runAction(github, folder, { ...options, env: elsewhere });
    expect(errors[0]).toContain('dubious ownership');
  });

  test('at depth 2 it asks GitHub for nothing, and an old loss is no news', async (context) => {
    const github = await startGitHub(context);
    const result = await runAction(
      github,
      ...checkout(github, RED, { 'a.txt': 'a' }, { depth: 2 }),
    );
    expect([result.status, github.count(/git\//), github.comments]).toEqual([0, 0, []]);
    expect(result.summary).toContain('1 loss exists already');
  });

  test.for(['merge', 'head'])(
    'what landed on the base meanwhile is not held against the %s',
    async (ref, context) => {
      const github = await startGitHub(context);
      const landedSince = { 'invariants.yaml': suite(['codex', 'opencode']) };
      expect(
        await runAction(github, ...checkout(github, BASE, { 'a.txt': 'a' }, { ref, landedSince })),
      ).toMatchObject({
        status: 0,
        warnings: [],
      });
    },
  );

  test('`pull_request_target` with the test merge checked out is compared too', async (context) => {
    const github = await startGitHub(context);
    const [folder, options] = checkout(github, BASE, { 'invariants.yaml': suite('opencode') });
    const env = {
      GITHUB_EVENT_NAME: 'pull_request_target',
      GITHUB_SHA: options.payload.pull_request.base.sha,
    };
    expect(await runAction(github, folder, { ...options, env })).toMatchObject({
      status: 1,
      warnings: [],
    });
    expect(github.uploads[0].ref).toBe('refs/pull/7/merge');
  });

  test('a file that moved into `files` is compared with its old self', async (context) => {
    const github = await startGitHub(context);
    const moved = suite('opencode', { context: ['../AGENTS.md'] });
    const [folder, options] = checkout(github, BASE, {
      'invariants.yaml': null,
      'ci/invariants.yaml': moved,
    });
    const { errors } = await runAction(github, folder, {
      ...options,
      inputs: { files: 'ci/invariants.yaml' },
    });
    expect(errors[0]).toContain('no longer gated on codex');
  });

  test('a merge queue is compared too', async (context) => {
    const github = await startGitHub(context);
    const [folder, { payload }] = checkout(github, BASE, { 'invariants.yaml': suite('opencode') });
    const options = {
      payload: { merge_group: { base_sha: payload.pull_request.base.sha } },
      env: { GITHUB_EVENT_NAME: 'merge_group' },
    };
    expect((await runAction(github, folder, options)).errors[0]).toContain(
      'no longer gated on codex',
    );
  });

  test.for([
    [/git\/trees/, [404, { message: 'Not Found' }]],
    [/git\/trees/, [200, { truncated: true, tree: [] }]],
    [/git\/blobs/, [403, { message: 'Resource not accessible by integration' }]],
    [/git\/blobs/, 'reset'],
    [/git\/trees/, 'reset'],
    [/git\/trees/, [429, { message: 'Too Many Requests' }, { 'retry-after': '9999' }]],
  ])('when %s answers %j, it cannot run', async ([route, answer], context) => {
    const github = await startGitHub(context);
    github.fail(route, answer);
    const result = await runAction(
      github,
      ...checkout(github, GREEN, { 'AGENTS.md': `${AGENTS}More.\n` }),
    );
    expect(result).toMatchObject({
      status: 2,
      errors: [expect.stringContaining('The base could not be read')],
    });
    expect([result.log, github.uploads]).toEqual([expect.not.stringContaining('Internal'), []]);
  });

  const sources = (text) =>
    Object.fromEntries(
      Array.from({ length: 40 }, (_, index) => [`code/${index + 10}.ts`, `${text} ${index}`]),
    );

  test('in a large change it fetches what is named first, and little else', async (context) => {
    const github = await startGitHub(context);
    const files = {
      'prompt.py': AGENTS,
      'invariants.yaml': suite('truncate-front', { context: ['prompt.py'] }),
    };
    const change = { ...sources('new'), 'prompt.py': `${AGENTS}More.\n` };
    const result = await runAction(
      github,
      ...checkout(github, { ...files, ...sources('old') }, change),
    );
    expect(result).toMatchObject(OLD_LOSS);
    expect(github.count(/git\/blobs/)).toBe(31);
  });

  test('a needed file that was not fetched makes the base unreadable', async (context) => {
    const github = await startGitHub(context);
    const base = {
      ...sources('old'),
      'CLAUDE.md': `${AGENTS}\n@code/49.ts\n`,
      'invariants.yaml': suite('claude-code', { context: ['CLAUDE.md'] }),
    };
    const change = { ...sources('new'), 'CLAUDE.md': AGENTS };
    const { errors } = await runAction(github, ...checkout(github, base, change));
    expect(errors).toEqual([
      expect.stringMatching(/The base could not be read.*code\/49\.ts.*fetch-depth: 2/),
    ]);
  });

  test('a failed fetch of a file that is not needed changes nothing', async (context) => {
    const github = await startGitHub(context);
    github.fail(/git\/blobs/, [403, { message: 'Resource not accessible by integration' }]);
    const pull = checkout(github, { ...RED, 'a.txt': 'old' }, { 'a.txt': 'new' });
    expect(await runAction(github, ...pull)).toMatchObject(OLD_LOSS);
  });

  test('a push that changes no result leaves the comment alone', async (context) => {
    const github = await startGitHub(context);
    await runAction(github, ...checkout(github, BASE, PUSHED_OUT));
    await runAction(github, ...checkout(github, BASE, { ...PUSHED_OUT, 'a.txt': 'a' }));
    expect([github.comments.length, github.count(/PATCH/)]).toEqual([1, 0]);
  });
});
