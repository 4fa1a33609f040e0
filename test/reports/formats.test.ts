import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { validateXML } from 'xmllint-wasm';
import { formatReport } from '../../src/hosts/library/index.js';
import { causesOf } from '../../src/reports/finding/finding.js';
import { findingsIn } from '../../src/reports/finding/findings.js';
import { FORMATS } from '../../src/reports/format.js';
import { SCHEMAS } from '../support/external-data.js';
import { run } from '../support/run.js';
import { AGENTS, RULE, suite } from '../support/samples.js';
import { FULL, scannedChange } from '../support/scan.js';

const NASTY =
  'a|b\\| `c` @octocat #12 <img src=x> [l](http://e.example) <!-- & "\u001b[31m\u0000\u202e\nnext';
const invariants = [
  { id: 'no-force-push', instruction: RULE },
  { id: NASTY, instruction: `Never ${NASTY}`, severity: 'warning' },
];
const strategies = ['truncate-front', 'sliding-window', { use: 'token-budget', name: NASTY }];
const make = () =>
  run(
    suite(strategies, {
      invariants,
      context: '*.md',
      gate: { strategies: ['truncate-front', NASTY] },
    }),
    {
      'a (b) #1 @c|é.md': AGENTS,
    },
  );
const report = make();

/** A cut, a broken import, and a removed and a reworded rule, all with text that means harm. */
const LINE = NASTY.replace('\n', ' ');
const scanReport = scannedChange(
  {
    'AGENTS.md': `- Never push ${LINE}\n\n- Always ask the owner before you delete a file.\n\n# ${LINE}\n\nHi.`,
  },
  {
    'AGENTS.md': `- Never ask the owner before you delete a file.\n${FULL}# ${LINE}\n\nHi.`,
    'CLAUDE.md': '@a_(b)_@c|é.md',
  },
);
const REPORTS = [
  ['a test', report],
  ['a scan', scanReport],
  ['both', { ...report, scan: scanReport }],
];

test.each(FORMATS)('%s carries every finding of a scan, alone or beside a test', (format) => {
  expect(scanReport.findings.map(({ code }) => code).sort()).toEqual([
    'changed',
    'cut',
    'removed',
    'unread',
  ]);
  for (const [, one] of REPORTS.slice(1)) {
    const text = formatReport(one, format);
    const isForPeople = ['text', 'markdown', 'html'].includes(format);
    const words = isForPeople
      ? ['undelivered', 'deleted', 'damaged']
      : scanReport.findings.map(({ code }) => code);
    expect(words.filter((word) => !text.toLowerCase().includes(word))).toEqual([]);
    expect(text).toContain('Never ask the owner');
    expect(text).not.toContain('\u001b');
    if (format === 'html') expect(text).not.toContain('<img');
  }
});

test("a scan's alerts have a fingerprint each", () => {
  const [{ results }] = JSON.parse(formatReport(scanReport, 'sarif')).runs;
  const fingerprints = results.map((one) => one.partialFingerprints.primaryLocationLineHash);
  expect(new Set(fingerprints).size).toBe(4);
});

test("a scan's Markdown shows a user's text as text", () => {
  const html = new MarkdownIt({ html: true, linkify: true }).render(
    formatReport(scanReport, 'markdown'),
  );
  expect(html).not.toMatch(/<img|<a |<!--/);
  expect(html.replace(/<code>.*?<\/code>/g, '')).not.toMatch(/@\w|#\d/);
});

test("a scan's JUnit fails only for what blocks", async () => {
  const contents = formatReport(scanReport, 'junit');
  expect(await junitErrorsIn(contents)).toEqual([]);
  expect([contents.match(/<failure /g).length, contents.match(/<skipped /g).length]).toEqual([
    2, 2,
  ]);
});

async function junitErrorsIn(contents) {
  const check = SCHEMAS
    ? { schema: readFileSync(join(SCHEMAS, 'junit-10.xsd'), 'utf8') }
    : { normalization: 'format' };
  return (await validateXML({ xml: { fileName: 'report.xml', contents }, ...check })).errors;
}

test.each(FORMATS)('%s gives the same bytes for the same input', (format) => {
  expect(formatReport(make(), format)).toBe(formatReport(report, format));
});

test('text shows the pass rate, the size, the place and the totals', () => {
  const text = formatReport(
    run(suite(['truncate-front', 'token-budget']), { 'AGENTS.md': AGENTS }),
    'text',
  );
  expect(text).toContain('truncate-front  0/1 passed (0%)');
  expect(text).toMatch(/✗ no-force-push {2}Lost at 90% {2}truncate-front · AGENTS.md:6/);
  expect(text).toContain('2 checks: 1 passed, 1 failed');
  expect(formatReport(report, 'text')).not.toContain('\u001b');
});

test('SARIF has one alert per invariant, and all that GitHub requires', () => {
  const [{ results, tool, columnKind }] = JSON.parse(formatReport(report, 'sarif')).runs;
  expect(results.map(({ level }) => level)).toEqual(['error', 'warning']);
  expect(results[0].message.text).toMatch(
    /^no-force-push is lost under truncate-front at 90%, and under sliding-window at 90% \(not gated\)\./,
  );
  expect(results[0].locations[0].physicalLocation).toEqual({
    artifactLocation: { uri: 'a%20%28b%29%20%231%20%40c%7C%C3%A9.md' },
    region: { startLine: 6, startColumn: 3, endLine: 6, endColumn: 27 },
  });
  expect(tool.driver.rules.map((rule) => rule.properties['security-severity'])).toEqual([
    '9.5',
    undefined,
  ]);
  expect(
    tool.driver.rules.every(
      (rule) => rule.shortDescription.text && rule.fullDescription.text && rule.help.text,
    ),
  ).toBe(true);
  expect(columnKind).toBe('utf16CodeUnits');
});

test.skipIf(!SCHEMAS).each(REPORTS)('the SARIF of %s fits the OASIS schema', (_, report) => {
  const ajv = addFormats(new Ajv({ strict: false }));
  ajv.validate(
    JSON.parse(readFileSync(join(SCHEMAS, 'sarif-schema-2.1.0.json'), 'utf8')),
    JSON.parse(formatReport(report, 'sarif')),
  );
  expect(ajv.errors).toBeNull();
});

test('JUnit is well formed, and valid where the schema is at hand', async () => {
  const contents = formatReport(report, 'junit');
  expect(await junitErrorsIn(contents)).toEqual([]);
  expect(contents).toContain(
    '<testsuites name="compaction-guard" tests="6" failures="3" errors="0">',
  );
  expect(contents.match(/<skipped /g)).toHaveLength(2);
});

test("Markdown shows a user's text as text", () => {
  const html = new MarkdownIt({ html: true, linkify: true }).render(
    formatReport(report, 'markdown'),
  );
  expect(html).not.toMatch(/<img|<a |<!--/);
  expect(html.replace(/<code>.*?<\/code>/g, '')).not.toMatch(/@\w|#\d/);
  expect(html.match(/<strong>(Lost at 90%|Deleted|Damaged)<\/strong>: <code>/g)).toHaveLength(
    causesOf(findingsIn(report)).flat().length,
  );
});
