// `node benches/storage.js`, on a built site: the largest import, and a board with many attempts.

import { chromium } from '@playwright/test';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findChrome, QUIET_FLAGS } from '../scripts/lib/browser.js';
import { host } from '../scripts/lib/host.js';
import { entry, tenYearsOfPlay } from '../scripts/lib/sample-history.js';

/** @import { Page } from '@playwright/test' */

const LARGEST_BYTES = 50 << 20;
const BOARD = 'numbers=4,1,2,5,3';
/** A module's memory never shrinks, so its last size is its peak. */
const WATCH_MEMORY = `{
  const { instantiateStreaming } = WebAssembly;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiateStreaming(...given).then((made) => ((self.memory = made.instance.exports.memory), made));
}`;

const folder = mkdtempSync(join(tmpdir(), 'backups-'));
const browser = await chromium.launch({ executablePath: findChrome(), args: QUIET_FLAGS });

/** @type {(name: string, entries: string[]) => string} */
function backupFile(name, entries) {
  const text = `reverse-puzzle-backup 2\n${entries.join('\n')}\nend ${entries.length}\n`;
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

function largestBackup() {
  const games = tenYearsOfPlay().map((line) => line.split(' ').slice(3, -1).join(' '));
  const entries = [];
  for (let id = 0, bytes = 1000; bytes < LARGEST_BYTES; id++) {
    entries.push(entry(`attempt 1 ${id} ${games[id % games.length]}`));
    bytes += entries[id].length + 1;
  }
  return backupFile('largest', entries);
}

/** @param {number} length */
const attemptsOnOneBoard = (length) =>
  backupFile(
    `${length}`,
    Array.from({ length }, (_, id) => entry(`attempt 1 ${id} 1798210000000 355 - - - ${BOARD} S`)),
  );

/** @param {() => Promise<unknown>} run */
async function seconds(run) {
  const began = performance.now();
  await run();
  return (performance.now() - began) / 1000;
}

/** @type {(url: string, file: string) => Promise<{ page: Page, figures: string }>} */
async function imported(url, file) {
  const page = await browser.newPage({ serviceWorkers: 'block' });
  page.setDefaultTimeout(0);
  await page.context().route('**/history-worker*', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: WATCH_MEMORY + (await response.text()) });
  });
  await page.goto(url);
  for (const name of ['Menu', 'Statistics']) await page.getByRole('button', { name }).click();
  await page.locator('input[type=file]').setInputFiles(file);
  const done = page.getByText(/^Added /);
  const [progress, whole] = await Promise.all([
    seconds(() => page.locator('dialog progress[value]').or(done).first().waitFor()),
    seconds(() => done.waitFor()),
  ]);
  const worker = page.workers().find((each) => each.url().includes('history'));
  const megabytes = Number(await worker?.evaluate('memory.buffer.byteLength >> 20'));
  const figures = `progress after ${progress.toFixed(1)} s, done in ${whole.toFixed(0)} s, ${megabytes} MB`;
  return { page, figures };
}

const showsSavedGame = () => document.getElementById('tiles')?.textContent === '45213';

const largest = largestBackup();
const site = await host();
/** @param {number} count */
async function timeBoardWith(count) {
  const { page } = await imported(site.url, attemptsOnOneBoard(count));
  await page.evaluate(`location.hash = '${BOARD}'`);
  const opening = await seconds(() => page.waitForFunction(showsSavedGame));
  await page.close();
  return opening;
}
const ratio = (await timeBoardWith(6000)) / (await timeBoardWith(1500));
console.log(`Opening a board with 6,000 attempts ÷ one with 1,500: ${ratio.toFixed(1)}`);
console.log(`A 50 MB backup shows ${(await imported(site.url, largest)).figures}`);
await Promise.all([browser.close(), site.close()]);
rmSync(folder, { recursive: true });
