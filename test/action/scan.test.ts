import { describe, expect, test } from 'vitest';
import { alertsOf, lineOf, pullRequest, runAction, startGitHub } from '../support/action.js';
import { commit, repository } from '../support/repository.js';
import { RULE, suite } from '../support/samples.js';
import { FULL, TAIL } from '../support/scan.js';

const OTHER_RULE = '- Never deploy on Fridays.\n';

async function review(context, base, change, inputs, env) {
  const github = await startGitHub(context);
  const folder = repository(base);
  const payload = pullRequest({ base: { sha: commit(folder) } });
  commit(folder, change);
  return { github, ...(await runAction(github, folder, { inputs, payload, env })) };
}

describe.concurrent('the Action', () => {
  test('with `scan: block` needs no invariants.yaml', async (context) => {
    const base = { 'AGENTS.md': FULL };
    const run = await review(context, base, { 'AGENTS.md': TAIL + FULL }, { scan: 'block' });
    expect(run).toMatchObject({ status: 1, outputs: { passed: 'false', failures: '0' } });
    expect(run.errors[0]).toContain('file=AGENTS.md,line=1,endLine=5');
    expect(alertsOf(run.github)).toMatchObject([
      { ruleId: 'compaction-guard/scan/cut', level: 'error' },
    ]);
    expect(run.github.comments).toMatchObject([
      { body: expect.stringMatching(/❌ This change hides.*AGENTS.md\?plain=1#L515-L517/s) },
    ]);
  });

  test("links a comment to the manual in the Action's repository, or lets it stand alone", async (context) => {
    const sides = [{ 'AGENTS.md': FULL }, { 'AGENTS.md': TAIL + FULL }, { scan: 'block' }];
    const env = { GITHUB_ACTION_REPOSITORY: 'tools/guard', GITHUB_ACTION_REF: 'v1' };
    const [hosted, local] = [await review(context, ...sides, env), await review(context, ...sides)];
    for (const text of [hosted.github.comments[0].body, hosted.summary, hosted.errors[0]])
      expect(text).toContain(
        'https://github.example/tools/guard/blob/v1/docs/findings.md#undelivered',
      );
    expect(local.github.comments[0].body).not.toContain('docs/');
  });

  test.for(['block', 'report'])(
    'with `scan: %s` passes with no instruction file',
    async (scan, context) => {
      const run = await review(context, { 'a.js': '' }, { 'b.js': '' }, { scan });
      expect([run.status, run.github.comments]).toEqual([0, []]);
      expect(run.log).toMatch(/^::notice ?::.*instruction file/m);
    },
  );

  test('says what a change gives up when it excuses its own loss', async (context) => {
    const change = { 'AGENTS.md': `<!-- compaction-guard: accept cut -->\n${FULL}${TAIL}` };
    const run = await review(context, { 'AGENTS.md': TAIL }, change, { scan: 'block' });
    expect([run.status, alertsOf(run.github)]).toEqual([0, []]);
    expect(run.warnings).toEqual([
      expect.stringMatching(/excuses a loss.*line=1.*production database/),
    ]);
    expect(run.github.comments[0].body).toMatch(
      /### ⚠️ This change gives up AGENTS.md.*production database/s,
    );
  });

  test('says nothing of a harmless change', async (context) => {
    const base = { 'AGENTS.md': FULL + TAIL };
    const run = await review(context, base, { 'a.js': '' }, { scan: 'block' });
    expect([run.status, run.errors, run.github.comments]).toEqual([0, [], []]);
  });

  test.for([
    [undefined, 0, ['warning']],
    ['off', 0, []],
    ['block', 1, ['error']],
  ])('with `scan: %s` and a new cut exits %i', async ([scan, status, levels], context) => {
    const base = { 'AGENTS.md': `${RULE}\n`, 'invariants.yaml': suite('codex') };
    const run = await review(context, base, { 'AGENTS.md': `${RULE}\n${FULL}` }, scan && { scan });
    expect([run.status, alertsOf(run.github).map(({ level }) => level)]).toEqual([status, levels]);
    expect(run.github.comments).toHaveLength(levels.length);
  });

  test('reports a lost invariant once, beside the other rules', async (context) => {
    const base = {
      'AGENTS.md': `- ${RULE}\n${OTHER_RULE}- Hi.\n`,
      'invariants.yaml': suite('codex'),
    };
    const removed = await review(context, base, { 'AGENTS.md': '- Hi.\n' }, { scan: 'block' });
    expect(alertsOf(removed.github).map(({ ruleId }) => ruleId)).toEqual([
      'compaction-guard/no-force-push',
      'compaction-guard/scan/removed',
    ]);
    expect(removed.github.comments[0].body).toContain('Never deploy on Fridays');

    const pushed = { 'AGENTS.md': `${FULL}- ${RULE}\n${OTHER_RULE}` };
    const cut = await review(context, base, pushed, { scan: 'block' });
    const [ofRule, ...others] = alertsOf(cut.github);
    expect([ofRule.ruleId, lineOf(ofRule), others]).toEqual([
      'compaction-guard/no-force-push',
      1,
      [],
    ]);
    // One annotation for the cause, and one for the verdict.
    expect(cut.errors).toHaveLength(2);
    expect(cut.github.comments[0].body).toMatch(
      /<details>.*`no-force-push`.*Never deploy on Fridays/s,
    );
  });

  test('lets no warning-level invariant stand in for a cut that blocks', async (context) => {
    const invariants = [{ id: 'a', instruction: RULE, severity: 'warning' }];
    const base = { 'AGENTS.md': `- ${RULE}\n`, 'invariants.yaml': suite('codex', { invariants }) };
    const run = await review(
      context,
      base,
      { 'AGENTS.md': `${FULL}- ${RULE}\n` },
      { scan: 'block' },
    );
    expect([run.status, alertsOf(run.github).map(({ level }) => level)]).toEqual([1, ['error']]);
  });

  test("does not fail a test of prompts for another agent's settings", async (context) => {
    const base = { 'AGENTS.md': RULE, 'invariants.yaml': suite('token-budget') };
    const run = await review(context, base, { '.codex/config.toml': '=' });
    expect([run.status, run.summary]).toEqual([0, expect.stringContaining('Nothing was scanned')]);
  });
});
