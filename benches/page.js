// The page's response beside 2048's. Every time is compared with another from the same run, taken by
// turns, because the machine's own speed varies. It fails only on what is required.

import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureChrome, QUIET_FLAGS } from '../scripts/lib/browser.js';
import { host } from '../scripts/lib/host.js';
import { giveUp } from '../scripts/lib/run.js';
import { tenYearsOfPlay } from '../scripts/lib/sample-history.js';
import { boardOf } from '../scripts/lib/sample-links.js';
import { median, openTimed, slowed, timeButton, timeDrag, timeKeys } from './frames.js';
import { timeOpening } from './opening.js';
import { report, reportRatio } from './report.js';

/** @import { Page } from '@playwright/test' */

const DEBUGGING_PORT = 9333;
const FRIENDS_LINK = '#numbers=5,3,2,6,1,8,7,4';
const DAILY_WORD = '#hidden=worfn:3-4-4-4-4&daily=1';
const LATE_MILLISECONDS = 25;

const {
  values,
  positionals: [folder = '', ...named],
} = parseArgs({
  options: { rounds: { type: 'string', default: '8' } },
  allowPositionals: true,
});
const ROUNDS = Number(values.rounds);

const peerFolder = resolve(process.env.INIT_CWD ?? '.', folder);
if (!existsSync(resolve(peerFolder, 'js/game_manager.js')))
  giveUp('Give the folder of a copy of 2048: npm run bench:page -- PATH [PART...]');
const [site, peer] = await Promise.all([host(), host(peerFolder)]);
const args = [...QUIET_FLAGS, `--remote-debugging-port=${DEBUGGING_PORT}`];
const browser = await chromium.launch({ executablePath: ensureChrome(), args });

/** A new visitor's phone. */
const phone = () =>
  browser.newContext({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    locale: 'en-GB',
    serviceWorkers: 'block',
  });

async function openings() {
  const visits = [
    { url: peer.url, selector: '.tile', texts: [] },
    { url: site.url + FRIENDS_LINK, selector: '[aria-label="Ring"] button', texts: ['Par \\d'] },
    {
      url: site.url + DAILY_WORD,
      selector: '[aria-label="Tiles"] button',
      texts: ['Par \\d', 'Clue', 'Daily word'],
    },
  ];
  const times = visits.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { url, ...wanted }] of visits.entries())
      times[index].push(await timeOpening(await phone(), url, wanted));
  }
  const [theirs, link, word] = times.map(median);
  reportRatio('A link of 8 tiles, to ring and par ÷ 2048', link, theirs, { required: 1.8 });
  reportRatio('The daily word, to par and clue ÷ 2048', word, theirs, { required: 5.8 });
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

async function moves() {
  const own = await openTimed(await phone(), site.url + boardOf(12));
  const pages = [own, await openTimed(await phone(), peer.url)];
  /** @param {Page} page */
  async function timeRound(page) {
    // Once 2048's board is full its keys do nothing, so each of its rounds is a new game.
    if (page !== own) {
      await page.evaluate("document.querySelector('.restart-button').click()");
      await page.waitForTimeout(500);
    }
    return timeKeys(page);
  }
  const [ours, theirs] = (await byTurns(pages, timeRound)).map(median);
  reportRatio('A key to the next frame, at 12 tiles ÷ 2048', ours, theirs, { required: 1.2 });
  report('Layout shift', await own.evaluate(() => Reflect.get(window, 'shift')), { required: 0 });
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
    },
    {
      name: 'A letter dragged along ten',
      url: site.url + word,
      drag: dragLetter,
    },
  ];
  const pages = await Promise.all(cases.map(async ({ url }) => openTimed(await phone(), url)));
  const gaps = await byTurns(pages, (page) => cases[pages.indexOf(page)].drag(page));
  for (const [index, { name }] of cases.entries()) {
    const late = gaps[index].filter((gap) => gap > LATE_MILLISECONDS);
    report(`${name}: % of frames late`, (100 * late.length) / gaps[index].length);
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
  link: openings,
  moves,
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
await Promise.all([site.close(), peer.close()]);
