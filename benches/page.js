// Weight, responsiveness and Lighthouse scores of the built site. Fails if a target is missed.

import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { gzipSync } from 'node:zlib';
import { ensureChrome, QUIET_FLAGS } from '../scripts/lib/browser.js';
import { host } from '../scripts/lib/host.js';
import { boardOf, LONG_WORD } from '../scripts/lib/sample-links.js';
import { tenYearsOfPlay, unfinishedGame } from './saves.js';
import { openSlowed, timeTaps, untilShown } from './taps.js';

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

/**
 * @param {string} name
 * @param {string} link
 * @param {Record<string, string>} stored
 * @param {(page: Page) => Promise<unknown>} [prepare]
 */
async function moves(name, link, stored, prepare) {
  const page = await openSlowed(browser, site.url, link, stored);
  await prepare?.(page);
  const { median, slowest, shift } = await timeTaps(page);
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
  untilShown(page, '#search', 'Stop search'),
);
await searching.close();
const long = await moves('Game of 10,000 moves', BOARD, unfinishedGame(BOARD, 10000), (page) =>
  untilShown(page, '#score', '^10000 moves'),
);
await long.close();
const history = tenYearsOfPlay();
await statistics('Ten years of play', await moves('Ten years of play', BOARD, history));
// A pause starts the later downloads and the reading of storage, and these taps land among them.
const reading = await moves('Ten years of play, being read', BOARD, history, (page) =>
  page.waitForRequest(/menus.*\.js$/),
);
await reading.close();

const targets = { performance: 95, accessibility: 100, 'best-practices': 100 };
const audit = await lighthouse(site.url, {
  port: DEBUGGING_PORT,
  onlyCategories: Object.keys(targets),
});
for (const [category, target] of Object.entries(targets)) {
  const score = Math.round(100 * (audit?.lhr.categories[category].score ?? 0));
  report(`Lighthouse on mobile, ${category}`, score, `at least ${target}`, score >= target);
}
console.log(`\nLighthouse's CPU index for this machine: ${audit?.lhr.environment.benchmarkIndex}`);
await browser.close();
await site.close();
