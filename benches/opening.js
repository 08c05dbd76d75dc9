// Times a first visit on a slow phone.

/** @import { BrowserContext } from '@playwright/test' */
/** @typedef {{ selector: string, texts: string[] }} Wanted what must be shown */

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
function watchFor({ selector, texts }) {
  const isReady = () =>
    document.querySelector(selector)?.checkVisibility() &&
    texts.every((text) => new RegExp(text).test(document.body.innerText));
  const note = () => Object.assign(window, { readyAt: performance.now() });
  const look = () => void (isReady() ? setTimeout(note) : requestAnimationFrame(look));
  requestAnimationFrame(look);
}

/**
 * Opens an address with nothing cached, and returns the milliseconds until it is ready.
 * @type {(context: BrowserContext, url: string, wanted: Wanted) => Promise<number>}
 */
export async function timeOpening(context, url, wanted) {
  const page = await context.newPage();
  await page.addInitScript(watchFor, wanted);
  const session = await context.newCDPSession(page);
  await session.send('Network.enable');
  await session.send('Network.emulateNetworkConditions', SLOW_NETWORK);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  await page.goto(url, { waitUntil: 'commit' });
  await page.waitForFunction(() => 'readyAt' in window, null, { polling: 500, timeout: 60000 });
  const time = await page.evaluate(() => Reflect.get(window, 'readyAt'));
  await context.close();
  return time;
}
