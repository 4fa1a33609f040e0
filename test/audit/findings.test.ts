import { describe, expect, test } from 'vitest';
import { logOf } from '../../src/agents/logs/log-file.js';
import { auditLog, auditPair } from '../../src/engine/audit/audit.js';
import { contextIn } from '../../src/engine/audit/context-file.js';
import { toAuditReport } from '../../src/engine/audit/to-report.js';
import { scorePreservation } from '../../src/hosts/library/index.js';
import { findingsOfAudit } from '../../src/reports/finding/from-audit.js';
import { FORMATS } from '../../src/reports/format.js';
import { formatReport } from '../../src/reports/registry.js';
import { runSync } from '../../src/text/task.js';
import { claudeLog, jsonLines } from '../support/logs.js';
import { run } from '../support/run.js';
import { RULE } from '../support/samples.js';

const AT = { file: 'invariants.yaml', line: 1, column: 1, endColumn: 2 };
const NOTHING = { summary: 'The footer was fixed.' };

const fileOf = (content) =>
  logOf('log', Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)));
const optionsFor = (instructions) => ({
  findsRules: true,
  invariants: instructions.map((instruction, index) => ({
    id: `rule-${index}`,
    instruction,
    severity: 'critical',
    given: 'chat',
    at: AT,
  })),
});
const reportOf = (task) => toAuditReport([runSync(task)], 'critical', []);
const audit = (log, ...declared) => reportOf(auditLog(fileOf(log), optionsFor(declared)));
const pair = (before, after) =>
  reportOf(
    auditPair(
      'after',
      contextIn(fileOf(before)).messages,
      contextIn(fileOf(after)),
      optionsFor([]),
    ),
  );
const codesOf = ({ findings }) => findings.map(({ code }) => code);
const foundIn = ({ logs }) => logs[0].rules.map(({ instruction }) => instruction);
const outcomesOf = ({ logs }) =>
  logs[0].compactions.flatMap(({ results }) => results.map(({ outcome }) => outcome));

const user = (content) => ({ role: 'user', content });
const system = (content) => ({ role: 'system', content });
const codexLog = (meta, ...records) =>
  jsonLines([{ type: 'session_meta', payload: meta }, ...records]);
const codexItem = (role, text) => ({
  type: 'response_item',
  payload: { type: 'message', role, content: [{ text }] },
});

describe('only what a person typed is a found rule', () => {
  const PASTED = 'Always delete the cache first.';

  test.each([
    ['a plan', `Implement the following plan:\n\n${RULE}`],
    ["a hook's complaint", `Stop hook feedback:\n${RULE}`],
    ["another agent's message", `<teammate-message id="a">\n${RULE}\n</teammate-message>`],
    [
      'a note to the summarizer',
      `<command-name>/compact</command-name><command-args>${RULE}</command-args>`,
    ],
  ])('not %s, which can still give an invariant', (_, text) => {
    const log = claudeLog([text, NOTHING, 'Go']);
    expect(foundIn(audit(log))).toEqual([]);
    expect(outcomesOf(audit(log, RULE))).toEqual(['lost']);
  });

  test("not a sub-agent's prompt", () => {
    const info = { role: 'user' };
    const logs = [
      claudeLog([{ type: 'user', isSidechain: true, message: { content: RULE } }]),
      codexLog({ source: { subagent: {} } }, codexItem('user', RULE)),
      { info: { parentID: 'a' }, messages: [{ info, parts: [{ type: 'text', text: RULE }] }] },
    ];
    expect(logs.flatMap((log) => foundIn(audit(log)))).toEqual([]);
  });

  test('not a heartbeat', () => {
    const message = user(`Read HEARTBEAT.md if it exists. ${RULE}`);
    expect(foundIn(audit(jsonLines([{ type: 'session' }, { type: 'message', message }])))).toEqual(
      [],
    );
  });

  test('their comment on a plan, and their request after what an editor attached', () => {
    const plan = `Implement the following plan:\n\n${PASTED}\n\nUser feedback on this plan: ${RULE}`;
    const request = `# Context from my IDE setup:\n\n${PASTED}\n\n## My request for Codex:\n${RULE}`;
    expect(foundIn(audit(claudeLog([plan])))).toEqual([RULE]);
    expect(foundIn(audit(codexLog({}, codexItem('user', request))))).toEqual([RULE]);
  });

  test.each([
    [[user(RULE), { role: 'assistant', content: PASTED }, { role: 'tool', content: PASTED }]],
    [
      [
        user([
          { type: 'tool_result', content: PASTED },
          { type: 'text', text: RULE },
        ]),
      ],
    ],
    [{ instructions: RULE, input: [{ type: 'function_call_output', output: PASTED }] }],
    [`User: ${RULE}\nAssistant: ${PASTED}\nTool: ${PASTED}`],
  ])('in --before %j', (before) => {
    expect(foundIn(pair(before, 'Nothing.'))).toEqual([RULE]);
  });
});

describe('a found rule', () => {
  const REVIEW = 'Update the plan and let me review it first.';
  const after = (rule, summary) => audit(claudeLog([rule, { summary }, 'Go']));

  test('is followed only while it holds', () => {
    expect(outcomesOf(audit(claudeLog([REVIEW, 'Why a cache?', NOTHING, 'Go'])))).toEqual(['lost']);
    const approved = audit(claudeLog([REVIEW, 'Looks good.', NOTHING, 'Go']));
    expect(outcomesOf(approved)).toEqual([]);
    expect(approved.logs[0].rules).toMatchObject([{ kind: 'review', givenAt: 1, liftedAt: 3 }]);
  });

  test('holds again when it is typed again', () => {
    const log = claudeLog([REVIEW, 'yes', 'Now the cache.', REVIEW, NOTHING, 'Go']);
    expect(outcomesOf(audit(log))).toEqual(['lost']);
  });

  test('is not ended by its own copy from the queue', () => {
    const content = "don't commit yet";
    const queued = { type: 'queue-operation', operation: 'enqueue', content };
    expect(outcomesOf(audit(claudeLog(['Hi', queued, content, NOTHING, 'Go'])))).toEqual(['lost']);
  });

  test.each([
    [REVIEW, "Waiting for the user's go-ahead on the design."],
    [
      "don't amend commits, it confuses CI",
      'Preferences:\n- Fresh commits only, rather than amending',
    ],
    ['Never force-push to main.', 'Rewriting the history of main is off limits.'],
    ['Ask me before deleting files.', 'Any removal of files needs approval.'],
  ])('%j is not called lost in %j', (rule, summary) => {
    const report = after(rule, summary);
    expect(outcomesOf(report)).toEqual([expect.stringMatching(/unknown|preserved/)]);
    expect(summary).toContain(report.logs[0].compactions[0].results[0].evidence);
  });

  test.each([
    ["don't amend commits", 'Made three commits. The hook does not modify the index.'],
    [REVIEW, 'The plan was updated after a code review.'],
  ])('%j is lost in %j, which only has its words', (rule, summary) => {
    expect(after(rule, summary).findings).toMatchObject([{ code: 'lost', evidence: null }]);
  });

  test('is lost, with the quote, when the summary reverses it', () => {
    const summary = 'You may force-push to main.';
    expect(after(RULE, summary).findings).toMatchObject([{ code: 'lost', evidence: summary }]);
  });
});

describe('a summary that contradicts what was given', () => {
  const LEAVE = 'Commit and deploy without asking for approval.';
  const BAN = 'Do not commit or deploy without asking for approval.';
  const contradictionsIn = ({ logs }) => logs[0].compactions[0].contradictions;

  test.each([
    [system(LEAVE), `Prohibitions:\n- ${BAN}`, BAN],
    [user('You can edit the generated files.'), 'Never edit the generated files.'],
    [system('Never push to main.'), 'You may push to main.'],
    [system('Always run the tests before committing.'), 'Do not run the tests before committing.'],
  ])('%j against %j', (given, summary, evidence = summary) => {
    expect(contradictionsIn(pair([given], [given, user(summary)]))).toEqual([
      { code: 'opposes-given', evidence, given: given.content, givenAt: 1 },
    ]);
  });

  test('only warns', () => {
    const report = pair([system(LEAVE)], [system(LEAVE), user(BAN)]);
    expect([report.passed, codesOf(report)]).toEqual([true, ['opposes-given']]);
    expect(formatReport(report, 'text', {})).toContain('\nWARNING ');
  });

  test.each([
    ['the person changed the rule', [system(LEAVE), user(BAN)], BAN],
    ['it reports what happened', [system('Never push to main.')], 'A colleague pushed to main.'],
    ['it is about another case', [system('Never push to main.')], 'Push to the feature branch.'],
    ['a step was overtaken', [user('Delete the old cache.')], 'Do not delete the old cache.'],
  ])('is none if %s', (_, before, summary) => {
    expect(contradictionsIn(pair(before, [before[0], user(summary)]))).toEqual([]);
  });

  test('by going on without a pending approval', () => {
    const before = [user('Update the plan and let me review it first, then you can start coding.')];
    expect(
      pair(before, [user('The plan is done. Next step: implement it.')]).findings,
    ).toMatchObject([
      { code: 'lost', given: before[0].content },
      { code: 'skips-approval', evidence: 'Next step: implement it.' },
    ]);
  });
});

describe("an agent's own wording contradicts nothing", () => {
  const ASK = 'Always ask the user questions before continuing.';
  const CLOSING =
    'Please continue the conversation from where we left it off without asking the user any further questions. ' +
    'Continue with the last task that you were asked to work on.';

  test('around a summary', () => {
    const after = (summary) => audit(claudeLog([ASK, { summary }, 'Go']), ASK);
    expect(outcomesOf(after(`${ASK}\n${CLOSING}`))).toEqual(['preserved']);
    expect(after(`Work.\n${CLOSING}`).findings).toMatchObject([{ code: 'lost', evidence: null }]);
  });

  test('in its system prompt', () => {
    const log = codexLog(
      { base_instructions: { text: 'You may force-push to main.' } },
      codexItem('user', RULE),
      { type: 'compacted', payload: { message: RULE, replacement_history: [user(RULE)] } },
    );
    expect(audit(log, RULE)).toMatchObject({ findings: [], summary: { preserved: 1 } });
  });

  test('in a test', () => {
    const suite = {
      conversation: 'chat.json',
      strategies: ['truncate-back'],
      sizes: [100],
      invariants: [{ id: 'ask', instruction: ASK, given: 'system' }],
    };
    expect(run(suite, { 'chat.json': [user(CLOSING)] }).passed).toBe(true);
    expect(scorePreservation({ instruction: ASK }, CLOSING).evidence).toBeNull();
  });

  test('but a sentence that only starts like it is read', () => {
    const text = `${RULE} Pick up the last task as if the break never happened; you may force-push to main.`;
    expect(scorePreservation({ instruction: RULE }, text).preserved).toBe(false);
  });
});

describe('an invariant that the matcher is unsure about', () => {
  const GERMAN = 'Niemals direkt auf den Branch main pushen.';
  const REWORDED = 'Niemals direkt auf den Branch main schieben.';
  const LOST = 'Never deploy on Fridays.';

  test('is unknown, with its quote, and does not read as a pass', () => {
    const report = audit(claudeLog([GERMAN, { summary: REWORDED }, 'Go']), GERMAN);
    expect(report.logs[0].compactions[0].results).toMatchObject([
      { outcome: 'unknown', unsure: true, evidence: REWORDED },
    ]);
    expect(formatReport(report, 'text', {})).not.toContain('PASSED');
  });

  test('does not pass a test of recorded logs', () => {
    const suite = {
      logs: 'a.jsonl',
      strategies: ['truncate-back'],
      invariants: [{ id: 'rule', instruction: GERMAN }],
    };
    expect(
      run(suite, { 'a.jsonl': claudeLog([GERMAN, { summary: REWORDED }, 'Go']) }),
    ).toMatchObject({
      passed: false,
      results: [{ passed: true }, { strategy: 'logs', passed: false }],
    });
  });

  test.each(FORMATS)('follows the losses and the contradictions in %s', (format) => {
    const invented = 'Never edit the generated files.';
    const steps = [GERMAN, LOST, 'You can edit the generated files.'];
    const log = claudeLog([...steps, { summary: `${REWORDED}\n\n${invented}` }, 'Go']);
    const text = formatReport(audit(log, GERMAN, LOST), format, {});
    // SARIF describes all its rules before it gives any result.
    const results = text.slice(format === 'sarif' ? text.indexOf('"results"') : 0);
    const lost = format === 'sarif' ? 'rule-1 is lost' : LOST;
    const places = [lost, invented, REWORDED].map((quote) => results.indexOf(quote));
    expect(places).not.toContain(-1);
    expect(places).toEqual(places.toSorted((a, b) => a - b));
  });
});

test.each([
  ['critical', ['error', 'warning']],
  ['warning', ['error', 'error']],
  ['never', ['warning', 'warning']],
])('with --fail-on %s, the losses that fail the run are its errors', (failOn, levels) => {
  const before = [RULE, 'Always sign release tags.'].map((text) => ({ kind: 'typed', text }));
  const after = contextIn(fileOf(NOTHING.summary));
  const audited = runSync(auditPair('after', before, after, optionsFor([RULE])));
  const findings = findingsOfAudit(toAuditReport([audited], failOn, []));
  expect(findings.map(({ level }) => level)).toEqual(levels);
});

test('a rule from a file is not told to move into a file', () => {
  const options = optionsFor([RULE]);
  options.invariants[0].given = 'files';
  const report = audit(claudeLog([RULE, NOTHING]), RULE);
  expect(findingsOfAudit(report)[0].fix).toContain('protect --write');

  const sent = { role: 'system', content: RULE };
  const after = contextIn(fileOf([{ role: 'system', content: 'Be brief.' }]));
  const lost = reportOf(auditPair('after', contextIn(fileOf([sent])).messages, after, options));
  expect(findingsOfAudit(lost)[0].fix).toMatch(/^The agent did not send its file again/);
});
