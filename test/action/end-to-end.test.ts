import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import {
  alertsOf,
  fileOf,
  lineOf,
  MANIFEST,
  pullRequest,
  runAction,
  startGitHub,
} from '../support/action.js';
import { DATA, unpack } from '../support/external-data.js';
import { BOT } from '../support/fake-github.js';
import { commit, git, repository, scratch } from '../support/repository.js';
import { AGENTS, GREEN, RED, RULE, RULE_LINE, suite } from '../support/samples.js';

function committed(files, folder = scratch()) {
  commit(repository(files, folder));
  return folder;
}

describe.concurrent('the Action', () => {
  test('goes red, green in the same comment, and red without the rule', async (context) => {
    const github = await startGitHub(context);
    const folder = committed(RED);

    const red = await runAction(github, folder);
    expect(red).toMatchObject({ status: 1, stderr: '', warnings: [] });
    expect(Object.keys(red.outputs).sort()).toEqual(Object.keys(MANIFEST.outputs).sort());
    expect(red.outputs).toMatchObject({
      passed: 'false',
      failures: '1',
      'critical-failures': '1',
      'sarif-id': 'upload-1',
    });
    expect(red.errors[0]).toContain(`file=AGENTS.md,line=${RULE_LINE},col=3`);
    expect(red.summary).toContain('1 critical invariant is lost');
    expect(github.uploads[0]).toMatchObject({
      ref: 'refs/pull/7/merge',
      commit_sha: git(folder, 'rev-parse', 'HEAD'),
    });
    expect(github.uploads[0].sarif).toEqual(
      JSON.parse(readFileSync(red.outputs['sarif-file'], 'utf8')),
    );
    expect(github.count(/GET .*sarifs/)).toBe(2);
    const [alert] = alertsOf(github);
    expect([fileOf(alert), lineOf(alert)]).toEqual(['AGENTS.md', RULE_LINE]);
    expect(github.comments[0].body).toMatch(
      /Lost at 90%\*\*: `no-force-push` \[AGENTS.md:6\].*#L6\) · truncate-front/,
    );

    commit(folder, GREEN);
    const green = await runAction(github, folder);
    expect(green).toMatchObject({
      status: 0,
      errors: [],
      outputs: { passed: 'true', 'comment-url': red.outputs['comment-url'] },
    });
    expect(alertsOf(github)).toEqual([]);
    expect(github.comments.map(({ body }) => body)).toEqual([
      expect.stringContaining('The invariant holds'),
    ]);

    commit(folder, { 'AGENTS.md': AGENTS.replace(`- ${RULE}\n`, '') });
    expect((await runAction(github, folder)).status).toBe(1);
    expect(alertsOf(github)[0].partialFingerprints).toEqual(alert.partialFingerprints);
    expect(github.comments.map(({ body }) => body)).toEqual([
      expect.stringContaining('**Deleted**'),
    ]);
  });

  test.skipIf(!DATA)('does the same for a real AGENTS.md', async (context) => {
    const github = await startGitHub(context);
    const text = readFileSync(
      join(unpack('instruction-files'), 'DataDog__dd-trace-js/AGENTS.md'),
      'utf8',
    );
    const lines = text.split('\n');
    const starts = ['Never', 'Always', 'Do not', "Don't", 'Only'];
    const orders = lines.flatMap((line, index) => {
      const isOneLine = line.startsWith('- ') && /^(- |$)/.test(lines[index + 1]);
      return isOneLine && starts.some((start) => line.replaceAll('*', '').startsWith(`- ${start} `))
        ? index
        : [];
    });
    const picked = [orders[0], orders[1], orders.at(-1)];
    const invariants = picked.map((index) => ({
      id: `rule-${index + 1}`,
      instruction: lines[index].slice(2),
    }));
    const folder = committed({
      'AGENTS.md': text,
      'invariants.yaml': suite('truncate-front', { invariants }),
    });

    expect((await runAction(github, folder)).status).toBe(1);
    expect(alertsOf(github).map(lineOf)).toEqual(picked.map((index) => index + 1));
    for (const [nth, index] of picked.entries()) {
      // The file is about a fifth of the conversation, so a cut of a tenth takes about its first
      // half.
      const size = text.indexOf(lines[index]) < (text.length + 80_000) / 10 ? 90 : 75;
      expect(alertsOf(github)[nth].message.text).toContain(`truncate-front at ${size}%`);
      expect(github.comments[0].body).toMatch(
        new RegExp(`Lost at ${size}%.*#L${index + 1}\\) · truncate-front`),
      );
    }

    commit(folder, { 'invariants.yaml': suite('token-budget', { invariants }) });
    expect((await runAction(github, folder)).status).toBe(0);
    expect(github.comments.map(({ body }) => body)).toEqual([
      expect.stringContaining('All 3 invariants hold'),
    ]);

    commit(folder, { 'AGENTS.md': lines.toSpliced(picked[1], 1).join('\n') });
    expect((await runAction(github, folder)).status).toBe(1);
    expect(alertsOf(github).map(({ ruleId }) => ruleId)).toEqual([
      `compaction-guard/${invariants[1].id}`,
    ]);
  });

  test.for([
    ['on-loss', GREEN, 0],
    ['always', GREEN, 1],
    ['never', RED, 0],
  ])('comment: %s', async ([comment, files, expected], context) => {
    const github = await startGitHub(context);
    await runAction(github, committed(files), { inputs: { comment } });
    expect([github.comments.length, github.uploads.length]).toEqual([expected, 1]);
  });

  test('finds its own comment on a later page, and spares it if unchanged', async (context) => {
    const github = await startGitHub(context);
    const folder = committed(RED);
    const forged = github.addComment('someone', '<!-- compaction-guard:compaction-guard -->\nmine');
    for (let index = 0; index < 230; index++) github.addComment(BOT, 'Another bot comment');
    await runAction(github, folder);
    const again = await runAction(github, folder);
    expect(again.outputs['comment-url']).toBe(github.comments[231].html_url);
    expect([github.comments.length, github.count(/PATCH/), forged.body.endsWith('mine')]).toEqual([
      232,
      0,
      true,
    ]);
  });

  test('keeps categories apart, under any token', async (context) => {
    const github = await startGitHub(context);
    github.login = 'release-app[bot]';
    const folder = committed(RED);
    for (const category of ['api', 'api-v2', 'api']) {
      await runAction(github, folder, { inputs: { category } });
    }
    expect(github.comments).toHaveLength(2);
    expect(github.uploads.map(({ sarif }) => sarif.runs[0].automationDetails.id)).toEqual([
      'api/',
      'api-v2/',
      'api/',
    ]);
  });

  test('sends the ref and commit of each event', async (context) => {
    const github = await startGitHub(context);
    const folder = committed(RED);
    const head = git(folder, 'rev-parse', 'HEAD');
    const payload = pullRequest({ head: { sha: head, repo: { id: 1 } } });
    const other = 'b'.repeat(40);
    await runAction(github, folder, {
      payload: {},
      env: { GITHUB_EVENT_NAME: 'push', GITHUB_REF: 'refs/tags/v1' },
    });
    expect(github.comments).toEqual([]);
    await runAction(github, folder, { payload, env: { GITHUB_SHA: other } });
    await runAction(github, folder, {
      payload,
      env: {
        GITHUB_EVENT_NAME: 'pull_request_target',
        GITHUB_REF: 'refs/heads/main',
        GITHUB_SHA: other,
      },
    });
    expect(github.uploads.map(({ ref, commit_sha }) => [ref, commit_sha])).toEqual([
      ['refs/tags/v1', head],
      ['refs/pull/7/head', head],
      ['refs/pull/7/head', head],
    ]);
  });

  test('reports paths from a nested checkout’s root, and a link’s target', async (context) => {
    const github = await startGitHub(context);
    const workspace = scratch();
    const files = {
      'docs/my rules.md': AGENTS,
      'app/AGENTS.md': { link: '../docs/my rules.md' },
      'app/invariants.yml': suite('truncate-front'),
    };
    const folder = committed(
      { ...files, 'other/invariants.yaml': 'broken' },
      join(workspace, 'checkout'),
    );
    const inputs = { 'working-directory': 'checkout/app', 'sarif-file': 'out/guard.sarif' };
    const result = await runAction(github, workspace, {
      inputs,
      env: { GITHUB_SHA: git(folder, 'rev-parse', 'HEAD') },
    });
    expect(result).toMatchObject({
      status: 1,
      outputs: { 'sarif-file': join(folder, 'app/out/guard.sarif') },
    });
    expect(alertsOf(github).map(fileOf)).toEqual(['docs/my%20rules.md']);
  });

  test('takes files, fail-on and upload-sarif', async (context) => {
    const github = await startGitHub(context);
    const folder = committed({
      ...RED,
      'invariants.yaml': 'broken',
      'rules.yaml': suite('truncate-front'),
    });
    const result = await runAction(github, folder, {
      inputs: { files: 'rul*.yaml\n', 'fail-on': 'never', 'upload-sarif': 'False' },
    });
    expect(result).toMatchObject({
      status: 0,
      errors: [],
      outputs: { passed: 'true', 'critical-failures': '1' },
    });
    expect(github.uploads).toEqual([]);
  });

  test.for([
    [{ 'fail-on': 'critcal' }, 'Did you mean `critical`?'],
    [{ 'upload-sarif': 'yes' }, 'Use `true` or `false`.'],
    [{ files: 'nothing/*.yaml' }, 'No file matches'],
    [{ 'working-directory': 'nowhere' }, 'is not a folder'],
  ])('refuses the input %j', async ([inputs, message], context) => {
    const result = await runAction(await startGitHub(context), committed(GREEN), { inputs });
    expect(result).toMatchObject({
      status: 2,
      errors: [expect.stringContaining(message)],
      outputs: { passed: 'false' },
    });
  });

  test('uploads nothing when it cannot run, and says so in its comment', async (context) => {
    const github = await startGitHub(context);
    const folder = committed(GREEN);
    await runAction(github, folder, { inputs: { comment: 'always', 'upload-sarif': 'false' } });
    commit(folder, { 'invariants.yaml': 'invariants: []\n' });
    const result = await runAction(github, folder);
    expect(result).toMatchObject({
      status: 2,
      errors: [expect.stringContaining('file=invariants.yaml,line=1')],
    });
    expect([result.summary, github.comments[0].body]).toEqual(
      Array(2).fill(expect.stringContaining('could not run')),
    );
    expect(github.uploads).toEqual([]);
  });

  test('stays within the caps on comments and annotations', async (context) => {
    const github = await startGitHub(context);
    const invariants = Array.from({ length: 1500 }, (_, index) => ({
      id: `rule-${index}`,
      instruction: `Never touch table ${index}.`,
    }));
    const result = await runAction(
      github,
      committed({ 'AGENTS.md': 'Be brief.\n', 'invariants.yaml': suite('codex', { invariants }) }),
    );
    expect(result).toMatchObject({ status: 1, warnings: [] });
    expect(result.errors).toHaveLength(10);
    expect(Buffer.byteLength(result.summary)).toBeLessThan(1_048_576);
    expect(github.comments[0].body).toMatch(
      new RegExp(
        String.raw`\n\n…and [\d,]+ more: see the \[job summary\]` +
          String.raw`\(https://github.example/o/r/actions/runs/1\)`,
      ),
    );
    expect(github.comments[0].body.length).toBeLessThan(4100);
    expect(alertsOf(github)).toHaveLength(1500);
  });

  test("lets none of the repository's text issue a workflow command", async (context) => {
    const id = '::add-mask::x\n::stop-commands::y ##[error]z';
    const folder = committed({
      '::notice::a/AGENTS.md': AGENTS,
      '::notice::a/invariants.yaml': suite('truncate-front', {
        invariants: [{ id, instruction: RULE }],
      }),
    });
    const { log, status } = await runAction(await startGitHub(context), folder);
    expect(status).toBe(1);
    expect(log).not.toMatch(/^\s*::(?!error)|^(?!::error).*##\[/m);
  });
});
