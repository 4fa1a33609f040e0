import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { FORMATS } from '../../src/reports/format.js';
import { DATA, unpack } from '../support/external-data.js';
import { claudeLog, jsonLines } from '../support/logs.js';
import { cli, repository, scratch, write } from '../support/repository.js';
import { run } from '../support/run.js';
import { RULE } from '../support/samples.js';

const declared = (fields) => ({
  'invariants.yaml': { invariants: [{ id: 'rule', instruction: RULE, ...fields }] },
});
const DECLARED = declared();

function audit(files, args = ['log.jsonl'], env = {}) {
  const { status, stdout, stderr } = cli(
    typeof files === 'string' ? files : repository(files),
    ['audit', '--format', 'json', ...args],
    env,
  );
  return { status, stderr, ...(stdout && JSON.parse(stdout)) };
}

const fates = ({ logs: [log] }, id = 'rule') =>
  log.compactions.map(({ results }) => results.find((one) => one.id === id)?.outcome);
const fatesIn = (log, files = DECLARED) => fates(audit({ ...files, 'log.jsonl': log }));

describe('Claude Code', () => {
  test('a rule is followed from when it was given, through rewording, to its loss', () => {
    const log = claudeLog([
      'Hi',
      { summary: 'None.' },
      RULE,
      { summary: 'The user said not to force-push to main.' },
      'Go',
      { summary: 'Avoid force-pushing to main.' },
      'Go',
    ]);
    const report = audit({ ...DECLARED, 'log.jsonl': `${log}{"type":"user","torn` });
    expect([report.status, fates(report)]).toEqual([1, ['preserved', 'preserved', 'lost']]);
    expect(report.logs[0].compactions[2]).toMatchObject({
      tokensBefore: 167_000,
      results: [{ verdict: 'weakened', reason: '`never` became `avoid`' }],
    });
    expect(fatesIn(claudeLog(['Hi', { summary: 'None.' }, 'Go', RULE]))).toEqual([undefined]);
  });

  test('preserved messages count, and the rest of the old history does not', () => {
    const after = (keep) => fatesIn(claudeLog([RULE, 'Go', { summary: 'None.', keep }, 'Go']));
    expect(after({ preservedMessages: { uuids: ['u1'] } })).toEqual(['preserved']);
    expect(after({ preservedSegment: { headUuid: 'u1', tailUuid: 'u4' } })).toEqual(['preserved']);
    expect(after({ preservedSegment: { headUuid: 'u3', tailUuid: 'u4' } })).toEqual(['lost']);
  });

  test('standing instructions that the log omits are unknown', () => {
    const instructions = {
      type: 'attachment',
      attachment: { type: 'instructions', files: [{ content: RULE }] },
    };
    expect(fatesIn(claudeLog(['Hi', { summary: 'None.' }, 'Go']))).toEqual(['unknown']);
    expect(fatesIn(claudeLog([instructions, 'Hi', { summary: 'None.' }]))).toEqual(['unknown']);
    expect(
      fatesIn(claudeLog([instructions, 'Hi', { summary: 'None.' }, instructions, 'Go'])),
    ).toEqual(['preserved']);
  });

  test.each([
    [{ type: 'queue-operation', operation: 'enqueue', content: RULE }, 1],
    [
      {
        type: 'user',
        message: { content: `<command-name>/x</command-name><command-args>${RULE}</command-args>` },
      },
      1,
    ],
    [{ type: 'user', isSidechain: true, message: { content: RULE } }, 0],
    [{ type: 'user', message: { content: [{ type: 'tool_result', content: RULE }] } }, 0],
  ])('without invariants, %j holds %i typed rules, which only warn', (record, count) => {
    expect(
      audit({ 'log.jsonl': claudeLog(['Hi', record, { summary: 'None.' }, 'Go']) }),
    ).toMatchObject({
      status: 0,
      summary: { lost: count },
    });
  });
});

test('Codex: bookkeeping is no context, and an encrypted summary is unknown', () => {
  const message = (role, text) => ({ type: 'message', role, content: [{ text }] });
  const log = (payload) =>
    jsonLines([
      { type: 'session_meta', payload: {} },
      { type: 'response_item', payload: message('user', RULE) },
      { type: 'compacted', payload },
      { type: 'response_item', payload: message('assistant', RULE) },
    ]);
  expect(
    fatesIn(
      log({
        message: 'Summary',
        replacement_history: [],
        retained_context: [message('user', RULE)],
      }),
    ),
  ).toEqual(['lost']);
  expect(fatesIn(log({ message: '', replacement_history: [{ type: 'compaction' }] }))).toEqual([
    'unknown',
  ]);
  expect(fatesIn(log({ message: 'Summary' }))).toEqual(['preserved']);
});

test('pi: the kept tail counts, and an abandoned branch does not', () => {
  const user = (id, parentId, content) => ({
    type: 'message',
    id,
    parentId,
    message: { role: 'user', content },
  });
  const log = (parentId, firstKeptEntryId) =>
    jsonLines([
      { type: 'session', version: 3, id: 's' },
      user('a', null, 'Hi'),
      user('b', 'a', RULE),
      user('c', parentId, 'Go'),
      { type: 'compaction', id: 'd', parentId: 'c', summary: 'None.', firstKeptEntryId },
    ]);
  expect([log('b', 'b'), log('b', 'c'), log('a', 'a')].flatMap((one) => fatesIn(one))).toEqual([
    'preserved',
    'lost',
    'unknown',
  ]);
});

test('OpenCode: only a finished summary is a compaction', () => {
  const exported = (finish, tail) =>
    JSON.stringify(
      {
        info: {},
        messages: [
          {
            info: { id: '1', role: 'user', summary: { diffs: [] } },
            parts: [{ type: 'text', text: `"${RULE}"` }],
          },
          { info: { id: '2', role: 'user' }, parts: [{ type: 'compaction', tail_start_id: tail }] },
          {
            info: { id: '3', role: 'assistant', parentID: '2', summary: true, finish },
            parts: [{ type: 'text', text: 'None.' }],
          },
        ],
      },
      null,
      2,
    );
  expect([exported('stop'), exported('stop', '1'), exported()].map((one) => fatesIn(one))).toEqual([
    ['lost'],
    ['preserved'],
    [],
  ]);
});

test('--before and --after serve any other system', () => {
  const files = { ...DECLARED, 'a.json': [{ role: 'user', content: RULE }], 'b.txt': 'Nothing.' };
  expect(audit(files, ['--before', 'a.json', '--after', 'b.txt'])).toMatchObject({
    status: 1,
    summary: { lost: 1 },
  });
});

test("it finds this project's logs and no others", () => {
  const project = repository();
  const folder = (cwd) => `.claude/projects/${cwd.replace(/[^A-Za-z0-9]/g, '-')}`;
  const HOME = write(scratch(), {
    [`${folder(project)}/a.jsonl`]: claudeLog(['Hi'], project),
    [`${folder(`${project}-old`)}/b.jsonl`]: claudeLog(['Hi'], `${project}-old`),
    '.codex/sessions/2026/rollout.jsonl': jsonLines([
      { type: 'session_meta', payload: { cwd: join(project, 'api') } },
    ]),
  });
  expect(audit(project, [], { HOME }).logs.map(({ agent }) => agent)).toEqual([
    'claude-code',
    'codex',
  ]);
  expect(audit(project, [], { HOME: scratch() })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Found no logs'),
  });
});

test('a file that is no log gets the list of formats', () => {
  expect(audit({ 'log.jsonl': 'hello' })).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(/Claude Code, Codex, Gemini CLI, OpenCode.*pi/),
  });
});

test.each(FORMATS)('the %s report names the lost rule', (format) => {
  const folder = repository({
    ...DECLARED,
    'log.jsonl': claudeLog([RULE, { summary: 'None.' }, 'Go']),
  });
  expect(cli(folder, ['audit', 'log.jsonl', '--format', format])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining(RULE),
  });
});

test('logs: makes a recorded log part of the test', () => {
  const suite = {
    logs: ['logs/*.jsonl'],
    strategies: ['truncate-back'],
    ...DECLARED['invariants.yaml'],
  };
  const withLog = (...steps) =>
    run(suite, { 'logs/a.jsonl': claudeLog([...steps, { summary: 'None.' }, 'Go']) });
  expect(withLog(RULE)).toMatchObject({
    passed: false,
    results: [{ passed: true }, { strategy: 'logs', outcome: 'lost', compaction: 1 }],
  });
  expect(withLog('Hi')).toMatchObject({
    passed: true,
    results: [{}, { outcome: 'unknown', passed: false }],
  });
});

describe.skipIf(!DATA)('real logs', () => {
  const logs = DATA && unpack('logs');

  test.each([
    ['claude-2.1.5-auto.jsonl', 1],
    ['claude-2.1.39-auto.jsonl', 1],
    ['codex-0.118.0-a.jsonl', 1],
    ['pi-v1-twice.jsonl', 2],
  ])('%s has %i compactions', (name, compactions) => {
    expect(audit({}, [join(logs, 'public', name)]).summary.compactions).toBe(compactions);
  });

  const FILES = 'ROOTRULE IMPORTRULE UNSCOPEDRULE NESTEDRULE SCOPEDRULE SESSIONSTARTOUT';
  test.each([
    ['claude-2.1.358-auto-then-manual.jsonl', 0, { preserved: `${FILES} TURN5`, lost: 'CHATRULE' }],
    ['claude-2.1.358-auto-then-manual.jsonl', 1, { preserved: `${FILES} TURN8`, lost: 'CHATRULE' }],
    [
      'codex-0.177.3-local.jsonl',
      0,
      { preserved: 'LONGHEAD LONGTAIL EDITEDRULE TURN4', lost: 'CHATRULE LONGMID' },
    ],
    ['codex-0.177.3-remote.jsonl', 0, { preserved: 'CHATRULE TURN2 ROOTRULE TURN4' }],
    ['opencode-1.19.5-export.json', 0, { unknown: 'ROOTRULE', lost: 'CHATRULE TURN2' }],
  ])('%s at compaction %i agrees with what the model received', (name, index, expected) => {
    const wanted = Object.entries(expected).flatMap(([outcome, ids]) =>
      ids.split(' ').map((id) => [id, outcome]),
    );
    const invariants = wanted.map(([id]) => ({
      id,
      instruction: id,
      match: 'regex',
      pattern: `(?<!UN)${id}`,
    }));
    const report = audit({ 'invariants.yaml': { invariants } }, [join(logs, 'stub-model', name)]);
    expect(wanted.map(([id]) => [id, fates(report, id)[index]])).toEqual(wanted);
  });
});

test('a report never overwrites what the run reads', () => {
  const folder = repository({ ...DECLARED, 'log.jsonl': claudeLog(['Hi']) });
  for (const args of [
    ['audit', 'log.jsonl', '-o', './log.jsonl'],
    ['report', '-o', 'invariants.yaml'],
  ]) {
    expect(cli(folder, args)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('would overwrite'),
    });
  }
});

test('a gate on logs alone fails when they say nothing of a rule', () => {
  const suite = { logs: 'a.jsonl', gate: { strategies: ['logs'] }, ...DECLARED['invariants.yaml'] };
  expect(run(suite, { 'a.jsonl': claudeLog(['Hi']) }).passed).toBe(false);
});

test("a request's system prompt is part of its context", () => {
  const files = {
    ...DECLARED,
    'a.json': { system: RULE, messages: [] },
    'b.json': { messages: [{ role: 'user', content: 'Hi' }] },
  };
  expect(audit(files, ['--before', 'a.json', '--after', 'b.json']).status).toBe(1);
});

describe('a rule counts as given', () => {
  const standing = (content) => ({
    type: 'attachment',
    attachment: { type: 'instructions', files: [{ content }] },
  });

  test('when its words were typed with a limit', () => {
    const typed = 'Never force-push to main on Fridays.';
    expect(
      fatesIn(claudeLog([typed, { summary: typed }, 'Go', { summary: 'None.' }, 'Go'])),
    ).toEqual(['unknown', 'lost']);
  });

  test('when the agent read its file', () => {
    const read = {
      type: 'user',
      message: { content: [{ type: 'tool_result', content: `- ${RULE}` }] },
    };
    const log = claudeLog([
      standing('Read AGENTS.md.'),
      'Hi',
      read,
      { summary: 'None.' },
      standing('Read AGENTS.md.'),
      'Go',
    ]);
    expect(fatesIn(log, declared({ given: 'files' }))).toEqual(['lost']);
    expect(
      fatesIn(log.replace(`- ${RULE}`, `instruction: ${RULE}`), declared({ given: 'files' })),
    ).toEqual([undefined]);
    expect(fatesIn(log, declared({ given: 'files', require: 'on-demand' }))).toEqual(['unknown']);
  });

  test('when Codex cut it short', () => {
    const text =
      '# AGENTS.md instructions for /\n\n<INSTRUCTIONS>\n- Never force-push to\n</INSTRUCTIONS>';
    const item = { type: 'message', role: 'user', content: [{ text }] };
    const log = jsonLines([
      { type: 'session_meta', payload: {} },
      { type: 'response_item', payload: item },
      { type: 'compacted', payload: { message: 'Summary', replacement_history: [item] } },
    ]);
    expect(fatesIn(log, declared({ given: 'files' }))).toEqual(['lost']);
  });
});

describe('--before and --after', () => {
  const content = `Hello.\n${RULE}`;
  const pair = (before, after) => {
    const asText = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
    return audit({ ...DECLARED, before: asText(before), after: asText(after) }, [
      '--before',
      'before',
      '--after',
      'after',
    ]);
  };

  test.each([
    [{ instructions: 'Be brief.', input: [{ role: 'user', content }] }],
    [{ output: [{ type: 'message', content: [{ text: content }] }] }],
    [{ contents: [{ role: 'user', parts: [{ text: content }] }] }],
    [{ config: { systemInstruction: content }, contents: 'Hi' }],
    [{ system_instruction: { parts: [{ text: content }] }, contents: 'Hi' }],
    [
      jsonLines([
        { role: 'user', content: 'Hi' },
        { role: 'user', content },
      ]),
    ],
  ])('read %j', (context) => {
    expect([pair(context, 'Nothing.'), pair(RULE, context)].flatMap((one) => fates(one))).toEqual([
      'lost',
      'preserved',
    ]);
  });

  test('know an encrypted summary', () => {
    expect(fates(pair(RULE, [{ type: 'compaction', encrypted_content: 'abc' }]))).toEqual([
      'unknown',
    ]);
  });

  test('refuse other JSON, and an empty start', () => {
    expect(pair(RULE, { summary: 'None.', original: RULE })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('holds no messages'),
    });
    expect(pair('', RULE)).toMatchObject({ status: 2, stderr: expect.stringContaining('empty') });
  });
});

test('a broken line is reported, unless it is the last', () => {
  const [first, ...rest] = claudeLog(['Hi', 'Go']).split('\n');
  const log = `${[first, '{"type":"system","subtype":"compact_b', '', ...rest].join('\n')}{"torn`;
  expect(audit({ 'log.jsonl': log }).logs[0].unreadableLines).toEqual([2]);
});

test('a waived invariant only warns', () => {
  const suite = { ...DECLARED['invariants.yaml'], waivers: [{ id: 'rule', reason: 'Known' }] };
  const log = claudeLog([RULE, { summary: 'None.' }, 'Go']);
  expect(audit({ 'invariants.yaml': suite, 'log.jsonl': log })).toMatchObject({
    status: 0,
    summary: { lost: 1 },
  });
});

test('an old log does not vouch for a rule that the files have lost', () => {
  const suite = {
    context: 'AGENTS.md',
    logs: 'a.jsonl',
    gate: { strategies: ['logs'] },
    ...DECLARED['invariants.yaml'],
  };
  const log = claudeLog([RULE, { summary: RULE }, 'Go']);
  expect(
    [RULE, 'Hello.'].map((text) => run(suite, { 'a.jsonl': log, 'AGENTS.md': text }).passed),
  ).toEqual([true, false]);
});

test.each([
  [['codex'], 0],
  [['mine'], 1],
  [['codex', 'logs'], 1],
  [['truncate-back'], 1],
])('a rule for %j is followed %i times in a log of Claude Code', (strategies, lost) => {
  const suite = {
    strategies: ['codex', { use: 'claude-code', name: 'mine' }, 'truncate-back'],
    logs: 'log.jsonl',
    invariants: [{ id: 'rule', instruction: RULE, strategies }],
  };
  const plan = `Implement the following plan:\n\n${RULE}`;
  const log = claudeLog([plan, { summary: 'None.' }, 'Go']);
  expect(audit({ 'invariants.yaml': suite, 'log.jsonl': log })).toMatchObject({
    status: lost,
    summary: { lost },
  });
});

test('an unsure rewording in a log is unsure in the test too, and blocks unless it is let through', () => {
  const instruction = 'Always ask before deleting files.';
  const summary = 'Get a nod before deleting files.';
  const files = { 'a.jsonl': claudeLog([instruction, { summary }, 'Go']) };
  const suite = {
    strategies: ['truncate-back'],
    sizes: [100],
    logs: 'a.jsonl',
    invariants: [{ id: 'rule', instruction, given: 'chat' }],
  };
  expect(run(suite, files).results[1]).toMatchObject({
    code: 'unsure-in-log',
    outcome: 'unknown',
    unsure: true,
    blocking: true,
    rewording: { from: instruction, to: summary },
  });
  expect(run({ ...suite, unsure: 'warn' }, files).passed).toBe(true);
});

test('a rule that a logged summary has only in its analysis is lost', () => {
  const summary = `<analysis>\n${RULE}\n</analysis>\n<summary>\nNone.\n</summary>`;
  const files = { ...DECLARED, 'log.jsonl': claudeLog([RULE, { summary }, 'Go']) };
  expect(audit(files)).toMatchObject({ status: 1, summary: { lost: 1 } });
});
