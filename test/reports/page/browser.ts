import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium, firefox, type Page } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { formatReport } from '../../../src/reports/registry.js';
import { scratch, write } from '../../support/repository.js';

export const CHROMIUM =
  process.env.CHROMIUM ||
  (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, 'chromium'))
    .find(existsSync);
/** `npm run test:firefox` sets it. From 1.66 on, Playwright cannot open a page in Firefox ESR 153. */
export const FIREFOX = process.env.FIREFOX;
export const BROWSER = FIREFOX || CHROMIUM;
const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--no-first-run',
];

export const SCREENS = {
  desktop: { width: 1280, height: 800 },
  phone: { width: 390, height: 844 },
};

export let page: Page;

/** One page for every test. A test fails if it logs, throws, or asks for anything but itself. */
export function useBrowser() {
  let browser: Browser;
  const surprises = [];

  beforeAll(async () => {
    browser = await (FIREFOX
      ? firefox.launch({ channel: 'moz-firefox', executablePath: FIREFOX })
      : chromium.launch({ executablePath: CHROMIUM, args: QUIET }));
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
}

export async function open(report, screen = SCREENS.desktop) {
  const text = report.logs ? formatReport(report, 'html', {}) : formatReport(report, 'html');
  await page.setViewportSize(screen);
  await page.goto(
    pathToFileURL(join(write(scratch(), { 'report.html': text }), 'report.html')).href,
  );
}

export const textOf = (selector) => page.locator(selector).first().innerText();
export const shown = (selector) => page.locator(`${selector}:visible`).allInnerTexts();
export const button = (name) => page.getByRole('button', { name }).first();

export async function press(...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Whether all of an element is on the screen, with nothing over it. */
export const isInView = (locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    const [first] = element.getClientRects();
    const onTop = document.elementFromPoint(first.left + 2, (first.top + first.bottom) / 2);
    const fits = left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight;
    return fits && element.contains(onTop);
  });

/** The elements that reach past the side of the screen. */
export const beyondTheEdge = () =>
  page
    .locator('body *')
    .evaluateAll((elements) =>
      elements
        .filter((element) => element.getBoundingClientRect().right > innerWidth)
        .map((element) => element.outerHTML.slice(0, 80)),
    );

/** As WCAG defines it. */
export function luminanceOf(color) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const [red, green, blue] = color.match(/\d+/g).map((part) => linear(part / 255));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
