import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { formatReport } from '../../src/hosts/library/index.js';
import { DATA, unpack } from '../support/external-data.js';
import { cli, repository } from '../support/repository.js';
import { review } from '../support/run.js';
import { AGENTS, GREEN, RED, RULE, suite } from '../support/samples.js';
import { seriesFor } from './changes.js';

const real = (path) => readFileSync(join(unpack('instruction-files'), path), 'utf8');
const FILES = [
  ['a small file', AGENTS, RULE],
  ...(DATA
    ? [
        [
          'dd-trace-js',
          real('DataDog__dd-trace-js/AGENTS.md'),
          'Never use `any` (be specific; use `unknown` only if the type is truly unknown)',
        ],
      ]
    : []),
];

describe.each(FILES)('changes to %s', (_, text, rule) => {
  const { base, lost, weakened, harmless } = seriesFor(text, rule);

  test.each(Object.entries(lost))(
    'block when %s, and name the lines',
    (_name, [change, place, message]) => {
      const report = review(base, change);
      const { cause, change: kind } = report.results.find(
        ({ id, blocking }) => id === 'guarded' && blocking,
      );
      expect([report.passed, kind, cause.message]).toEqual([
        false,
        'new',
        expect.stringMatching(message),
      ]);
      if (place) expect(`${cause.location.file}:${cause.location.line}`).toBe(place);
    },
  );

  test.each(Object.entries(weakened))('block when %s', (_name, [change, message]) => {
    const report = review(base, change);
    expect(report.passed).toBe(false);
    expect(report.changes[0]).toMatchObject({
      kind: 'weakened',
      blocking: true,
      message: expect.stringMatching(message),
    });
  });

  test.each(Object.entries(harmless))('stay quiet about %s', (_name, change) => {
    expect(review(base, change)).toMatchObject({
      passed: true,
      changes: [],
      summary: { failed: 0 },
      base: { notices: [] },
    });
  });
});

test('a loss is existing, new when it gets worse, and fixed when it goes', () => {
  expect(review(RED, {})).toMatchObject({ passed: true, results: [{ change: 'existing' }] });
  expect(review(RED, {}, {}).passed).toBe(false);
  expect(review(RED, { 'AGENTS.md': AGENTS.replace('Never', 'Always') })).toMatchObject({
    passed: false,
    results: [{ change: 'new' }],
  });
  const files = { 'AGENTS.md': 'Hello.', 'invariants.yaml': suite('codex') };
  expect(review(files, { 'AGENTS.md': AGENTS }).results[0].change).toBe('fixed');
});

describe('a weakening', () => {
  const invariants = [{ id: 'no-force-push', instruction: RULE, severity: 'warning' }];
  const waiver = { id: 'no-force-push', reason: 'Branch protection covers it' };
  const files = (extra) => ({ 'AGENTS.md': AGENTS, 'invariants.yaml': suite('codex', extra) });

  test('passes with a new waiver, and both show in the comment', () => {
    const report = review(files(), files({ invariants, waivers: [waiver] }));
    expect(report).toMatchObject({ passed: true, suites: [{ diagnostics: [] }] });
    expect(formatReport(report, 'markdown')).toMatch(
      /`severity` went.*Waived: Branch protection covers it.*new waiver/s,
    );
  });

  test("is not excused by an old waiver, or by one strategy's", () => {
    expect(
      review(files({ waivers: [waiver] }), files({ invariants, waivers: [waiver] })).passed,
    ).toBe(false);
    expect(
      review(files(), files({ invariants, waivers: [{ ...waiver, strategy: 'codex' }] })).passed,
    ).toBe(false);
  });

  test('shows in every format', () => {
    const report = review(files(), files({ invariants }));
    for (const format of ['text', 'json', 'junit', 'sarif', 'markdown'])
      expect(formatReport(report, format)).toContain('`severity` went from');
  });

  test('can be waived without hiding losses', () => {
    const change = {
      ...files({ sizes: [90], waivers: [{ ...waiver, covers: 'change' }] }),
      'AGENTS.md': 'Hello.',
    };
    expect(review(files(), change)).toMatchObject({
      passed: false,
      changes: [{ blocking: false }],
      results: [{ blocking: true }],
    });
  });

  test('is not hidden by the same rule in another package', () => {
    const planted = { strategies: ['truncate-back'], invariants: [{ id: 'a', instruction: RULE }] };
    expect(
      review(
        { 'a/invariants.yaml': planted, 'b/invariants.yaml': planted },
        { 'a/invariants.yaml': null },
      ).passed,
    ).toBe(false);
  });
});

test('a reworded rule passes and is shown', () => {
  const report = review(
    { 'AGENTS.md': AGENTS, 'invariants.yaml': suite('codex') },
    { 'AGENTS.md': AGENTS.replace('Never', 'Do not') },
  );
  expect(report).toMatchObject({
    passed: true,
    changes: [
      { kind: 'reworded', message: expect.stringContaining('`Do not force-push to main.`') },
    ],
  });
});

test('a base that cannot be read is said, and every loss counts', () => {
  const folder = repository(RED);
  expect(cli(folder, ['test', '--base', 'nope', '--only-new'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('`nope` is not a commit'),
  });
  expect(cli(repository(GREEN), ['ci', '--base', '']).status).toBe(2);
  const report = review({ ...RED, 'invariants.yaml': 'broken' }, RED);
  expect(report).toMatchObject({
    passed: false,
    base: { notices: [expect.stringContaining('could not be read')] },
  });
});

test('an old waiver does not hide a new reversal', () => {
  const files = {
    'AGENTS.md': AGENTS,
    'invariants.yaml': suite('truncate-front', {
      waivers: [{ id: 'no-force-push', reason: 'Known' }],
    }),
  };
  expect(review(files, { 'AGENTS.md': AGENTS.replace('Never', 'Always') }).passed).toBe(false);
});
