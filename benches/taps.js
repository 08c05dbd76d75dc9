// Times taps on a slowed page. Nothing here uses a Playwright locator, because the first one adds
// touch and mouse listeners to the page, and their time would be counted as the game's.

/** @import { Browser, Page } from '@playwright/test' */

const TAPS = 20;
const MILLISECONDS_APART = 150;
/** Event Timing does not report a tap that is quicker. */
const QUICKEST_REPORTED = 16;
/** Chromium keeps two cores busy for most of a second with a new window's own interface. */
const NEW_WINDOW_MILLISECONDS = 2000;

/**
 * Notes each tap's time to the next paint, and every layout shift.
 * @param {number} durationThreshold
 */
function observe(durationThreshold) {
  const seen = Object.assign(window, { taps: /** @type {number[]} */ ([]), shift: 0 });
  const options = { type: 'event', durationThreshold };
  new PerformanceObserver((list) => {
    seen.taps.push(...list.getEntriesByName('click').map((entry) => entry.duration));
  }).observe(options);
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) seen.shift += Reflect.get(entry, 'value');
  }).observe({ type: 'layout-shift', buffered: true });
}

/**
 * Opens a link on a phone's screen with the CPU slowed four times, and waits for the tiles.
 * @param {Browser} browser
 * @param {string} site
 * @param {string} link
 * @param {Record<string, string>} stored
 */
export async function openSlowed(browser, site, link, stored) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
  await page.goto(`${site}licences.txt`);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  await page.waitForTimeout(NEW_WINDOW_MILLISECONDS);
  await page.addInitScript(observe, QUICKEST_REPORTED);
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(site + link);
  await untilShown(page, '#tiles button', '.');
  return page;
}

/**
 * @param {Page} page
 * @param {string} selector
 * @param {string} pattern that the element's text must match
 */
export function untilShown(page, selector, pattern) {
  return page.evaluate(
    async ([selector, pattern]) => {
      for (const began = performance.now(); performance.now() - began < 30000;) {
        await new Promise(requestAnimationFrame);
        const element = document.querySelector(selector);
        if (element?.checkVisibility() && element.textContent?.match(pattern)) return;
      }
      throw new Error(`${selector} never showed ${pattern}`);
    },
    [selector, pattern],
  );
}

/**
 * Taps the first and fourth tiles by turns.
 * @param {Page} page
 */
export async function timeTaps(page) {
  const corners = await page.evaluate(() => {
    const tiles = document.querySelectorAll('#tiles button');
    return [0, 3].map((index) => tiles[index].getBoundingClientRect().toJSON());
  });
  for (let tap = 0; tap < TAPS; tap++) {
    const { x, y } = corners[tap % 2];
    await page.touchscreen.tap(x + 12, y + 12);
    await page.waitForTimeout(MILLISECONDS_APART);
  }
  // A word move takes two taps, and the long game starts at 10,000.
  await untilShown(page, '#score', '^(10|20|10020) moves');
  await page.waitForTimeout(300);
  const [reported, shift] = await page.evaluate(() => [
    Reflect.get(window, 'taps'),
    Reflect.get(window, 'shift'),
  ]);
  if (reported.length === 0) throw new Error('The browser timed no tap.');
  const times = Float64Array.from({ length: TAPS }, (_, tap) => reported[tap] ?? QUICKEST_REPORTED);
  times.sort();
  return { median: times[TAPS / 2], slowest: times[TAPS - 1], shift };
}
