// The page's weight and response. Every time is compared with another from the same run, taken by
// turns, because the machine's own speed varies. It fails only on what is required.

import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { parseArgs } from 'node:util';
import { ensureChrome, QUIET_FLAGS } from '../scripts/lib/browser.js';
import { host } from '../scripts/lib/host.js';
import { LATEST_RELEASE, releasedSite } from '../scripts/lib/release.js';
import { tenYearsOfPlay } from '../scripts/lib/sample-history.js';
import { boardOf } from '../scripts/lib/sample-links.js';
import { median, openTimed, slowed, timeButton, timeDrag, timeKeys } from './frames.js';
import { timeOpening, weighInAnyLanguage } from './opening.js';
import { report, reportRatio } from './report.js';

/** @import { Page } from '@playwright/test' */

const DEBUGGING_PORT = 9333;
const FRIENDS_LINK = '#numbers=5,3,2,6,1,8,7,4';
const LATE_MILLISECONDS = 25;

const { values, positionals: named } = parseArgs({
  options: { rounds: { type: 'string', default: '8' } },
  allowPositionals: true,
});
const ROUNDS = Number(values.rounds);

const [site, release] = await Promise.all([host(), host(releasedSite(LATEST_RELEASE))]);
const args = [...QUIET_FLAGS, `--remote-debugging-port=${DEBUGGING_PORT}`];
const browser = await chromium.launch({ executablePath: ensureChrome(), args });

/** A new visitor's phone, with the ring open or closed in this version and in the release. */
function phone({ ring = false } = {}) {
  const value = JSON.stringify({ version: 1, ring, closedRing: !ring });
  const localStorage = [{ name: 'reverse-puzzle:settings', value }];
  const origins = [site, release].map(({ url }) => ({ origin: new URL(url).origin, localStorage }));
  return browser.newContext({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    locale: 'en-GB',
    serviceWorkers: 'block',
    storageState: { cookies: [], origins },
  });
}

/** @type {(name: string, link: string, ring: boolean) => Promise<void>} */
async function opening(name, link, ring) {
  const own = [];
  const released = [];
  for (let round = 0; round < ROUNDS; round++) {
    own.push(await timeOpening(await phone({ ring }), site.url + link, { ring, par: true }));
    released.push(await timeOpening(await phone(), release.url + link, {}));
  }
  const bytes = Math.max(...own.map(({ fetched }) => weighInAnyLanguage(site, fetched)));
  report(`${name}: kB in the heaviest language`, bytes / 1000, { required: 125, aim: 100 });
  const [ready, row] = [own, released].map((visits) => median(visits.map(({ time }) => time)));
  reportRatio(`${name} ÷ the release's row`, ready, row, { required: 1.25, aim: 0.75 });
}

/**
 * The middle of each tile of the row or the ring, if that is shown.
 * @type {(page: Page, name: string) => Promise<{ x: number, y: number }[]>}
 */
const tilesOf = (page, name) =>
  page.evaluate(
    (name) =>
      [...document.querySelectorAll(`[aria-label="${name}"] button`)]
        .filter((tile) => tile.checkVisibility() && /^(\d+|\p{L})$/u.test(tile.textContent.trim()))
        .map((tile) => tile.getBoundingClientRect())
        .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 })),
    name,
  );

/**
 * Measures each page in turn, several times round, and returns all the times of each.
 * @type {(pages: Page[], measure: (page: Page) => Promise<number[]>) => Promise<number[][]>}
 */
async function byTurns(pages, measure) {
  const times = pages.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, page] of pages.entries())
      times[index].push(...(await slowed(page, measure)));
  }
  return times;
}

/**
 * Plain buttons, whose text a key reverses: the least that a page can do.
 * @param {number} size
 */
const barePage = (size) =>
  `data:text/html,${'<button>0</button>'.repeat(size)}<script>
  const row = [...document.querySelectorAll('button')], tiles = row.map((_, index) => index);
  onkeydown = () => tiles.reverse().forEach((tile, index) => (row[index].textContent = tile));
  </script>`;

/** @type {(size: number, ring: boolean, aim?: number) => Promise<void>} */
async function moves(size, ring, aim) {
  const name = `A move at ${size} tiles, ring ${ring ? 'open' : 'closed'}`;
  const urls = [site.url + boardOf(size), release.url + boardOf(size), barePage(size)];
  const pages = await Promise.all(urls.map(async (url) => openTimed(await phone({ ring }), url)));
  const isRingShown = (await tilesOf(pages[0], 'Ring')).length > 0;
  if (isRingShown !== ring) throw new Error(`${name}: the ring did not follow its setting.`);
  const [own, released, bare] = (await byTurns(pages, timeKeys)).map(median);
  reportRatio(`${name} ÷ the release`, own, released, { required: 1.15 });
  reportRatio(`${name} ÷ bare buttons`, own, bare, aim ? { aim } : {});
  const shift = await pages[0].evaluate(() => Reflect.get(window, 'shift'));
  report(`${name}: layout shift`, shift, { required: 0 });
  for (const page of pages) await page.context().close();
}

/** @param {Page} page */
async function dragTile(page) {
  const tiles = await tilesOf(page, 'Ring');
  /** @param {number[]} places */
  const middle = (places) => (Math.min(...places) + Math.max(...places)) / 2;
  const centre = { x: middle(tiles.map(({ x }) => x)), y: middle(tiles.map(({ y }) => y)) };
  const radius = Math.hypot(tiles[0].x - centre.x, tiles[0].y - centre.y);
  const start = Math.atan2(tiles[0].y - centre.y, tiles[0].x - centre.x);
  return timeDrag(page, (share) => ({
    x: centre.x + radius * Math.cos(start + share * Math.PI),
    y: centre.y + radius * Math.sin(start + share * Math.PI),
  }));
}

/** @param {Page} page */
async function dragLetter(page) {
  const tiles = await tilesOf(page, 'Tiles');
  const [{ x, y }] = tiles;
  const width = Math.max(...tiles.map((tile) => tile.x)) - x;
  return timeDrag(page, (share) => ({ x: x + share * width, y }));
}

async function drags() {
  const word = '#word=olbmuaotei:automobile';
  const cases = [
    {
      name: 'A tile dragged round twelve',
      url: site.url + boardOf(12),
      drag: dragTile,
      limits: { aim: 2 },
    },
    {
      name: 'A letter dragged along ten',
      url: site.url + word,
      drag: dragLetter,
      limits: { aim: 2 },
    },
    { name: 'That letter in the release', url: release.url + word, drag: dragLetter },
  ];
  const pages = await Promise.all(
    cases.map(async ({ url }) => openTimed(await phone({ ring: true }), url)),
  );
  const gaps = await byTurns(pages, (page) => cases[pages.indexOf(page)].drag(page));
  for (const [index, { name, limits }] of cases.entries()) {
    const late = gaps[index].filter((gap) => gap > LATE_MILLISECONDS);
    report(`${name}: % of frames late`, (100 * late.length) / gaps[index].length, limits);
    await pages[index].context().close();
  }
}

async function longHistory() {
  const [entries, played] = [tenYearsOfPlay(), await phone()];
  const importer = await played.newPage();
  await importer.goto(site.url);
  for (const name of ['Menu', 'Statistics']) await importer.getByRole('button', { name }).click();
  const buffer = Buffer.from(
    `reverse-puzzle-backup 2\n${entries.join('\n')}\nend ${entries.length}\n`,
  );
  await importer.setInputFiles('input[type=file]', {
    name: 'backup.txt',
    mimeType: 'text/plain',
    buffer,
  });
  await importer.getByText(/^Added/).waitFor({ timeout: 120000 });
  await importer.close();

  const pages = [
    await openTimed(played, site.url + boardOf(12)),
    await openTimed(await phone(), site.url + boardOf(12)),
  ];
  const [long, fresh] = (await byTurns(pages, timeKeys)).map(median);
  reportRatio('A move, ten years of play ÷ none', long, fresh, { required: 1.5 });
  const openings = await byTurns(pages, async (page) => {
    // A move first, so that the history has something new to take in.
    await page.keyboard.press('s');
    await timeButton(page, 'Menu', 'dialog[open] .course button');
    await page.waitForTimeout(500);
    const time = await timeButton(page, 'Statistics', 'dialog[open] .bars');
    await page.keyboard.press('Escape');
    await page.waitForTimeout(500);
    return [time];
  });
  const [slow, quick] = openings.map(median);
  reportRatio('Opening statistics, ten years of play ÷ none', slow, quick, { required: 1.5 });
  for (const page of pages) await page.context().close();
}

async function audit() {
  const onlyCategories = ['performance', 'accessibility', 'best-practices'];
  const result = await lighthouse(site.url, { port: DEBUGGING_PORT, onlyCategories });
  for (const category of onlyCategories) {
    report(
      `Lighthouse on mobile, ${category}`,
      100 * (result?.lhr.categories[category].score ?? 0),
    );
  }
}

const PARTS = {
  async link() {
    await opening('A numbers link, with its ring and par', FRIENDS_LINK, true);
    await opening('Level 1, with its par', '', false);
  },
  async moves() {
    for (const ring of [false, true]) {
      await moves(8, ring);
      await moves(12, ring, 2);
      await moves(30, ring);
    }
  },
  drags,
  history: longHistory,
  lighthouse: audit,
};

const unknown = named.find((name) => !(name in PARTS));
if (unknown) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}, not ${unknown}.`);

console.log('| measure | result | target |\n|---|---|---|');
for (const [name, part] of Object.entries(PARTS)) {
  if (named.length === 0 || named.includes(name)) await part();
}
await browser.close();
await Promise.all([site.close(), release.close()]);
