import { expect, test } from 'vitest';
import { formatReport } from '../../src/hosts/library/index.js';
import { errorOf, run } from '../support/run.js';
import { AGENTS, suite } from '../support/samples.js';

const WAIVER = { id: 'no-force-push', strategy: 'truncate-front', reason: 'Moving it next week' };
const waived = (fields, text = AGENTS, strategy = 'truncate-front') =>
  run(suite(strategy, { waivers: [{ ...WAIVER, ...fields }] }), { 'AGENTS.md': text });
const said = (report) => report.suites[0].diagnostics.map(({ message }) => message).join();

test('a waived loss shows in reports, stays out of the SARIF and does not block', () => {
  const report = waived({ until: '2999-01-31' });
  expect(report).toMatchObject({ passed: true, summary: { failed: 1, criticalFailures: 0 } });
  for (const format of ['text', 'markdown', 'junit'])
    expect(formatReport(report, format)).toContain('Waived until 2999-01-31: Moving it next week');
  expect(JSON.parse(formatReport(report, 'sarif')).runs[0].results).toEqual([]);
});

test('an expired waiver blocks again', () => {
  const report = waived({ until: '2020-01-31' });
  expect([report.passed, said(report)]).toEqual([
    false,
    expect.stringContaining('expired on 2020-01-31'),
  ]);
});

test('a waiver for a strategy does not excuse reversing the rule', () => {
  const reversed = AGENTS.replace('Never', 'Always');
  expect([waived({}, reversed).passed, said(waived({}, reversed))]).toEqual([
    false,
    expect.stringContaining('does not apply'),
  ]);
  expect(waived({ strategy: undefined }, reversed).passed).toBe(true);
});

test('a waiver that waives nothing is pointed out', () => {
  expect(said(waived({ id: 'no-forcepush' }))).toContain('Did you mean `no-force-push`?');
  expect(said(waived({ strategy: 'token-budget' }, AGENTS, 'token-budget'))).toContain(
    'not needed',
  );
});

test('a waiver needs a reason and a real date', () => {
  expect(errorOf(() => waived({ reason: undefined }))).toContain('`reason` is missing');
  for (const until of ['01/02/2027', '2027-02-30'])
    expect(errorOf(() => waived({ until }))).toContain('Use a date such as');
});
