// Times a first visit on a slow phone, and weighs what it has downloaded by then.

import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

/** @import { BrowserContext, Request } from '@playwright/test' */
/** @typedef {{ ring?: boolean, par?: boolean }} Wanted what must be shown, beside the row */

const SLOW_NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};

/**
 * Runs in the page, and notes the end of the first frame that shows all that is wanted.
 * @param {Wanted} wanted
 */
function watchFor({ ring, par }) {
  /** @param {string} name */
  const shows = (name) =>
    document.querySelector(`[aria-label="${name}"] button`)?.checkVisibility();
  const isReady = () =>
    shows('Tiles') && (!ring || shows('Ring')) && (!par || /Par \d/.test(document.body.innerText));
  const note = () => Object.assign(window, { readyAt: performance.now() });
  const look = () => void (isReady() ? setTimeout(note) : requestAnimationFrame(look));
  requestAnimationFrame(look);
}

/**
 * Opens an address with nothing cached. Returns the milliseconds until it is ready, and the
 * addresses of all that had arrived by then.
 * @type {(context: BrowserContext, url: string, wanted: Wanted) => Promise<{ time: number, fetched: string[] }>}
 */
export async function timeOpening(context, url, wanted) {
  const page = await context.newPage();
  /** @type {Request[]} */
  const requests = [];
  page.on('requestfinished', (request) => requests.push(request));
  await page.addInitScript(watchFor, wanted);
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction(() => 'readyAt' in window, null, { polling: 500, timeout: 60000 });
  const [origin, time] = await page.evaluate(() => [
    performance.timeOrigin,
    Reflect.get(window, 'readyAt'),
  ]);
  const fetched = requests
    .filter((one) => one.timing().startTime + one.timing().responseEnd <= origin + time)
    .map((request) => request.url());
  await context.close();
  return { time, fetched };
}

/**
 * The gzipped bytes of what an English visit fetched, with the heaviest language's messages in
 * place of the English ones.
 * @type {(site: { url: string, folder: string }, fetched: string[]) => number}
 */
export function weighInAnyLanguage({ url, folder }, fetched) {
  const own = fetched.filter((address) => address.startsWith(url));
  const files = new Set(
    own.map((address) => address.slice(url.length).split('#')[0] || 'index.html'),
  );
  const assets = readdirSync(join(folder, 'assets')).map((file) => `assets/${file}`);
  const languages = new Set(assets.flatMap((file) => /\/text\.(.+?)\./.exec(file)?.[1] ?? []));
  /** @type {(file: string, language: string) => string} */
  const translated = (file, language) => {
    const screen = /\/text\.en\.(.+?)\./.exec(file)?.[1];
    return assets.find((asset) => asset.includes(`/text.${language}.${screen}.`)) ?? file;
  };
  /** @param {string} language */
  const weigh = (language) =>
    [...files]
      .map((file) => gzipSync(readFileSync(join(folder, translated(file, language)))).length)
      .reduce((sum, bytes) => sum + bytes);
  return Math.max(...[...languages].map(weigh));
}
