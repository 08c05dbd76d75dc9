// Weight, responsiveness and Lighthouse scores of the built site. Fails if a target is missed.

import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { gzipSync } from 'node:zlib';
import { ensureChrome, QUIET_FLAGS } from '../scripts/lib/browser.js';
import { host } from '../scripts/lib/host.js';
import { boardOf, LONG_WORD } from '../scripts/lib/sample-links.js';
import { longGame, tenYearsOfWins } from './saves.js';

/** @import { Page } from '@playwright/test' */

const DEBUGGING_PORT = 9333;
const BOARD = boardOf(30);

const site = await host();
const args = [...QUIET_FLAGS, `--remote-debugging-port=${DEBUGGING_PORT}`];
const browser = await chromium.launch({ executablePath: ensureChrome(), args });

/**
 * @param {string} name
 * @param {number} value
 * @param {string} target
 * @param {boolean} isMet
 */
function report(name, value, target, isMet) {
  console.log(`| ${name} | ${Number(value.toPrecision(3))} | ${target}${isMet ? '' : ' MISSED'} |`);
  if (!isMet) process.exitCode = 1;
}

/** Weighs every request that began before the tiles appeared. */
async function firstLoad() {
  const page = await browser.newPage();
  await page.addInitScript(() => {
    new MutationObserver(
      () => document.querySelector('#tiles button') && performance.mark('playable'),
    ).observe(document, { childList: true, subtree: true });
  });
  await page.goto(site.url, { waitUntil: 'networkidle' });
  const urls = await page.evaluate(() => {
    const playable = performance.getEntriesByName('playable')[0].startTime;
    const early = performance
      .getEntriesByType('resource')
      .filter((entry) => entry.startTime <= playable);
    return early.map((entry) => entry.name);
  });
  let bytes = 0;
  for (const url of new Set([site.url, ...urls]))
    bytes += gzipSync(await (await fetch(url)).arrayBuffer()).length;
  report(
    'Fetched before the first move, kB gzipped',
    bytes / 1000,
    'at most 100',
    bytes <= 100_000,
  );
  await page.close();
}

/** Notes each tap's time to the next paint, and every layout shift. */
function observe() {
  const seen = Object.assign(window, { taps: [0], shift: 0 });
  const options = { type: 'event', durationThreshold: 16 };
  new PerformanceObserver((list) => {
    seen.taps.push(
      ...list
        .getEntries()
        .filter((entry) => entry.name === 'click')
        .map((entry) => entry.duration),
    );
  }).observe(options);
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      seen.shift += Reflect.get(entry, 'value');
    }
  }).observe({ type: 'layout-shift', buffered: true });
}

/**
 * @param {string} name
 * @param {string} link
 * @param {Record<string, string>} stored
 * @param {(page: Page) => Promise<unknown>} [prepare]
 */
async function moves(name, link, stored, prepare) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, hasTouch: true });
  await page.goto(`${site.url}licences.txt`);
  await page.evaluate((entries) => void Object.assign(localStorage, entries), stored);
  await page.addInitScript(observe);
  await (
    await page.context().newCDPSession(page)
  ).send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(site.url + link);
  await prepare?.(page);
  // Raw taps, because a locator's click runs checks of its own inside the page's event.
  const boxes = await Promise.all(
    [0, 3].map((tile) => page.locator('#tiles button').nth(tile).boundingBox()),
  );
  for (let tap = 0; tap < 20; tap++) {
    const { x, y } = boxes[tap % 2] ?? { x: NaN, y: NaN };
    await page.touchscreen.tap(x + 12, y + 12);
    await page.waitForTimeout(150);
  }
  await page.locator('#score', { hasText: /^(10|20|10020) moves/ }).waitFor();
  await page.waitForTimeout(300);
  const [taps, shift] = await page.evaluate(() => [
    Reflect.get(window, 'taps'),
    Reflect.get(window, 'shift'),
  ]);
  const times = Float64Array.from(taps).sort();
  const [median, slowest] = [times[times.length >> 1], times[times.length - 1]];
  report(`${name}: median tap to paint, ms`, median, 'at most 100', median <= 100);
  report(`${name}: slowest tap to paint, ms`, slowest, 'at most 100', slowest <= 100);
  report(`${name}: layout shift`, shift, '0', shift === 0);
  return page;
}

/**
 * @param {string} name
 * @param {Page} page
 */
async function statistics(name, page) {
  // The record is read during the first pause in play.
  await page.waitForTimeout(5000);
  const time = await page.evaluate(async () => {
    const began = performance.now();
    document.querySelector('[data-menu=stats]')?.dispatchEvent(new Event('click'));
    while (!document.querySelector('dialog[open]')) await new Promise(requestAnimationFrame);
    return performance.now() - began;
  });
  report(`${name}: statistics open, ms`, Math.round(time), 'at most 200', time <= 200);
  await page.close();
}

console.log(
  '| measure (CPU slowed 4×, apart from weight and Lighthouse) | result | target |\n|---|---|---|',
);
await firstLoad();
// The longest row that does not wrap has the most tiles in flight.
await (await moves('15 tiles in one row', boardOf(15), {})).close();
await statistics('New game of 30 tiles', await moves('New game of 30 tiles', BOARD, {}));
const searching = await moves('24 letters, solver running', LONG_WORD, {}, (page) =>
  page.getByRole('button', { name: 'Stop search' }).waitFor(),
);
await searching.close();
const long = await moves('Game of 10,000 moves', BOARD, longGame(BOARD), (page) =>
  page.getByText('10000 moves').waitFor(),
);
await long.close();
await statistics(
  'Ten years of results',
  await moves('Ten years of results', BOARD, tenYearsOfWins()),
);

const targets = { performance: 95, accessibility: 100, 'best-practices': 100 };
const audit = await lighthouse(site.url, {
  port: DEBUGGING_PORT,
  onlyCategories: Object.keys(targets),
});
for (const [category, target] of Object.entries(targets)) {
  const score = Math.round(100 * (audit?.lhr.categories[category].score ?? 0));
  report(`Lighthouse on mobile, ${category}`, score, `at least ${target}`, score >= target);
}
await browser.close();
await site.close();
