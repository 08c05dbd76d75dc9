// Times frames on a slowed page. Nothing here uses a Playwright locator, because the first one adds
// listeners to the page, and their time would be counted as the game's.

/** @import { BrowserContext, Page } from '@playwright/test' */

const PRESSES = 10;
/** Longer than a move's animation, so that each press finds the page at rest. */
const MILLISECONDS_APART = 350;
const DRAG_STEPS = 60;

/** @param {number[]} values */
export const median = (values) => [...values].sort((a, b) => a - b)[Math.floor(values.length / 2)];

/** Notes the time from each key to the end of the next frame, and every layout shift. */
function observe() {
  const seen = Object.assign(window, { times: /** @type {number[]} */ ([]), shift: 0 });
  addEventListener(
    'keydown',
    ({ timeStamp }) =>
      requestAnimationFrame(() => {
        // A message is handled once the frame's style, layout and paint are done.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => seen.times.push(performance.now() - timeStamp);
        port2.postMessage(0);
      }),
    { capture: true },
  );
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) seen.shift += Reflect.get(entry, 'value');
  }).observe({ type: 'layout-shift', buffered: true });
}

/**
 * Opens an address, and lets its later downloads finish.
 * @type {(context: BrowserContext, url: string) => Promise<Page>}
 */
export async function openTimed(context, url) {
  const page = await context.newPage();
  await page.addInitScript(observe);
  await page.goto(url);
  await page.waitForTimeout(4000);
  return page;
}

/**
 * Slows a page's CPU four times while it is measured. A slowed page keeps a core busy even when it
 * is idle, which would disturb the times of the others.
 * @type {(page: Page, measure: (page: Page) => Promise<number[]>) => Promise<number[]>}
 */
export async function slowed(page, measure) {
  await page.bringToFront();
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 4 });
  const times = await measure(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  return times;
}

/**
 * Plays left end and right end by turns, which only walks the gap and so wins nothing. In 2048
 * the same keys slide the tiles left and right.
 * @type {(page: Page) => Promise<number[]>}
 */
export async function timeKeys(page) {
  for (let press = 0; press < PRESSES; press++) {
    await page.keyboard.press('ad'[press % 2]);
    await page.waitForTimeout(MILLISECONDS_APART);
  }
  const times = await page.evaluate(() => Reflect.get(window, 'times').splice(0));
  if (times.length !== PRESSES) throw new Error(`${times.length} of ${PRESSES} keys were timed.`);
  return times;
}

/**
 * Drags a finger along a path, cancels, and returns the times between frames meanwhile.
 * @type {(page: Page, pointAt: (share: number) => { x: number, y: number }) => Promise<number[]>}
 */
export async function timeDrag(page, pointAt) {
  const session = await page.context().newCDPSession(page);
  await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [pointAt(0)] });
  const drawn = () => page.evaluate(() => new XMLSerializer().serializeToString(document.body));
  const pressed = await drawn();
  const frames = page.evaluate(async () => {
    const gaps = [];
    let isOver = false;
    addEventListener('pointercancel', () => (isOver = true), { capture: true });
    for (let last = await new Promise(requestAnimationFrame); !isOver;) {
      const time = await new Promise(requestAnimationFrame);
      gaps.push(time - last);
      last = time;
    }
    return gaps;
  });
  for (let step = 1; step <= DRAG_STEPS; step++) {
    const touchPoints = [pointAt(step / DRAG_STEPS)];
    await session.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
  }
  if ((await drawn()) === pressed) throw new Error('No drag began.');
  await session.send('Input.dispatchTouchEvent', { type: 'touchCancel', touchPoints: [] });
  return frames;
}

/**
 * Presses the button with this name, and returns how long it takes for `selector` to appear.
 * @type {(page: Page, name: string, selector: string) => Promise<number>}
 */
export const timeButton = (page, name, selector) =>
  page.evaluate(
    async ([name, selector]) => {
      const began = performance.now();
      /** @type {HTMLElement} */ (document.querySelector(`[aria-label="${name}"]`)).click();
      while (!document.querySelector(selector)) await new Promise(requestAnimationFrame);
      await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
      return performance.now() - began;
    },
    [name, selector],
  );
