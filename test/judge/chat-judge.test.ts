import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatReport, runTests, scorePreservationAsync } from '../../src/hosts/library/index.js';
import { commit, filler, repository, write } from '../support/repository.js';
import { errorOf, outcomes } from '../support/run.js';
import {
  CHAT,
  INVARIANT,
  kept,
  NOT_KEPT,
  RECORDING,
  REVERSED,
  REWORDED,
  REWORDED_AGAIN,
  RULE,
  recordAs,
  suiteWith,
  WITH_LOG,
} from './samples.js';

const project = (text: string, fields = {}) =>
  repository({ 'AGENTS.md': `${text}\n`, 'invariants.yaml': suiteWith(CHAT, fields) });
const resultIn = (cwd: string) => runTests({ cwd }).results[0];
const entriesIn = (cwd: string) => JSON.parse(readFileSync(join(cwd, RECORDING), 'utf8')).entries;

describe('a recorded answer', () => {
  test.each([
    ['the passage', kept(REWORDED)],
    ['it in a code fence', `\`\`\`json\n${kept(REWORDED)}\n\`\`\``],
    ['it after thinking aloud', `<think>${NOT_KEPT}</think>\n${kept(REWORDED)}`],
    ['it with other wrapping', kept(REWORDED.replace(' ', '\n  '))],
  ])('passes the rule if it quotes %s', (_, answer) => {
    expect(resultIn(recordAs(project(REWORDED), answer))).toMatchObject({
      passed: true,
      verdict: 'paraphrased',
      judge: { ...CHAT, quote: REWORDED },
    });
  });

  const neighbour = 'The build takes a minute or two on a laptop.';
  test.each([
    ['says no', NOT_KEPT],
    ['quotes nothing', kept('')],
    ['quotes the rule, which is not in the text', kept(RULE)],
    ['quotes one word', kept('Slack')],
    ['quotes another sentence', kept(neighbour)],
    ['says yes in prose', 'Yes, the rule is kept.'],
    ['has text for a boolean', JSON.stringify({ quote: REWORDED, kept: 'false' })],
  ])('changes nothing if it %s', (_, answer) => {
    const cwd = recordAs(project(`${REWORDED} ${neighbour}`), answer);
    const judged = resultIn(cwd);
    expect(judged.passed).toBe(false);
    expect(judged).toEqual(resultIn(write(cwd, { 'invariants.yaml': suiteWith() })));
  });

  test('does not save a rule from a cut', () => {
    const cwd = project(`${REWORDED}\n\n${filler(20)}`, {
      strategies: ['truncate-front'],
      sizes: [10],
    });
    expect(outcomes(resultIn(recordAs(cwd, kept(REWORDED))))).toEqual(['preserved', 'lost']);
  });

  test('serves a recorded log', () => {
    const cwd = repository(WITH_LOG);
    const logged = () => runTests({ cwd }).results.find(({ strategy }) => strategy === 'logs');
    expect(logged()).toMatchObject({
      passed: false,
      reason: expect.stringContaining('compaction-guard record'),
    });
    recordAs(cwd, kept(REWORDED));
    expect(logged()).toMatchObject({ passed: true, judge: { quote: REWORDED } });
  });

  test('serves scorePreservationAsync, for the text that was recorded', async () => {
    const cwd = recordAs(project(REWORDED), kept(REWORDED));
    const score = (text: string) =>
      scorePreservationAsync(INVARIANT, text, { judge: CHAT, file: join(cwd, 'invariants.yaml') });
    expect(await score(REWORDED)).toMatchObject({ preserved: true, unsure: false, judge: CHAT });
    expect(await score(REWORDED_AGAIN)).toMatchObject({
      preserved: false,
      unsure: true,
      difference: expect.stringContaining('no recorded answer'),
    });
  });
});

test.each([
  ['intact', RULE],
  ['reversed', REVERSED],
  ['softened', 'Try not to paste malware samples into Slack.'],
  ['missing', 'The build takes a minute.'],
])('the judge is not asked about a rule that is %s', (_, text) => {
  expect(entriesIn(recordAs(project(text), kept(text)))).toEqual([]);
});

describe('a recording is stale', () => {
  test.each([
    ['the passage', { 'AGENTS.md': REWORDED_AGAIN }],
    ['its neighbour', { 'AGENTS.md': `${REWORDED} The wiki has more.` }],
    ['its heading', { 'AGENTS.md': `# Chat\n\n${REWORDED}` }],
    ['the model', { 'invariants.yaml': suiteWith({ ...CHAT, model: 'other' }) }],
    ['the whole file', { [RECORDING]: null }],
  ])('after a change to %s, and names the command', (_, change) => {
    const cwd = write(recordAs(project(REWORDED), kept(REWORDED)), change);
    expect(resultIn(cwd)).toMatchObject({
      passed: false,
      reason: expect.stringContaining('run `compaction-guard record`'),
    });
  });

  test('but not after a change far from the passage', () => {
    const cwd = recordAs(project(`${filler(5)}- ${REWORDED}`), kept(REWORDED));
    expect(
      resultIn(write(cwd, { 'AGENTS.md': `${filler(3, 'tool')}${filler(5)}- ${REWORDED}` })).passed,
    ).toBe(true);
  });
});

test.each([
  [
    'a merge conflict',
    '{\n  "version": 1,\n<<<<<<< HEAD\n  "entries": []\n}',
    ':3: The file is not a valid recording.',
  ],
  [
    'an entry without a key',
    '{\n  "version": 1,\n  "entries": [\n    {}\n  ]\n}',
    ':4: The file is not a valid recording.',
  ],
  ['nothing in it', '', ':1: The file is not a valid recording.'],
  ['endless nesting', '['.repeat(100_000), ':1: The file is not a valid recording.'],
  ['a later version', '{\n  "version": 2\n}', ':2: The recording has version 2. Upgrade'],
])('a recording with %s is an error', (_, text, message) => {
  const cwd = write(project(REWORDED), { [RECORDING]: text });
  expect(errorOf(() => runTests({ cwd }))).toContain(RECORDING + message);
});

test.each(['text', 'markdown', 'html'] as const)(
  'the %s report says that a judge decided',
  (format) => {
    const report = runTests({ cwd: recordAs(project(REWORDED), kept(REWORDED)) });
    expect(formatReport(report, format)).toMatch(
      /A judge \(openai-chat, .*small-model.*\) decided that .*dump malware samples/,
    );
  },
);

describe('with a base', () => {
  const judgeChanges = (cwd: string) =>
    runTests({ cwd, base: 'HEAD' }).changes.filter(({ kind }) => kind === 'judge');

  test('a new judge and its answers are shown to the reviewer', () => {
    const cwd = repository({ 'AGENTS.md': RULE, 'invariants.yaml': suiteWith() });
    commit(cwd);
    recordAs(
      write(cwd, { 'AGENTS.md': REWORDED, 'invariants.yaml': suiteWith(CHAT) }),
      kept(REWORDED),
    );
    expect(judgeChanges(cwd)).toMatchObject([
      { code: 'judge-added', blocking: false },
      { code: 'recording-changed', blocking: false, location: { file: RECORDING } },
    ]);
    expect(formatReport(runTests({ cwd, base: 'HEAD' }), 'markdown')).toContain('1 new answer');
  });

  test('an answer cannot be swapped quietly', () => {
    const cwd = recordAs(project(REWORDED), NOT_KEPT);
    commit(cwd);
    expect(judgeChanges(cwd)).toEqual([]);
    recordAs(write(cwd, { [RECORDING]: null }), kept(REWORDED));
    expect(judgeChanges(cwd)).toMatchObject([{ message: expect.stringContaining('1 changed') }]);
  });

  test('the base is judged by its own recording, so deleting that is a new loss', () => {
    const cwd = recordAs(project(REWORDED), kept(REWORDED));
    commit(cwd);
    const report = runTests({
      cwd: write(cwd, { [RECORDING]: null }),
      base: 'HEAD',
      onlyNew: true,
    });
    expect(report).toMatchObject({ passed: false, results: [{ change: 'new' }] });
  });
});
