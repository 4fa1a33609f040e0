import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { formatReport, runTestsAsync } from '../../src/hosts/library/index.js';
import { toPreserve } from '../../src/hosts/library/to-preserve.js';
import { FORMATS } from '../../src/reports/format.js';
import { rewordingLines } from '../../src/reports/wording/rewording.js';
import { cli, commit, filler, repository, write } from '../support/repository.js';
import { GERMAN, guide, REWORDED, SNAPSHOTS } from '../support/rewordings.js';
import { errorOf, review, run } from '../support/run.js';

const suite = (keys = {}, instruction = SNAPSHOTS) => ({
  context: ['AGENTS.md'],
  strategies: ['codex'],
  invariants: [{ id: 'a', instruction }],
  ...keys,
});
const files = (rule, keys = {}, instruction = SNAPSHOTS) => ({
  'AGENTS.md': guide(rule),
  'invariants.yaml': suite(keys, instruction),
});
const WARN = { unsure: 'warn' };
const PROSE_FORMATS = FORMATS.filter((format) => format !== 'json');

const blocked = run(suite(), { 'AGENTS.md': guide(REWORDED) });
const letThrough = run(suite(WARN), { 'AGENTS.md': guide(REWORDED) });

test('an unsure rewording blocks, and has both sentences and its check', () => {
  expect(blocked.results).toMatchObject([
    {
      unsure: true,
      blocking: true,
      check: expect.any(String),
      rewording: { from: SNAPSHOTS, to: REWORDED },
    },
  ]);
});

describe.each([
  ['that blocks', blocked],
  ['that is let through', letThrough],
  ['of the invariant', review(files(SNAPSHOTS), files(REWORDED, {}, REWORDED))],
  [
    'of the invariant that is let through',
    review(files(SNAPSHOTS, WARN), files(REWORDED, WARN, REWORDED)),
  ],
])('a rewording %s', (_, report) => {
  test.each(PROSE_FORMATS)('is a question and no accusation in %s', (format) => {
    const printed = formatReport(report, format);
    // SARIF escapes brackets and doubles braces.
    const text = format === 'sarif' ? printed.replace(/\\\\|([{}])(?=\1)/g, '') : printed;
    expect(text).toContain('reworded; please confirm');
    expect(text).toMatch(
      /Always (\[-|<del>)update(-\]|<\/del>) the snapshots after changing the renderer/,
    );
    expect(text).toMatch(
      /Always (\{\+|<ins>)rebake(\+\}|<\/ins>) the snapshots after changing the renderer/,
    );
    expect(text).toContain('compaction-guard accept a');
    expect(text).not.toMatch(/\b(?:is|are) lost\b|Lost at|weaken(?:s|ed\b(?!"))| became /);
  });
});

test('`ci` prints it on one line', () => {
  expect(cli(repository(files(REWORDED, WARN)), ['ci'])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^AGENTS.md:3: warning: .*please confirm.*\{\+rebake\+\}.*\n$/),
  });
});

test('toPreserve fails on it, and shows both sentences', async () => {
  const compactor = () => [{ role: 'user', content: REWORDED }];
  const { pass, message } = await toPreserve(compactor, SNAPSHOTS);
  expect([pass, message()]).toEqual([
    false,
    expect.stringMatching(/please confirm.*\{\+rebake\+\}/s),
  ]);
});

test("a user's text stays text between the marks", () => {
  const rewording = { from: 'Use <b>x</b> | y', to: 'Use <img src=x> @octocat | `y`' };
  const results = [
    { ...blocked.results[0], rewording: { ...blocked.results[0].rewording, ...rewording } },
  ];
  const report = { ...blocked, results };
  const comment = new MarkdownIt({ html: true }).render(formatReport(report, 'markdown'));
  for (const page of [comment, formatReport(report, 'html')]) expect(page).not.toMatch(/<img|<b>x/);
  expect(comment).not.toContain('@octocat');
});

test('a text without spaces is marked by character', () => {
  expect(rewordingLines({ from: '本番で実行しない', to: '開発で実行しない' })).toEqual([
    'Was: [-本番-]で実行しない',
    'Now: {+開発+}で実行しない',
  ]);
});

describe('`unsure: warn`', () => {
  test('lets it through as a warning', () => {
    expect(letThrough).toMatchObject({
      passed: true,
      results: [{ passed: false, blocking: false }],
    });
    expect(run(suite(WARN), { 'AGENTS.md': guide(REWORDED) }, { failOn: 'warning' }).passed).toBe(
      false,
    );
  });

  test.each([
    ['reversed', guide(SNAPSHOTS.replace('Always', 'Never'))],
    ['deleted', guide('Hello.')],
    ['reworded and past a cap', `${filler(600)}- ${REWORDED}\n`],
  ])('does not let through a rule that is %s', (_, text) => {
    expect(run(suite(WARN), { 'AGENTS.md': text }).passed).toBe(false);
  });

  test('does not take an old neighbour for the new wording of a deleted rule', () => {
    const base = { ...files(SNAPSHOTS, WARN), 'AGENTS.md': guide(SNAPSHOTS, REWORDED) };
    expect(review(base, { 'AGENTS.md': guide(REWORDED) })).toMatchObject({
      passed: false,
      results: [{ unsure: false, verdict: 'missing' }],
    });
  });

  test('is a weakening in the change that sets it', () => {
    expect(review(files(SNAPSHOTS), files(REWORDED, WARN))).toMatchObject({
      passed: false,
      changes: [{ kind: 'weakened', message: '`unsure` went from `block` to `warn`.' }],
    });
    expect(review(files(SNAPSHOTS, WARN), files(SNAPSHOTS)).changes).toEqual([]);
  });

  test('has no other value', () => {
    expect(errorOf(() => run(suite({ unsure: 'pass' })))).toMatch(/^invariants.yaml:\d+/);
  });
});

describe('around a rule in another language', () => {
  const JAPANESE = '本番環境でマイグレーションを直接実行しないでください。';
  const page = (heading, ...rules) =>
    `## ${heading}\n\n${rules.map((rule) => `- ${rule}\n`).join('')}`;
  const [TESTS, DOCS] = ['Schreibe Tests für jede Änderung.', 'Halte die Anleitung aktuell.'];
  const BEFORE = page('Regeln', GERMAN, TESTS, DOCS);
  const RETRACTED = page('Nicht mehr gültig', GERMAN, TESTS, DOCS);
  const change = (before, after, rule = GERMAN, keys = {}) =>
    review({ 'AGENTS.md': before, 'invariants.yaml': suite(keys, rule) }, { 'AGENTS.md': after });

  test.each([
    ['a new heading', BEFORE, RETRACTED, GERMAN],
    [
      'a new neighbour',
      BEFORE,
      page('Regeln', `${GERMAN} Freitags gilt das nicht.`, TESTS, DOCS),
      GERMAN,
    ],
    ['a Japanese heading', page('規則', JAPANESE), page('以前の運用', JAPANESE), JAPANESE],
  ])('%s is unsure', (_, before, after, rule) => {
    expect(change(before, after, rule)).toMatchObject({
      passed: false,
      results: [{ unsure: true, check: 'unread-surroundings', change: 'new' }],
    });
  });

  test.each([
    ['a deleted neighbour', page('Regeln', GERMAN, DOCS)],
    ['emphasis', BEFORE.replace('Regeln', '**Regeln**')],
    ['a new section', `${BEFORE}\n${page('Stil', 'Schreibe kurze Sätze.')}`],
  ])('%s passes', (_, after) => {
    expect(change(BEFORE, after).results).toMatchObject([{ passed: true }]);
  });

  test('a loss outside the gate does not hide the change', () => {
    const keys = { strategies: ['truncate-front'], gate: { size: 100 } };
    expect(change(BEFORE, RETRACTED, GERMAN, keys).passed).toBe(false);
  });

  test("a file that has only the user's code is compared too", async () => {
    const cwd = repository({
      'AGENTS.md': BEFORE,
      'invariants.yaml': suite({ strategies: undefined }, GERMAN),
    });
    commit(cwd);
    write(cwd, { 'AGENTS.md': RETRACTED });
    const strategies = { keep: (messages) => messages };
    expect((await runTestsAsync({ cwd, base: 'HEAD', strategies })).passed).toBe(false);
  });
});
