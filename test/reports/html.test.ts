// What the page is made from. html-browser.test.ts uses the page itself.
import { describe, expect, test } from 'vitest';
import { simulator } from '../../src/engine/inspect/simulation.js';
import { loadSuites } from '../../src/engine/load/suites.js';
import { formatReport, scan } from '../../src/hosts/library/index.js';
import { formatSimulation } from '../../src/reports/simulation.js';
import { openProject } from '../../src/repository/project.js';
import { runSync } from '../../src/text/task.js';
import { filler, repository } from '../support/repository.js';
import { run } from '../support/run.js';
import { RULE, suite } from '../support/samples.js';
import { audited, FILES, SUITE } from './page/samples.js';

const sample = run(SUITE, FILES);

describe('the map', () => {
  const mapOf = (report, strategy) =>
    report.suites[0].strategies.find(({ name }) => name === strategy).map;

  test("shows a cap, and agrees with each rule's outcome", () => {
    expect(mapOf(sample, 'codex').segments.map(({ label }) => label)).toEqual([
      'AGENTS.md',
      'planted in chat',
    ]);
    expect(mapOf(sample, 'codex').rows[0].fates).toMatch(/^p+l+p+$/);
    for (const { strategy, position, sizes } of sample.results) {
      const fates = mapOf(sample, strategy).rows.map((row) => row.fates[position]);
      expect(fates).toEqual(sizes.map(({ outcome }) => outcome[0]));
    }
  });

  test('has 60 buckets for one character or forty files, and no place for a rule that is missing', () => {
    const many = Object.fromEntries(
      Array.from({ length: 40 }, (_, index) => [`docs/${index}.md`, filler(index + 1)]),
    );
    for (const [files, last] of [
      [{ 'docs/a.md': 'x' }, 'docs/a.md'],
      [many, '34 more files'],
    ]) {
      const report = run(suite('truncate-back', { context: ['docs/*.md'] }), files);
      const { segments, rows } = mapOf(report, 'truncate-back');
      expect([rows[0].fates, segments.at(-1).label, report.results[0].position]).toEqual([
        'p'.repeat(60),
        last,
        null,
      ]);
    }
  });

  test('is drawn in a terminal without colour, within 80 columns', () => {
    const project = openProject(repository({ ...FILES, 'invariants.yaml': SUITE }), []);
    const text = formatSimulation(
      runSync(simulator(project, loadSuites(project)[0], { env: {} }))('codex', 10),
      false,
      80,
    );
    expect(text).toMatch(/100% █+·+█+ .*\n +10% █+·+░+ .*\n +rules ✓ +✗ +✓\n/);
    for (const line of text.split('Compactions')[0].split('\n'))
      expect(line.length).toBeLessThanOrEqual(80);
  });
});

test('the same report gives the same page, also after a round trip through JSON', () => {
  expect(formatReport(JSON.parse(JSON.stringify(run(SUITE, FILES))), 'html')).toBe(
    formatReport(sample, 'html'),
  );
});

describe("a scan's excerpt", () => {
  const excerptOf = (text) => scan({ cwd: repository({ 'AGENTS.md': text }) }).findings[0].excerpt;
  const keptIn = ({ text, lost }) => text.slice(0, lost?.start);

  test("has the file's own lines, and is marked from the byte after the cap", () => {
    const text = FILES['AGENTS.md'];
    const excerpt = excerptOf(text);
    const received = text.slice(0, 32_768).split('\n');
    for (const line of excerpt) expect(line.text).toBe(text.split('\n')[line.line - 1]);
    expect(excerpt.slice(0, 3).map(keptIn)).toEqual(received.slice(-3));
    expect(excerpt.at(-1)).toMatchObject({ line: 544, lost: { start: 0 } });
  });

  test('stays short where a line is long, and keeps the cut in view', () => {
    const excerpt = excerptOf(`${'word '.repeat(6553)}abcdef ${'🙂 more '.repeat(9000)}\n`);
    expect(excerpt).toHaveLength(1);
    const [{ text, lost }] = excerpt;
    expect(text.length).toBeLessThanOrEqual(122);
    expect(text).not.toMatch(/\p{Cs}/u);
    expect([keptIn(excerpt[0]), text.slice(lost.start)]).toEqual([
      expect.stringMatching(/^….* abc$/),
      expect.stringMatching(/^def .*…$/),
    ]);
  });
});

test('an audit says what it searched, and has a nearest sentence only if one shares a word', () => {
  const summaries = ['We wrote a parser. We merged it into main.', 'We wrote a parser.'];
  const [{ compactions }] = audited([RULE, ...summaries.map((summary) => ({ summary }))]).logs;
  expect(compactions.map(({ searched }) => searched.summaryCharacters)).toEqual([42, 18]);
  expect(compactions.map(({ results }) => results[0].nearest)).toEqual([
    'We merged it into main.',
    undefined,
  ]);
});
