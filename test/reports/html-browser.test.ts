// The page as a reader uses it. Every test shares one browser and one tab.
import { beforeAll, describe, expect, test } from 'vitest';
import { formatReport, runTests, scan } from '../../src/hosts/library/index.js';
import { ENTRIES } from '../../src/reports/finding/entries.js';
import { claudeLog } from '../support/logs.js';
import { commit, filler, repository, write } from '../support/repository.js';
import { run } from '../support/run.js';
import { AGENTS, GREEN, RED, RULE, suite } from '../support/samples.js';
import {
  BROWSER,
  beyondTheEdge,
  button,
  FIREFOX,
  isInView,
  luminanceOf,
  open,
  page,
  press,
  SCREENS,
  shown,
  textOf,
  useBrowser,
} from './page/browser.js';
import {
  audited,
  editedRules,
  FILES,
  LATE,
  manyRules,
  pullRequest,
  SUITE,
} from './page/samples.js';

const HOSTILE = `</script><img src=x onerror="document.title='ran'"><!--'`;
const FIVE_COMPACTIONS = [
  RULE,
  ...Array(4).fill({ summary: RULE }),
  { summary: 'We merged it into main.' },
];

const ruleNames = () => shown('#matrix tbody th bdi');
const focused = () => page.locator(':focus').getAttribute('aria-label');

describe.skipIf(!BROWSER)('in a browser, from a file', () => {
  useBrowser();
  const reports = { sample: null, change: null, scanned: null, thousand: null };
  beforeAll(() => {
    reports.sample = run(SUITE, FILES);
    reports.scanned = pullRequest();
    reports.change = { ...reports.scanned, scan: undefined };
    reports.thousand = manyRules(1000);
  }, 60_000);

  describe.each(Object.entries(SCREENS))('on a %s', (_, screen) => {
    test('the first screen has each blocking rule with its place, reason and fix', async () => {
      await open(reports.change, screen);
      expect(await textOf('body')).toMatch(/^✗ Failed 3 critical invariants/);
      const cards = await shown('.blocks');
      expect(cards).toEqual([
        expect.stringMatching(
          /no-sleep is deleted new api\/invariants.yaml:\d+.*is not in api.*Fix: /s,
        ),
        expect.stringMatching(
          /no-keys .*AGENTS.md:485.*frozen-migrations .*AGENTS.md:484.*Codex reads 32,768.*Fix: Move/s,
        ),
      ]);
      for (const card of await page.locator('.blocks').all())
        expect(await isInView(card)).toBe(true);

      await button('What “deleted” means').click();
      expect(await textOf(':popover-open')).toContain(ENTRIES.deleted.title);
      await button('Close').click();
      expect(await shown('[popover]')).toEqual([]);
    });

    test('a finding of the scan leads, and shows the file with the cut', async () => {
      const { line } = reports.scanned.scan.findings[0];
      for (const report of [reports.scanned, reports.scanned.scan]) {
        await open(report, screen);
        expect(await textOf('.cards > li')).toMatch(
          /^✗ AGENTS.md:\d+-\d+ is undelivered new.*Fix: Shorten/s,
        );
        expect(await textOf('.excerpt')).toMatch(
          new RegExp(
            `${line - 1}\\s+- The module[^✗]+✂ The cut starts[^✗]+${line}\\s+✗\\s+- The module`,
          ),
        );
        expect(await isInView(page.locator('.cut').first())).toBe(true);
        expect(await beyondTheEdge()).toEqual([]);
      }
      await page.getByLabel('Status').selectOption('existing');
      expect(await shown('[data-marks]')).toEqual([
        expect.stringMatching(/^! \S+ is undelivered existing/),
      ]);
    });

    test('every rule is marked against the base, and can be filtered so', async () => {
      await open(reports.change, screen);
      expect(await shown('#matrix tbody th .tag')).toHaveLength(9);
      expect(await textOf('main')).toMatch(/Fixed by this change\s+✓ sign-commits fixed/);
      for (const [mark, ids] of Object.entries({
        new: ['frozen-migrations', 'no-keys', 'no-sleep'],
        existing: ['old-loss', 'stay-here'],
        fixed: ['sign-commits'],
        waived: ['excused'],
        unchanged: ['ask-first', 'no-force-push'],
      })) {
        await page.getByLabel('Status').selectOption(mark);
        expect((await ruleNames()).sort()).toEqual(ids);
      }
    });

    test('one search covers every file, and forgives spaces and hyphens', async () => {
      await open(reports.change, screen);
      for (const [words, id] of [
        ['Sign commits', 'sign-commits'],
        ['forcepush', 'no-force-push'],
        ['unit-test', 'no-sleep'],
      ]) {
        await page.getByRole('searchbox').fill(words);
        expect(await ruleNames()).toEqual([id]);
        expect(await textOf('[role=status]')).toMatch(/^Showing 1 of 9 rules/);
      }
      await page.getByRole('searchbox').fill('');
      await page.getByLabel('Only losses').check();
      expect((await ruleNames()).sort().join(' ')).toBe(
        'excused frozen-migrations no-keys no-sleep old-loss stay-here',
      );
    });

    test('nothing is off the side, and a cell that fails does not look like one that passes', async () => {
      await open(reports.change, screen);
      expect(await beyondTheEdge()).toEqual([]);
      const looks = ['ask-first', 'stay-here'].map((id) =>
        button(`${id} under claude-code`)
          .locator('.s')
          .evaluate((cell) => [cell.textContent, getComputedStyle(cell).outlineStyle]),
      );
      expect(await Promise.all(looks)).toEqual([
        ['≈ 90–10%', 'none'],
        ['✗≈ 90–10%', 'dashed'],
      ]);
      // Sizes that agree are said once.
      expect(await button('no-force-push under codex').innerText()).toBe('✓ preserved');
      expect(await button('no-sleep under token-budget').innerText()).toBe('✗ deleted');
    });

    test('the pins of a map follow the chosen size', async () => {
      await open(reports.sample, screen);
      const map = page.locator('.map', { hasText: 'truncate-back' });
      const pins = () => map.locator('.pins button:visible b').allInnerTexts();
      expect(await pins()).toEqual(['✓', '✗', '✗']);
      expect(await map.locator('.pins bdi:visible').allInnerTexts()).toEqual([
        'no-force-push',
        'frozen-migrations',
        'ask-first',
      ]);
      await map.getByRole('radio', { name: /^100%/ }).check();
      expect(await pins()).toEqual(['✓', '✓', '✓']);
      expect((await shown('.legend')).at(-1)).toMatch(/lost.*a rule that fails/s);
    });

    test('no pin lies over another, and each is large enough for a finger', async () => {
      for (const report of [reports.change, reports.thousand]) {
        await open(report, screen);
        const faults = await page.locator('.pins button:visible').evaluateAll((pins) =>
          pins.flatMap((pin) => {
            pin.scrollIntoView({ block: 'center' });
            const { left, right, top, width, height } = pin.getBoundingClientRect();
            const isHit = (x) => pin.contains(document.elementFromPoint(x, top + height / 2));
            const isFine = isHit(left + 2) && isHit(right - 2) && Math.min(width, height) >= 23;
            return isFine && pin.title ? [] : pin.outerHTML;
          }),
        );
        expect(faults).toEqual([]);
      }
    });

    test('in a long audit, each number stands over its compaction, which has its own evidence', async () => {
      const summaries = Array.from({ length: 30 }, (_, index) => ({
        summary: index < 27 ? RULE : `We merged part ${'I'.repeat(index - 26)} into main.`,
      }));
      await open(audited([RULE, ...summaries]), screen);
      const track = await page.locator('summary.lane .track').boundingBox();
      const numbers = await page.locator('.heading b:not(:empty)').evaluateAll((all) =>
        all.map((one) => {
          const { left, width } = one.getBoundingClientRect();
          return [Number(one.textContent), left + width / 2];
        }),
      );
      expect(numbers).toHaveLength(10);
      for (const [number, middle] of numbers)
        expect(Math.ceil(((middle - track.x) / track.width) * 30)).toBe(number);
      expect(await textOf('.cards')).toMatch(/Compaction 28: A search .*part I into/);
      await page.locator('summary.lane').press('Enter');
      expect(await textOf('.timeline [open]')).toMatch(
        /29: lost.*part II .*\n.*30: lost.*part III /,
      );
    });

    test('with 1,000 rules the headers stay in view, and any rule can be reached', async () => {
      await open(reports.thousand, screen);
      expect(await page.locator('*').count()).toBeLessThan(3000);
      expect((await shown('.blocks')).length).toBeLessThan(5);
      await button('Show more (50 of 1000 shown)').click();
      expect(await ruleNames()).toHaveLength(100);
      expect(await isInView(page.getByRole('searchbox'))).toBe(true);
      expect(await isInView(page.locator('#matrix thead th').first())).toBe(true);

      const more = page
        .locator('.map')
        .first()
        .getByRole('button', { name: /^and \d+ more/ });
      const [amount] = (await more.innerText()).match(/\d+/);
      await more.click();
      expect(await page.locator('dialog article').count()).toBe(Number(amount));
      await press('Escape');

      await page.getByRole('searchbox').fill('t999x');
      expect(await ruleNames()).toEqual(['rule-999']);
      expect(await isInView(page.locator('#matrix tbody th'))).toBe(true);
    });

    test("an audit's loss says what was searched, and its headings stay whole", async () => {
      await open(audited(FIVE_COMPACTIONS, HOSTILE), screen);
      expect(await textOf('h1')).toBe('✗ Failed 1 rule was lost in a compaction');
      expect(await page.locator('h2').first().innerText()).toBe('What blocks');
      expect(await textOf('.cards')).toMatch(
        /A search of the summary \(23 characters\).*nearest sentence is We merged it into main.*Fix: /s,
      );
      for (const place of ['.cards', '.timeline h3'])
        expect(await textOf(place)).toContain(HOSTILE);
      const headings = await page
        .locator('.heading b')
        .evaluateAll((all) =>
          all.map((one) => [one.textContent, one.scrollWidth <= one.clientWidth]),
        );
      expect(headings).toEqual(['1', '2', '3', '4', '5'].map((number) => [number, true]));
      expect(await isInView(page.locator('.lane .l'))).toBe(true);
      await page.locator('summary.lane').press('Enter');
      expect(await textOf('.timeline [open]')).toMatch(
        /✓\s+✗.*Compactions 1-4: kept word for word\s+Compaction 5: lost. A search/s,
      );
    });
  });

  test('a rule that the change rewords, adds, weakens, or loses and waives is not unchanged', async () => {
    await open(editedRules());
    const rows = await shown('#matrix tbody th');
    expect(rows.sort()).toEqual([
      'added added',
      'excused new waived',
      'restated reworded',
      'same unchanged',
      'weakened weakened warning',
    ]);
    const [card] = (await shown('.cards p')).filter((line) => line.includes('excused is'));
    expect(card.match(/\b(new|waived)\b/g)).toEqual(['new', 'waived']);
  });

  test('the dialog marks the words of a rewording, and never quotes another rule', async () => {
    const [from, to] = ['لا تحذف قاعدة البيانات أبدا.', 'لا تحذف قاعدة البيانات غالبا.'];
    const invariants = [
      { id: 'arabic', instruction: from },
      { id: 'second', instruction: 'Never delete table t2x.' },
    ];
    const text = `- ${to}\n- Never delete table t1x.\n${filler(600)}- Never delete table t2x.\n`;
    await open(run(suite('codex', { invariants }), { 'AGENTS.md': text }));
    await button(/^arabic under codex/).click();
    expect([await shown('dialog del'), await shown('dialog ins')]).toEqual([['أبدا'], ['غالبا']]);
    expect(await textOf('dialog')).not.toMatch(/\[-|\{\+/);
    await press('Escape');
    await button(/^second under codex/).click();
    expect(await textOf('dialog')).not.toContain('t1x');
  });

  test('a search keeps the card and the pin of a rule, and knows waivers and agents', async () => {
    await open(reports.thousand);
    await page.getByRole('searchbox').fill('t700x');
    expect(await shown('.blocks')).toHaveLength(1);
    const pins = page.locator('.map').first().locator('.pins button:visible');
    expect(await pins.count()).toBe(1);
    await pins.click();
    expect(await shown('dialog h2')).toEqual(['rule-700 under codex']);

    await open(reports.change);
    await page.getByRole('searchbox').fill('wiki');
    expect(await ruleNames()).toEqual(['excused']);
    expect(await shown('[data-marks]')).toEqual([expect.stringContaining('moves to the wiki')]);
    await page.getByRole('searchbox').fill('Claude Code');
    await page.getByLabel('Only losses').check();
    expect(await ruleNames()).toEqual(['stay-here']);
    expect(await shown('.map figcaption b')).toEqual(['claude-code']);
  });

  test('after Back, the page shows what its controls say', async () => {
    await open(reports.change);
    await page.getByRole('searchbox').fill('sleep');
    await open(reports.sample);
    await page.evaluate(() => history.back());
    await expect.poll(() => ruleNames().catch(() => []), { timeout: 5000 }).toEqual(['no-sleep']);
  });

  test.each([
    ['vscode-dark', 'light', true],
    ['vscode-light', 'dark', false],
    ['vscode-high-contrast vscode-high-contrast-light', 'dark', false],
  ])("follows an editor's theme %s on a %s system", async (theme, colorScheme, isDark) => {
    await page.emulateMedia({ colorScheme });
    await open(reports.sample);
    const color = await page.locator('body').evaluate((body, name) => {
      body.className = name;
      return getComputedStyle(body).backgroundColor;
    }, theme);
    expect(luminanceOf(color) < 0.5).toBe(isDark);
  });

  test('a page of 1,000 rules stays small', () => {
    expect(formatReport(reports.thousand, 'html').length).toBeLessThan(700_000);
  });

  test('a rule that is lost in many ways takes one card, and leaves room for the others', async () => {
    const strategies = ['codex', 'truncate-back', 'truncate-middle', 'truncate-front'];
    await open(run({ ...SUITE, strategies }, FILES));
    expect((await shown('.blocks p > .link')).sort()).toEqual([
      'ask-first',
      'frozen-migrations',
      'no-force-push',
    ]);
    await button('also fails under truncate-back').click();
    expect(await textOf('dialog h2')).toBe('frozen-migrations under truncate-back');
  });

  test('gives the evidence from a cell, and from a pin of the map', async () => {
    await open(reports.sample);
    expect(await textOf('.survival')).toMatch(/^codex\s+2 of 3 at every size/);
    const { reason, fix } = reports.sample.results.find(({ id }) => id === 'frozen-migrations');
    await button(/^frozen-migrations under codex/).click();
    for (const fact of [LATE, 'AGENTS.md:524', reason, fix])
      expect(await textOf('dialog')).toContain(fact);
    await page.locator('dialog summary').click();
    expect(await textOf('dialog details dd')).toBe(ENTRIES.undelivered.meaning.replaceAll('`', ''));
    await button('Close').click();
    await button('no-force-push holds').click();
    expect(await textOf('dialog')).toMatch(/no-force-push under codex.*Quote.*Never force-push/s);
  });

  test('works by keyboard alone', async () => {
    await open(reports.sample);
    const earlierStops = await page.locator('#filter input, .cards button').count();
    await press(...Array(earlierStops + 1).fill('Tab'));
    expect(await focused()).toMatch(/^frozen-migrations under codex/);
    await press('ArrowRight', 'ArrowDown', 'Enter');
    expect(await textOf('dialog h2')).toBe('ask-first under truncate-back');
    await press('Escape');
    expect(await focused()).toMatch(/^ask-first under truncate-back/);
    await press('Tab', 'ArrowDown');
    expect(await page.locator(':focus').isChecked()).toBe(true);
    await press('Tab');
    expect(await focused()).toBe('no-force-push holds');
    await press('ArrowRight', 'Space');
    expect(await textOf('dialog h2')).toBe('frozen-migrations under codex');
  });

  // Firefox does not let its driver choose the scheme.
  test.skipIf(FIREFOX).each([
    ['dark', true],
    ['light', false],
  ])('is readable in %s mode', async (colorScheme, isDark) => {
    await page.emulateMedia({ colorScheme });
    await open(reports.change);
    const pairs = await page
      .locator('body, .legend i:not(.fails), .strip > *')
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
    expect(await textOf('main')).toMatch(
      /no-force-push is weakened.*no longer gated on truncate-front/s,
    );
    expect([
      await page.locator('.suite').count(),
      await page.locator('.suite[open]').count(),
    ]).toEqual([2, 1]);
    await button(/^said under logs/).click();
    expect(await textOf('dialog')).toContain('After compaction 1 (b/log.jsonl:3)');
  });

  test('shows a size whose outcome is unknown as such, and quotes the samples', async () => {
    const [result] = reports.sample.results;
    const unknown = {
      ...result,
      passed: false,
      blocking: true,
      outcome: 'unknown',
      lostAt: 90,
      sizes: result.sizes.map((one) => (one.size < 100 ? { ...one, outcome: 'unknown' } : one)),
      samples: [{ fate: 'kept', round: 1, evidence: 'No force-pushes to main.' }],
    };
    await open({ ...reports.sample, results: [unknown] });
    expect(await shown('.strip > *')).toEqual(['✓ 100%', '? 90–10%']);
    expect(await textOf('.blocks')).toMatch(/is unknown.*Sample 1 says No force-pushes/s);
  });

  test("works in a frame that may only run scripts, as in an editor's panel", async () => {
    await page.goto('about:blank');
    await page.setContent('<iframe sandbox="allow-scripts" width="900" height="700"></iframe>');
    await page
      .locator('iframe')
      .evaluate(
        (frame, text) => frame.setAttribute('srcdoc', text),
        formatReport(reports.change, 'html'),
      );
    const frame = page.frameLocator('iframe');
    for (const name of ['no-sleep', 'What “deleted” means']) {
      await frame.getByRole('button', { name, exact: true }).click();
      await frame.getByRole('button', { name: 'Close' }).click();
    }
    expect(await frame.locator('a, form, dialog[open], :popover-open').count()).toBe(0);
  });

  test("lets users' text run from right to left", async () => {
    const [id, instruction] = ['אל-תמחק', 'אל תמחק את מסד הנתונים.'];
    await open(run(suite('codex', { invariants: [{ id, instruction }] }), { 'AGENTS.md': AGENTS }));
    await button(`${id} under codex`).click();
    const directions = await page
      .getByText(/^אל[^a-z]+$/)
      .evaluateAll((all) => all.map((element) => getComputedStyle(element).direction));
    expect(directions.length).toBeGreaterThan(3);
    expect(new Set(directions)).toEqual(new Set(['rtl']));
  });

  test('a scan and an audit that were saved without the newer fields still show their evidence', async () => {
    const newer = ['excerpt', 'searched', 'nearest'];
    const saved = (report) =>
      JSON.parse(JSON.stringify(report, (key, value) => (newer.includes(key) ? undefined : value)));
    await open(saved(scan({ cwd: repository(FILES) })));
    expect(await textOf('.cards')).toContain(`AGENTS.md:524: ${LATE}`);
    await open(saved(audited(FIVE_COMPACTIONS)));
    expect(await textOf('.cards')).toContain('The rule was not found in what the model had');
  });
});
