// The page's weight and response. Every time is compared with another from the same run, taken by
// turns, because the machine's own speed varies. It fails only on what is required.

import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { ensureChrome, QUIET_FLAGS } from '../scripts/lib/browser.js';
import { host } from '../scripts/lib/host.js';
import { releasedSite } from '../scripts/lib/release.js';
import { tenYearsOfPlay } from '../scripts/lib/sample-history.js';
import { boardOf } from '../scripts/lib/sample-links.js';
import { median, openTimed, slowed, timeButton, timeDrag, timeKeys } from './frames.js';

/** @import { Page } from '@playwright/test' */

const DEBUGGING_PORT = 9333;
const ROUNDS = 8;

const [site, release] = await Promise.all([host(), host(releasedSite())]);
const args = [...QUIET_FLAGS, `--remote-debugging-port=${DEBUGGING_PORT}`];
const browser = await chromium.launch({ executablePath: ensureChrome(), args });
const phone = () =>
  browser.newContext({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    serviceWorkers: 'block',
  });

/** @param {number} value */
const rounded = (value) => Number(value.toPrecision(3));

/**
 * @param {string} name
 * @param {number} value
 * @param {{ required?: number, aim?: number, from?: number[] }} [limit] the most that it may be
 */
function report(name, value, { required, aim, from } = {}) {
  const most = required ?? aim;
  const target =
    most === undefined ? '' : `${required === undefined ? 'aim' : 'required'}: at most ${most}`;
  const times = from ? ` (${from.map(rounded).join(' ÷ ')} ms)` : '';
  console.log(
    `| ${name} | ${rounded(value)}${times} | ${target}${value > (most ?? Infinity) ? ', MISSED' : ''} |`,
  );
  if (value > (required ?? Infinity)) process.exitCode = 1;
}

/** @type {(name: string, own: number, other: number, limit: { required?: number, aim?: number }) => void} */
const reportRatio = (name, own, other, limit) =>
  report(name, own / other, { ...limit, from: [own, other] });

/**
 * Measures each page in turn, several times round, and returns the median of each.
 * @type {(pages: Page[], measure: (page: Page) => Promise<number[]>) => Promise<number[]>}
 */
async function byTurns(pages, measure) {
  const times = pages.map(() => /** @type {number[]} */ ([]));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, page] of pages.entries())
      times[index].push(...(await slowed(page, measure)));
  }
  return times.map(median);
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

/** @type {(size: number, aim?: number) => Promise<void>} */
async function moves(size, aim) {
  const urls = [site.url + boardOf(size), release.url + boardOf(size), barePage(size)];
  const pages = await Promise.all(urls.map(async (url) => openTimed(await phone(), url)));
  const [own, released, bare] = await byTurns(pages, timeKeys);
  reportRatio(`A move at ${size} tiles ÷ the release`, own, released, { required: 1 });
  reportRatio(`A move at ${size} tiles ÷ bare buttons`, own, bare, { aim });
  report(
    `Layout shift at ${size} tiles`,
    await pages[0].evaluate(() => Reflect.get(window, 'shift')),
    { required: 0 },
  );
  for (const page of pages) await page.context().close();
}

async function drags() {
  /** @type {(page: Page, selector: string) => Promise<DOMRect>} */
  const boxOf = (page, selector) =>
    page.evaluate(
      (selector) => document.querySelector(selector)?.getBoundingClientRect().toJSON(),
      selector,
    );
  /** @type {(name: string, gaps: number[]) => void} */
  const reportFrames = (name, gaps) =>
    report(
      `${name}: share of frames over 25 ms`,
      gaps.filter((gap) => gap > 25).length / gaps.length,
    );

  const ring = await openTimed(await phone(), `${site.url}#numbers=5,6,7,8,1,2,3,4&level=n06`);
  const { x, y, width } = await boxOf(ring, '.track');
  /** @param {number} share */
  const round = (share) => ({
    x: x + (width * (1 + Math.sin(6 * share))) / 2,
    y: y + (width * (1 - Math.cos(6 * share))) / 2,
  });
  reportFrames('A drag round the ring', await slowed(ring, () => timeDrag(ring, round)));
  await ring.context().close();

  const word = await openTimed(await phone(), `${site.url}#word=olbmuaotei:automobile`);
  const row = await boxOf(word, '#tiles');
  reportFrames(
    'A letter dragged along ten',
    await slowed(word, () =>
      timeDrag(word, (share) => ({ x: row.x + 15 + share * (row.width - 30), y: row.y + 15 })),
    ),
  );
  await word.context().close();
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
  await importer.getByText('Added 7306 results').waitFor({ timeout: 120000 });
  await importer.close();

  const pages = [
    await openTimed(played, site.url + boardOf(12)),
    await openTimed(await phone(), site.url + boardOf(12)),
  ];
  const [long, fresh] = await byTurns(pages, timeKeys);
  reportRatio('A move, ten years of play ÷ none', long, fresh, { required: 1.5 });
  const [slow, quick] = await byTurns(pages, async (page) => {
    // A move first, so that the history has something new to take in.
    await page.keyboard.press('s');
    await timeButton(page, 'Menu', 'dialog[open] .course button');
    await page.waitForTimeout(500);
    const time = await timeButton(page, 'Statistics', 'dialog[open] .bars');
    await page.keyboard.press('Escape');
    await page.waitForTimeout(500);
    return [time];
  });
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
  async moves() {
    await moves(8);
    await moves(12, 2);
    await moves(30, 3);
  },
  drags,
  history: longHistory,
  lighthouse: audit,
};

console.log('| measure | result | target |\n|---|---|---|');
for (const [name, part] of Object.entries(PARTS)) {
  if (process.argv.length === 2 || process.argv.includes(name)) await part();
}
await browser.close();
await Promise.all([site.close(), release.close()]);
