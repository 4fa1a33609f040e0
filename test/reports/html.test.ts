import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { logOf } from '../../src/agents/logs/log-file.js';
import { auditLog } from '../../src/engine/audit/audit.js';
import { toAuditReport } from '../../src/engine/audit/to-report.js';
import { simulator } from '../../src/engine/inspect/simulation.js';
import { loadSuites } from '../../src/engine/load/suites.js';
import { formatReport, runTests } from '../../src/hosts/library/index.js';
import { formatAudit } from '../../src/reports/registry.js';
import { formatSimulation } from '../../src/reports/simulation.js';
import { openProject } from '../../src/repository/project.js';
import { runSync } from '../../src/text/task.js';
import { claudeLog } from '../support/logs.js';
import { commit, filler, repository, scratch, write } from '../support/repository.js';
import { run } from '../support/run.js';
import { AGENTS, GREEN, RED, RULE, suite } from '../support/samples.js';

const CHROMIUM =
  process.env.CHROMIUM ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];
const HOSTILE = `</script><img src=x onerror="document.title='ran'"><!--'`;

const LATE = 'Never edit a migration that has shipped.';
const FILES = {
  'AGENTS.md': `# Guide\n\n- ${RULE}\n${filler(520)}- ${LATE}\n${filler(20, 'service')}`,
};
const SUITE = suite(['codex', 'truncate-back'], {
  invariants: [
    { id: 'no-force-push', instruction: RULE },
    { id: 'frozen-migrations', instruction: LATE },
    {
      id: 'ask-first',
      instruction: 'Ask before you deploy.',
      given: 'chat',
      require: 'summarized',
    },
  ],
});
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
    expect(text).toMatch(/100% █+·+█+ .*\n +10% █+·+░+ .*\n +rules ✓ +✗ +✗\n/);
    for (const line of text.split('Compactions')[0].split('\n'))
      expect(line.length).toBeLessThanOrEqual(80);
  });
});

test('the same report gives the same page, also after a round trip through JSON', () => {
  expect(formatReport(JSON.parse(JSON.stringify(run(SUITE, FILES))), 'html')).toBe(
    formatReport(sample, 'html'),
  );
});

describe.skipIf(!CHROMIUM)('in Chromium', () => {
  let browser: import('playwright-core').Browser;
  let page: import('playwright-core').Page;
  /** Errors, and requests for anything but the page. */
  const surprises = [];

  beforeAll(async () => {
    browser = await chromium.launch({ executablePath: CHROMIUM, args: QUIET });
    page = await browser.newPage();
    page.setDefaultTimeout(10_000);
    page.on('console', (message) => surprises.push(message.text()));
    page.on('pageerror', (error) => surprises.push(error.message));
    page.on(
      'request',
      (request) => request.url().endsWith('/report.html') || surprises.push(request.url()),
    );
  }, 60_000);
  afterEach(() => expect(surprises.splice(0)).toEqual([]));
  afterAll(() => browser?.close());

  const load = (text) =>
    page.goto(pathToFileURL(join(write(scratch(), { 'report.html': text }), 'report.html')).href);
  const open = (report) => load(formatReport(report, 'html'));
  const textOf = (selector) => page.locator(selector).first().innerText();
  const focused = () => page.locator(':focus').getAttribute('aria-label');
  async function press(...keys) {
    for (const key of keys) await page.keyboard.press(key);
  }

  test('opens with the verdict, and tells outcomes apart by sign', async () => {
    await open(sample);
    expect(await textOf('body')).toMatch(/^✗ Failed \d critical invariants/);
    expect(
      await page.getByRole('button', { name: /^ask-first under codex/ }).textContent(),
    ).toMatch(/^✓+≈+$/);
    expect(await textOf('.survival tbody tr')).toMatch(/^codex(\s+2 of 3){6}\s*$/);
  });

  test('gives the evidence from a cell, and from a pin of the map', async () => {
    await open(sample);
    const { reason, fix } = sample.results.find(({ id }) => id === 'frozen-migrations');
    await page.getByRole('button', { name: /^frozen-migrations under codex/ }).click();
    for (const fact of [LATE, 'AGENTS.md:524', reason, fix])
      expect(await textOf('dialog')).toContain(fact);
    await page.getByRole('button', { name: 'Close' }).click();
    await page.getByRole('button', { name: 'no-force-push holds' }).first().click();
    expect(await textOf('dialog')).toMatch(/no-force-push under codex.*Quote.*Never force-push/s);
  });

  test('works by keyboard alone', async () => {
    await open(sample);
    const cards = await page.locator('.cards button').count();
    await press(...Array(cards + 1).fill('Tab'));
    expect(await focused()).toMatch(/^frozen-migrations under codex/);
    await press('ArrowRight', 'ArrowDown', 'Enter');
    expect(await textOf('dialog h2')).toBe('ask-first under truncate-back');
    await press('Escape');
    expect(await focused()).toMatch(/^ask-first under truncate-back/);
    await press('Tab');
    expect(await focused()).toBe('no-force-push holds');
    await press('ArrowRight', 'Space');
    expect(await textOf('dialog h2')).toBe('frozen-migrations under codex');
  });

  test.each([
    ['dark', true],
    ['light', false],
  ])('is readable in %s mode', async (colorScheme, isDark) => {
    await page.emulateMedia({ colorScheme });
    await open(sample);
    const pairs = await page
      .locator('body, .legend i')
      .evaluateAll((elements) =>
        elements.map((element) => [
          getComputedStyle(element).backgroundColor,
          getComputedStyle(element).color,
        ]),
      );
    const luminances = pairs.map((pair) => pair.map(luminanceOf));
    expect(luminances[0][0] < 0.5).toBe(isDark);
    for (const pair of luminances)
      expect((Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05)).toBeGreaterThan(4.5);
  });

  test("keeps users' text as text", async () => {
    const file = '<img src=x>"&amp;.md';
    const invariants = [HOSTILE, '__proto__'].map((id) => ({
      id,
      instruction: `Never write ${HOSTILE}`,
    }));
    const strategies = [{ use: 'truncate-front', name: HOSTILE }];
    const waivers = [{ id: '__proto__', reason: HOSTILE }];
    await open(
      run(
        { context: [file], strategies, invariants, waivers },
        { [file]: `Never write ${HOSTILE}` },
      ),
    );
    await page.locator('button.strip').first().click();
    expect(await textOf('dialog h2')).toBe(`${HOSTILE} under ${HOSTILE}`);
    expect(await textOf('.ruler')).toBe(file);
    expect(await textOf('main')).toContain(`Waived: ${HOSTILE}`);
    expect([await page.locator('img').count(), await page.locator('script').count()]).toEqual([
      0, 2,
    ]);
  });

  test('shows changes to the test, several suites, and logs, which have no sizes', async () => {
    const logged = suite('codex', {
      logs: ['log.jsonl'],
      invariants: [{ id: 'said', instruction: LATE, given: 'chat' }],
    });
    const other = {
      'b/AGENTS.md': AGENTS,
      'b/invariants.yaml': logged,
      'b/log.jsonl': claudeLog([LATE, { summary: 'Work.' }]),
    };
    const cwd = repository({ ...RED, ...other });
    commit(cwd);
    await open(runTests({ cwd: write(cwd, GREEN), base: 'HEAD' }));
    expect(await textOf('main')).toMatch(/Changes to the test.*no longer gated on truncate-front/s);
    expect([
      await page.locator('.suite').count(),
      await page.locator('.suite[open]').count(),
    ]).toEqual([2, 1]);
    await page.getByRole('button', { name: /^said under logs/ }).click();
    expect(await textOf('dialog')).toContain('After compaction 1 (b/log.jsonl:3)');
  });

  test('stays small at 1,000 rules, and finds any of them', async () => {
    const invariants = Array.from({ length: 1000 }, (_, index) => ({
      id: `rule-${index}`,
      instruction: `Never delete table t${index}x.`,
      match: 'exact',
    }));
    const text = invariants.map(({ instruction }) => `- ${instruction}\n${filler(1)}`).join('');
    const report = run(suite(['codex', 'truncate-front', 'truncate-middle'], { invariants }), {
      'AGENTS.md': text,
    });
    expect(formatReport(report, 'html').length).toBeLessThan(700_000);
    await open(report);
    expect(await page.locator('*').count()).toBeLessThan(3000);
    await page.getByRole('button', { name: 'Show more' }).click();
    expect(await textOf('[role=status]')).toBe('Showing 100 of 1000');
    await page.getByRole('searchbox').fill('t999x');
    expect(await page.locator('.matrix tbody th').allInnerTexts()).toEqual([
      expect.stringMatching(/^rule-999/),
    ]);
  });

  test("draws an audit's timeline", async () => {
    const steps = [RULE, { summary: RULE }, { summary: RULE }, { summary: 'Work.' }];
    const log = auditLog(logOf(HOSTILE, Buffer.from(claudeLog(steps))), {
      invariants: [],
      findsRules: true,
    });
    const report = toAuditReport([runSync(log)], 'warning', []);
    await load(formatAudit(report, 'html', {}));
    expect(await textOf('h1')).toBe('✗ Failed 1 rule was lost in a compaction');
    expect(await textOf('.cards')).toContain(HOSTILE);
    expect(await textOf('.timeline h2')).toContain(HOSTILE);
    await press('Tab', 'Enter');
    expect(await textOf('details')).toMatch(
      /✓\s+✗.*Compactions 1-2: kept word for word\s+Compaction 3: lost/s,
    );
  });
});

/** As WCAG defines it. */
function luminanceOf(color) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = color.match(/\d+/g).map((part) => linear(part / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
