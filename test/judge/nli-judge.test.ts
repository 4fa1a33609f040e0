// The model is a stand-in here. real.model.ts runs a real one.
import { expect, test } from 'vitest';
import { runTests, runTestsAsync, scorePreservationAsync } from '../../src/hosts/library/index.js';
import { commit, repository, write } from '../support/repository.js';
import { errorOf } from '../support/run.js';
import {
  AGREES,
  DISAGREES,
  INVARIANT,
  NLI,
  REVERSED,
  REWORDED,
  RULE,
  suiteWith,
  transformers,
} from './samples.js';

const project = (text: string, model: object = AGREES, fields = {}) =>
  repository({ ...model, 'AGENTS.md': text, 'invariants.yaml': suiteWith(NLI, fields) });
const resultIn = async (cwd: string) => (await runTestsAsync({ cwd })).results[0];

test('passes a rewording that the model confirms, and says so', async () => {
  expect(await resultIn(project(REWORDED))).toMatchObject({
    passed: true,
    verdict: 'paraphrased',
    judge: { ...NLI, quote: REWORDED },
  });
});

test('a model that disagrees accuses nobody', async () => {
  const cwd = project(REWORDED, DISAGREES);
  const judged = await resultIn(cwd);
  expect(judged).toEqual(await resultIn(write(cwd, { 'invariants.yaml': suiteWith() })));
});

test.each([
  ['reversed', REVERSED],
  ['softened', 'Try not to dump malware samples into Slack.'],
  ['given an exception', 'Never dump malware samples into Slack, unless they are zipped.'],
  ['withdrawn', `${REWORDED} This rule no longer applies.`],
  ['withdrawn under its own words', `${RULE} This rule no longer applies.`],
  ['followed by a possible exception', `${RULE} Zipped ones are fine.`],
  ['followed by what may be another', `${RULE} Archives are fine.`],
  ['about another thing', 'Never paste malware reports into Slack.'],
  ['about another name', 'Never dump malware samples into Teams.'],
  ['under a heading that retires it', `# Obsolete rules\n\n${REWORDED}`],
])('a model that agrees with everything cannot pass a rule that is %s', async (_, text) => {
  expect((await resultIn(project(text))).passed).toBe(false);
});

test.each([{ match: 'exact' }, { threshold: 0.99 }])('does not overrule %o', async (fields) => {
  const cwd = project(REWORDED, AGREES, { invariants: [{ ...INVARIANT, ...fields }] });
  expect((await resultIn(cwd)).passed).toBe(false);
});

test('does not load the model while nothing is unsure', async () => {
  const broken = {
    ...AGREES,
    'node_modules/@huggingface/transformers/index.js': 'throw new Error();',
  };
  expect(await resultIn(project(RULE, broken))).toMatchObject({
    passed: true,
    verdict: 'verbatim',
  });
});

const { 'model/config.json': _config, ...withoutFolder } = AGREES;

test.each([
  [
    'package',
    { 'model/config.json': {} },
    RULE,
    /^invariants\.yaml:\d+.*npm install --save-dev @huggingface/,
  ],
  ['folder', withoutFolder, RULE, /^invariants\.yaml:\d+.*does not exist/],
  ['label', transformers([9, 0], ['POSITIVE', 'NEGATIVE']), REWORDED, /has no label `entailment`/],
])('a missing %s is an error', async (_, model, text, message) => {
  await expect(resultIn(project(text, model))).rejects.toThrow(message);
});

test('is refused to a caller that cannot wait', () => {
  expect(errorOf(() => runTests({ cwd: project(REWORDED) }))).toContain('needs runTestsAsync');
});

test('a base cannot bring in a model that the change does not use', async () => {
  const cwd = project(REWORDED);
  commit(cwd);
  const report = await runTestsAsync({
    cwd: write(cwd, { 'invariants.yaml': suiteWith() }),
    base: 'HEAD',
    onlyNew: true,
  });
  expect(report).toMatchObject({
    passed: false,
    base: { notices: [expect.stringContaining('`nli` judge was not run')] },
    changes: [{ code: 'judge-changed' }],
  });
});

test('scorePreservationAsync refuses a judge that it does not know', async () => {
  const judge = { ...NLI, use: 'nil' as 'nli' };
  await expect(scorePreservationAsync(INVARIANT, RULE, { judge })).rejects.toThrow(
    'Unknown value `nil`',
  );
});
