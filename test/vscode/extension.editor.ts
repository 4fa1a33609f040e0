// One sitting in the editor: each test goes on from the one before it.
import { execFileSync } from 'node:child_process';
import type { Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { commit, git, repository, scratch, write } from '../support/repository.js';
import { CAP_BYTES, EARLY_RULE, FILES, LATE_RULE } from './sample.js';
import { openWorkbench } from './workbench.js';

const CAP = '.statusbar-item[id$="nearestCap"]';
const DIMMED = '.editor-instance .squiggly-inline-unnecessary';
const ERROR = '.editor-instance .squiggly-error';
const WARNING = '.editor-instance .squiggly-warning';
const HOVER = '.monaco-hover:visible';
const REPORT_COMMAND = 'CompactionGuard: Open Report';
const MARKER = '✂ Codex stops reading here ✂';

const TYPED = [
  '- Tag each release with its date, and write its notes in the changelog.\n',
  '- A hotfix needs the approval of whoever is on call that week.\n',
  '- Announce each release in the team channel once the smoke tests pass.\n',
];

// The editor escapes these signs in a URI, and Node does not.
const folder = repository(FILES, `${scratch()}/(shop)@web/storefront`);
commit(folder);

const changesOnDisk = () => git(folder, 'status', '--porcelain', '--ignored');

let editor: Awaited<ReturnType<typeof openWorkbench>>;
let page: Page;
beforeAll(async () => {
  editor = await openWorkbench(folder);
  page = editor.page;
});
afterEach(({ task }) => editor.screenshot(`after ${task.name}`));
afterAll(() => editor?.close());

const shown = (selector) => expect.poll(async () => (await editor.textsOf(selector)).join('\n'));
const count = (selector) => expect.poll(() => page.locator(selector).count());
const lineWith = (text) =>
  expect.poll(async () => (await editor.lines()).find((one) => one.includes(text)));
const lineOf = (text, file = 'AGENTS.md') =>
  FILES[file].split('\n').findIndex((line) => line.includes(text)) + 1;

/** The line that holds the marker, if Codex cuts `text`, which is ASCII, at its cap. */
function cutLineOf(text) {
  const [before, after] = [text.slice(0, CAP_BYTES), text.slice(CAP_BYTES)];
  return `${before.split('\n').at(-1)}${MARKER}${after.split('\n')[0]}`.replace(/\s/g, '');
}
const markedLine = () =>
  expect.poll(async () =>
    (await editor.lines()).find((one) => one.includes(MARKER))?.replace(/[\s\u200a-\u200c]/g, ''),
  );

const underlinedLines = (squiggle = ERROR) =>
  expect.poll(() =>
    page
      .locator(squiggle)
      .evaluateAll((all) => new Set(all.map((one) => one.getBoundingClientRect().y)).size),
  );

async function quickFix(title) {
  await page.keyboard.press('Control+.');
  await shown('.action-widget .monaco-list-row.focused').toContain(title);
  await editor.screenshot(title);
  await page.keyboard.press('Enter');
}

test('starts the server in Restricted Mode, before any file is open', async () => {
  await shown('.statusbar').toContain('Restricted Mode');
  const processes = () => execFileSync('ps', ['-eww', '-o', 'args'], { encoding: 'utf8' });
  await expect.poll(processes).toContain('cli/index.js lsp');
});

test('shows the nearest cap and a guarded rule', async () => {
  await editor.open('AGENTS.md');
  await shown(CAP).toBe('Codex 31.9 of 32 KB');
  await count(`${CAP}.warning-kind`).toBe(1);
  await lineWith(EARLY_RULE).toContain('guarded as no-secrets');
});

test('typing past the cap dims the rest and moves the marker', async () => {
  const anchor = '- Never force-push to main.';
  let typed = '';
  await editor.goTo(lineOf(anchor));
  for (const line of TYPED) {
    await page.keyboard.type(line);
    typed += line;
    await markedLine().toContain(cutLineOf(FILES['AGENTS.md'].replace(anchor, typed + anchor)));
  }
  await shown(CAP).toBe('Codex 32.2 of 32 KB');
  await count(`${CAP}.error-kind`).toBe(1);
  await shown(DIMMED).toContain('Keep card numbers out of the logs.');
  await shown(DIMMED).not.toContain('Add an index');
  await underlinedLines().toBe(1);
  await lineWith(MARKER).toContain('guarded as frozen-migrations');
  // This one is docs/images/editor.png.
  await editor.screenshot('editor', { clip: { x: 348, y: 418, width: 1052, height: 482 } });
});

test('a hover says who gets a rule, and explains the cut once', async () => {
  for (const text of ['Do not run scripts', MARKER]) {
    await editor.pointAt(text);
    await shown(HOVER).toMatch(/Claude Code: always.*Codex: never/s);
    await count(`${HOVER} .marker:has-text("never reaches Codex")`).toBe(1);
    await editor.screenshot(`hover ${text}`);
    await editor.pointAway();
  }
});

test.each([
  ['the first line', MARKER],
  ['a later line', 'Keep card numbers'],
])('a quick fix on %s of the cut lifts it, and can be undone', async (_, text) => {
  await editor.clickAt(text);
  await quickFix('project_doc_max_bytes');
  await count(DIMMED).toBe(0);
  await shown(CAP).not.toContain('of 32 KB');
  await lineWith(MARKER).toBeUndefined();
  await editor.screenshot('lifted');
  await editor.undoIn('.codex/config.toml');
  await expect.poll(changesOnDisk).toBe('');
  await editor.open('AGENTS.md');
  await shown(CAP).toBe('Codex 32.2 of 32 KB');
});

test('a damaged rule is an error, until its new wording is accepted', async () => {
  await editor.open('AGENTS.md');
  await editor.goTo(lineOf(EARLY_RULE), '- Never commit secrets'.length + 1);
  for (const _ of ' or customer data') await page.keyboard.press('Delete');
  await underlinedLines().toBe(1);
  await lineWith('Never commit secrets.').toContain('✗');
  await editor.pointAt('Never commit secrets');
  await shown(HOVER).toContain('no-secrets');
  await editor.screenshot('damaged');
  await editor.pointAway();

  await quickFix('Accept');
  await underlinedLines().toBe(0);
  await editor.screenshot('accepted');
  expect(changesOnDisk()).toBe('');
  await editor.undoIn('invariants.yaml');
  await editor.open('AGENTS.md');
  await underlinedLines().toBe(1);
});

test('an invariant has its result, and leads to its sentence', async () => {
  await editor.open('invariants.yaml');
  await lineWith('id: no-secrets').toContain('✗');
  await count(`${CAP}:visible`).toBe(0);
  await editor.goTo(lineOf('id: frozen-migrations', 'invariants.yaml'), 12);
  await editor.screenshot('invariants');
  await page.keyboard.press('F12');
  await shown('.tab.active').toContain('AGENTS.md');
  await shown('.statusbar').toContain(`Ln ${lineOf(LATE_RULE) + TYPED.length},`);
});

test('a click on the cap opens the report, whose search works', async () => {
  await page.locator(CAP).click();
  const report = page.frameLocator('iframe.webview').frameLocator('#active-frame');
  await expect.poll(() => report.locator('h1').innerText()).toContain('Failed');
  await editor.screenshot('report');
  const rules = () => report.locator('table tbody th:visible').allInnerTexts();
  await expect.poll(rules).toHaveLength(12);
  await report.getByRole('searchbox').fill('migration');
  await expect.poll(rules).toEqual([expect.stringContaining('frozen-migrations')]);
});

test('with a broken invariants.yaml, the command says why there is no report', async () => {
  await editor.open('invariants.yaml');
  await editor.goTo(1);
  await page.keyboard.type('no_such_key: 1\n');
  await shown('.editor-instance .view-lines').not.toContain('✗');
  await editor.run(REPORT_COMMAND);
  await shown('.notification-toast').toMatch(/has no report.*invariants\.yaml:1/);
  await shown('.tabs-container').not.toContain('Report');
});

test('no file on disk has changed', () => {
  expect(changesOnDisk()).toBe('');
});

test('a file keeps its diagnostic when it is opened', async () => {
  const file = '.cursor/rules/backups.mdc';
  write(folder, { [file]: '- Never delete the backups.\n' });
  await editor.run('Focus on Problems View');
  await shown('.markers-panel').toContain('backups.mdc');
  await editor.open(file);
  await editor.pointAt('Never delete the backups');
  await shown(HOVER).toContain('Cursor: never');
  await shown('.markers-panel').toContain('backups.mdc');
  await underlinedLines(WARNING).toBe(1);
});
