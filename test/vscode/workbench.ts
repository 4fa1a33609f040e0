// Starts code-server with the extension installed, and works it as a user does.
import { existsSync, readFileSync } from 'node:fs';
import { basename, delimiter, dirname, join } from 'node:path';
import { chromium } from 'playwright-core';
import { vi } from 'vitest';
import { launch, runToEnd } from '../conformance/isolation.js';
import { ROOT, scratch, write } from '../support/repository.js';

/** Nothing else listens in the test's own network. */
const ADDRESS = '127.0.0.1:8080';

const SETTINGS = {
  'telemetry.telemetryLevel': 'off',
  'extensions.autoCheckUpdates': false,
  'chat.disableAIFeatures': true,
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.colorTheme': 'Default Light Modern',
  'security.workspace.trust.startupPrompt': 'never',
  'workbench.editor.enablePreview': false,
  'editor.minimap.enabled': false,
  'editor.stickyScroll.enabled': false,
  // In a browser, the editor saves by itself unless it is told not to.
  'files.autoSave': 'off',
};

function programAt(variable, name) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const path = process.env[variable] || folders.map((one) => join(one, name)).find(existsSync);
  if (!path) throw new Error(`Put ${name} on the PATH, or set ${variable} to its path.`);
  return path;
}

export async function openWorkbench(folder) {
  const program = programAt('CODE_SERVER', 'code-server');
  const home = write(scratch(), { 'data/User/settings.json': SETTINGS });
  const place = { program, node: join(dirname(program), 'node'), home, cwd: home };
  const folders = ['--user-data-dir', `${home}/data`, '--extensions-dir', `${home}/extensions`];
  const env = { EXTENSIONS_GALLERY: '{}' };
  const { name, version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
  const vsix = join(ROOT, `${name}-${version}.vsix`);
  await runToEnd(place, [...folders, '--install-extension', vsix], env);

  const quiet = ['--disable-telemetry', '--disable-update-check'];
  // It ends with the namespace that run.ts has made.
  launch(place, [...folders, ...quiet, '--auth=none', '--bind-addr', ADDRESS], env);
  await vi.waitFor(() => fetch(`http://${ADDRESS}/healthz`), { timeout: 60_000, interval: 200 });

  const browser = await chromium.launch({ executablePath: programAt('CHROMIUM', 'chromium') });
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  await page.goto(`http://${ADDRESS}/?folder=${folder}`);
  await page.locator('.explorer-folders-view .monaco-list-row').first().waitFor();

  return { page, close: () => browser.close(), ...actionsOn(page, folder) };
}

function actionsOn(page, folder) {
  const { keyboard } = page;
  /** The editor draws a space as a no-break space. */
  const textsOf = async (selector) =>
    (await page.locator(selector).allInnerTexts()).map((text) => text.replace(/\s+/g, ' ').trim());

  async function pick(query, label) {
    await keyboard.press('F1');
    await page.locator('.quick-input-box input').fill(query);
    await page.locator('.quick-input-list .monaco-list-row.focused', { hasText: label }).waitFor();
    await keyboard.press('Enter');
    await page.locator('.quick-input-widget').waitFor({ state: 'hidden' });
  }

  async function open(file) {
    await pick(join(folder, file), basename(file));
    await page.locator(`.monaco-editor.focused[data-uri$="/${file}"]`).waitFor();
  }

  /** A point near the end of the line that holds `text`, and before any inlay hint there. */
  async function endOf(text) {
    const line = page.locator('.editor-instance .view-line', { hasText: text }).first();
    const last = line.locator('span > span:not([class*="dyn-rule"])').last();
    const { x, y, width, height } = await last.boundingBox();
    return [x + width - 10, y + height / 2];
  }

  return {
    textsOf,
    run: (command) => pick(`>${command}`, command),
    goTo: (line, column = 1) => pick(`:${line}:${column}`, `line ${line}`),
    open,
    /** The visible lines, with their inlay hints. */
    lines: () => textsOf('.editor-instance .view-lines > .view-line'),
    pointAt: async (text) => page.mouse.move(...(await endOf(text)), { steps: 4 }),
    clickAt: async (text) => page.mouse.click(...(await endOf(text))),
    async pointAway() {
      await page.mouse.move(0, 0, { steps: 4 });
      await page.locator('.monaco-hover:visible').waitFor({ state: 'hidden' });
    },
    /** A fix is undone in the file that it changed. */
    async undoIn(file) {
      await open(file);
      await keyboard.press('Control+z');
    },
    screenshot: (name, options = {}) =>
      page.screenshot({
        path: join(ROOT, '.build/screenshots', `${name.replace(/\W+/g, '-')}.png`),
        ...options,
      }),
  };
}
