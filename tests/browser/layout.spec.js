import { chromium } from '@playwright/test';
import { gzipSync } from 'node:zlib';
import config from '../../playwright.config.js';
import { BUDGET_BYTES } from '../../scripts/lib/site.js';
import { boardOf, expect, Game, LONG_WORD, test } from './game.js';

const LEVEL_6 = '#numbers=5,6,7,8,1,2,3,4&level=n06';
const DAILY = '#numbers=4,3,1,2,5&daily=1&beat=9';

const boxes = (locator) =>
  locator.evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));

/** Runs in a browser of its own, started with a setting that a page cannot change. */
async function withFlag(flag, site, play) {
  const { executablePath, args } = config.use.launchOptions;
  const browser = await chromium.launch({ executablePath, args: [...args, flag] });
  try {
    const page = await browser.newPage({
      viewport: { width: 390, height: 844 },
      serviceWorkers: 'block',
    });
    await play(new Game(page, site.url), page);
  } finally {
    await browser.close();
  }
}

for (const link of [
  '',
  '#word=tenalp:planet',
  '#numbers=4,3,1,2,5&daily=1',
  '#hidden=worfn:3-4-4-4-4&daily=1&lang=ar',
]) {
  test(`no more than the budget is fetched before the board is playable, and nothing shifts: ${link}`, async ({
    game,
    page,
  }) => {
    await page.addInitScript(() => {
      const mark = () => document.querySelector('#tiles button') && performance.mark('playable');
      new MutationObserver(mark).observe(document, { childList: true, subtree: true });
    });
    await page.goto(game.url + link);
    await page.locator('#tiles button').first().waitFor();
    await game.idle();
    await expect(game.score).toContainText(/0.*[1-9]|الحد الأدنى/);
    const { urls, shifts } = await page.evaluate(() => {
      const playable = performance.getEntriesByName('playable')[0].startTime;
      const early = performance
        .getEntriesByType('resource')
        .filter((entry) => entry.startTime < playable);
      const observer = new PerformanceObserver(() => undefined);
      observer.observe({ type: 'layout-shift', buffered: true });
      return {
        urls: early.map((entry) => entry.name),
        shifts: observer.takeRecords().map((shift) => shift.value),
      };
    });
    expect(urls.join()).toMatch(/woff2/);
    const sizes = [...new Set([game.url, ...urls])].map(
      async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length,
    );
    expect((await Promise.all(sizes)).reduce((sum, size) => sum + size)).toBeLessThanOrEqual(
      BUDGET_BYTES,
    );
    expect(shifts).toEqual([]);
  });
}

test('the play screen shows at most 11 controls beside the tiles', async ({ game, page }) => {
  const shown = async () =>
    (
      await boxes(page.locator(':is(button, a, input, [role=button]):not(#tiles *):visible'))
    ).filter(({ width }) => width > 1).length;
  await game.open('#numbers=3,1,2,4&level=n04');
  expect(await shown()).toBe(10);
  await game.click('Reverse left end', 'Undo');
  expect(await shown()).toBe(11);
});

test('a wide window does not scroll, wherever the gap stands', async ({ game, page }) => {
  await page.setViewportSize({ width: 1280, height: 720 });
  await game.open(boardOf(8));
  for (let place = 0; place < 4; place++) {
    await page.keyboard.press('e');
    await page
      .locator('.track')
      .evaluate((track) => track.getAnimations().forEach((one) => one.finish()));
    expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(720);
  }
});

test('the board grows to fill a projector', async ({ game, page }) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  for (const link of [boardOf(5), boardOf(12), '#word=tenalp:planet']) {
    await game.open(link);
    const parts = await boxes(page.locator('#tiles, .dial'));
    expect(parts.reduce((sum, { width }) => sum + width, 0)).toBeGreaterThan(960);
  }
});

for (const [width, height] of [
  [320, 568],
  [375, 553],
  [390, 720],
  [390, 844],
  [667, 331],
  [1440, 900],
  [1920, 1080],
]) {
  test(`at ${width} by ${height} the board, its moves and a win are in view`, async ({
    game,
    page,
  }) => {
    const expectAllInView = async () => {
      expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(height);
      const parts = await boxes(
        page.locator('#game button:not(#command *, .away):visible, #lesson:visible, .note:visible'),
      );
      const isOut = ({ top, left, bottom, right }) =>
        Math.min(top, left, height - bottom, width - right) < -1;
      expect(parts.filter(isOut), page.url()).toEqual([]);
    };
    await page.setViewportSize({ width, height });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await game.stallSolver();
    for (const link of [LONG_WORD, ...(height > 560 ? [boardOf(30)] : []), LEVEL_6]) {
      await game.open(link);
      if (link === LONG_WORD) await game.button('Stop search').waitFor();
      else await expect(game.score).toContainText('Par');
      await expectAllInView();
    }
    await page.context().unrouteAll();
    game.waitsUntilIdle = true;
    for (const link of ['', '#word=aeiddenl:deadline&level=w10', boardOf(20), DAILY]) {
      await game.open(link);
      await expectAllInView();
      await game.hint();
      await expectAllInView();
      await game.followHints();
      await expectAllInView();
    }
  });
}

test('in a short window, a sheet keeps its message and Close in view', async ({ game, page }) => {
  await page.setViewportSize({ width: 844, height: 340 });
  await game.open();
  await game.menu('Free play');
  await page.getByLabel('Your own board').fill('2 1 3 4 5 6');
  await game.click('Play it');
  await expect(game.dialog.getByRole('alert')).toContainText('parity');
  for (const part of [game.dialog.getByRole('alert'), game.button('Close')])
    await expect(part).toBeInViewport({ ratio: 1 });
});

test('a notice covers nothing, and in a sheet it is in the sheet’s own live region', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await game.open('#nonsense');
  const [[notice], [top]] = [await boxes(game.notices), await boxes(page.locator('#game'))];
  expect(notice.bottom).toBeLessThanOrEqual(top.top);
  await game.menu('Settings');
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('full', 'QuotaExceededError');
    };
  });
  await page.getByRole('radio', { name: 'Dark' }).check();
  await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(18, 21, 43)');
  await expect(game.dialog.locator('[aria-live=assertive]')).toContainText('blocked or full');
  await game.click('Close');
  await expect(game.notices).toContainText('blocked or full');
});

test('with a default font of 32 px all is legible, and nothing overlaps or runs sideways', ({
  site,
}) =>
  withFlag('--blink-settings=defaultFontSize=32', site, async (game, page) => {
    await game.stallSolver();
    for (const link of [boardOf(14), LEVEL_6, '#word=aeiddenl:deadline', LONG_WORD]) {
      await game.open(link);
      if (link === LONG_WORD) await game.button('Stop search').waitFor();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
      const spare = await page.locator('.face').evaluateAll((faces) =>
        faces.map((face) => {
          const text = new Range();
          text.selectNodeContents(face);
          return face.clientWidth - text.getBoundingClientRect().width;
        }),
      );
      expect(Math.min(...spare)).toBeGreaterThan(0);
      const parts = await boxes(
        page.locator(
          '.meter, .par, .search:visible, #ring:visible, .messages, #tiles, .reversals button:last-child, .dock',
        ),
      );
      parts.sort((a, b) => a.top - b.top);
      parts
        .slice(1)
        .forEach((part, index) => expect(part.top + 1).toBeGreaterThan(parts[index].bottom));
    }
  }));

for (const colorScheme of ['light', 'dark']) {
  test(`digits stay legible when a browser darkens the light theme, on a ${colorScheme} system`, async ({
    game,
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await game.preload({ 'reverse-puzzle:settings': '{"version":1,"theme":"light"}' });
    await game.open(LEVEL_6);
    const browser = await page.context().newCDPSession(page);
    await browser.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    // The yellow 5 is the brightest tile.
    for (const digit of [page.locator('.face').first(), game.ringTile(5)]) {
      await expect.poll(() => contrastIn(digit)).toBeGreaterThan(4.5);
    }
    await game.open('#word=bac:abc');
    await browser.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    const { x, y, width } = await page.locator('.placed').boundingBox();
    const tick = {
      x: x + 0.72 * width,
      y: y + 0.08 * width,
      width: 0.18 * width,
      height: 0.18 * width,
    };
    await expect.poll(() => contrastIn(page.locator('.placed'), tick)).toBeGreaterThan(3);
  });
}

/** The contrast between the lightest and darkest pixels round an element's text, as painted. */
async function contrastIn(locator, area) {
  const clip =
    area ??
    (await locator.evaluate((element) => {
      const text = new Range();
      text.selectNodeContents(element);
      const { x, y, width, height } = text.getBoundingClientRect();
      return { x, y: y + height / 5, width, height: 0.6 * height };
    }));
  const picture = [...(await locator.page().screenshot({ clip }))];
  return locator.page().evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
    const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
    canvas.drawImage(image, 0, 0);
    const { data } = canvas.getImageData(0, 0, image.width, image.height);
    const linear = (byte) => (byte <= 10 ? byte / 3294 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
    const luminances = Array.from({ length: data.length / 4 }, (_, pixel) =>
      [0.2126, 0.7152, 0.0722].reduce(
        (sum, weight, channel) => sum + weight * linear(data[4 * pixel + channel]),
        0,
      ),
    );
    return (Math.max(...luminances) + 0.05) / (Math.min(...luminances) + 0.05);
  }, picture);
}

test('tiles, the ring and the goal are exempt from translation', async ({ game, page }) => {
  const translated = (selector) =>
    page
      .locator(selector)
      .evaluateAll((parts) => parts.map((part) => !part.closest('[translate=no]')));
  await game.open('#word=tac:cat');
  expect(await translated('.face, #goal bdi')).toEqual([false, false, false, false]);
  await game.open(LEVEL_6);
  expect(await translated('.slot:first-child .face, #lesson')).toEqual([true, false, false]);
});

test('the spaces of a typed board show', async ({ game, page }) => {
  await game.open();
  await game.menu('Free play');
  const box = page.getByLabel('Your own board');
  const widthOf = async (text) => {
    await box.fill(text.repeat(40));
    return box.evaluate((input) => input.scrollWidth);
  };
  expect((await widthOf('2 1 3 4 5 6 ')) / (await widthOf('213456'))).toBeGreaterThan(1.7);
});

test('a link has a preview with a picture', async ({ game, page }) => {
  await game.open();
  const picture = await page.locator('meta[property="og:image"]').getAttribute('content');
  const response = await fetch(new URL(picture.split('/').pop(), game.url));
  expect(response.headers.get('content-type')).toBe('image/png');
});
