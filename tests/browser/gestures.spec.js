// Playing by hand. Touches are real sequences, sent through the browser's own input.

import { boardOf, expect, test } from './game.js';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

const HANDS = {
  touch:
    (browser) =>
    (type, { x, y }) =>
      browser.send('Input.dispatchTouchEvent', {
        type: { down: 'touchStart', move: 'touchMove', up: 'touchEnd', cancel: 'touchCancel' }[
          type
        ],
        touchPoints: ['down', 'move'].includes(type) ? [{ x, y }] : [],
      }),
  mouse:
    (browser, pointerType = 'mouse') =>
    (type, { x, y }) =>
      browser.send('Input.dispatchMouseEvent', {
        type: { down: 'mousePressed', move: 'mouseMoved', up: 'mouseReleased' }[type],
        ...{ x, y, pointerType, button: 'left', buttons: type === 'up' ? 0 : 1, clickCount: 1 },
      }),
  pen: (browser) => HANDS.mouse(browser, 'pen'),
};

/** Presses at the first point and moves through the rest. It returns the ways to end. */
async function hold(game, points, hand = 'touch') {
  await game.settled();
  const browser = await game.page.context().newCDPSession(game.page);
  const send = HANDS[hand](browser);
  await send('down', points[0]);
  for (const [index, to] of points.slice(1).entries()) {
    const from = points[index];
    for (const share of [0.34, 0.67, 1]) {
      await send('move', {
        x: from.x + (to.x - from.x) * share,
        y: from.y + (to.y - from.y) * share,
      });
    }
  }
  const last = points.at(-1);
  return {
    release: () => send('up', last),
    cancel: () => send('cancel', last),
    addFinger: () =>
      browser.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [
          { ...last, id: 0 },
          { x: 30, y: 700, id: 1 },
        ],
      }),
  };
}

const drag = async (...args) => (await hold(...args)).release();

/** A point in an element, `across` its width from the left. */
async function pointIn(locator, across = 0.5) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width * across, y: y + height / 2 };
}

const tile = (game, index, across) => pointIn(game.tiles.nth(index), across);
const rail = (game, index) => pointIn(game.page.locator('.rail').nth(index));

/** Points on the ring, each so many slots clockwise from the top. */
async function onRing(game, size, slots) {
  const { x, y, width } = await game.page.locator('.track').evaluate((track) => {
    const { a, e, f } = track.getScreenCTM();
    return { x: e, y: f, width: a * track.r.baseVal.value };
  });
  const angles = slots.map((slot) => (2 * Math.PI * slot) / size);
  return angles.map((angle) => ({
    x: x + width * Math.sin(angle),
    y: y - width * Math.cos(angle),
  }));
}

for (const hand of Object.keys(HANDS)) {
  test(`a word is swapped, inserted and reversed by ${hand}, each as one move`, async ({
    game,
  }) => {
    await game.open('#word=tenalp:planet');
    await drag(game, [await tile(game, 0), await tile(game, 5)], hand);
    await expect(game.status).toHaveText('Swap 1 6: p, e, n, a, l, t. In place: 1, 6.');
    await drag(game, [await tile(game, 4), await tile(game, 1, 0.05)], hand);
    await expect(game.status).toContainText('Insert 5 2: p, l, e, n, a, t.');
    await game.click('Undo');
    await game.expectRow('p e n a l t');
    await drag(game, [await rail(game, 4), await rail(game, 1)], hand);
    await game.expectWin(2);
  });
}

test('a word in a right-to-left script moves the way that it reads', async ({ game }) => {
  await game.open(`#word=${encodeURIComponent('דגבא:אבגד')}`);
  await drag(game, [await tile(game, 0), await tile(game, 2, 0.05)]);
  await expect(game.status).toContainText('Insert 1 3');
  await game.click('Undo');
  await drag(game, [await rail(game, 0), await rail(game, 3)]);
  await game.expectWin(1);
});

test('a long word moves across its rows', async ({ game }) => {
  await game.open('#word=xbcdefghijklmnopqrstuvwa:abcdefghijklmnopqrstuvwx');
  await drag(game, [await tile(game, 0), await tile(game, 23)]);
  await game.expectWin(1);
});

test('the row shows the result before release, and every way of cancelling plays nothing', async ({
  game,
  page,
}) => {
  const asSeen = () =>
    page.locator('.slot:not(.lifted) .face').evaluateAll((faces) =>
      faces
        .sort((a, b) => a.getBoundingClientRect().x - b.getBoundingClientRect().x)
        .map((face) => face.textContent)
        .join(''),
    );
  await game.open('#word=tenalp:planet');
  const path = [await rail(game, 1), await rail(game, 4)];
  for (const cancel of [
    (held) => held.cancel(),
    (held) => held.addFinger().then(held.release),
    (held) => page.keyboard.press('Escape').then(held.release),
  ]) {
    const held = await hold(game, path);
    await expect.poll(asSeen).toBe('tlanep');
    await cancel(held);
    await expect.poll(asSeen).toBe('tenalp');
  }
  const [first, last] = [await tile(game, 0), await tile(game, 5)];
  await drag(game, [first, last, { x: last.x, y: last.y - 220 }]);
  await drag(game, [first, last, first], 'mouse');
  await expect(game.score).toContainText('0 moves');
  await expect(game.tiles.first()).toHaveAttribute('aria-pressed', 'false');
});

test('the ring walks by drag, and each net step is a move of its own', async ({ game, page }) => {
  await game.open('#numbers=5,6,7,8,1,2,3,4&level=n06');
  const held = await hold(game, await onRing(game, 8, [0, 1, 2, 3, 4, 3, 2]));
  await expect(page.locator('.count')).toHaveText('2 steps');
  await expect(game.score).toContainText('0 moves');
  await held.release();
  await expect(game.status).toHaveText('2 moves: 7, 8, 1, 2, 3, 4, 5, 6.');
  await game.click('Undo');
  await expect(game.score).toContainText('1 move ');

  await (await hold(game, await onRing(game, 8, [1, 2, 3]))).cancel();
  await drag(game, [...(await onRing(game, 8, [1, 2, 3])), { x: 380, y: 830 }]);
  await expect(game.score).toContainText('1 move ');
  await drag(game, await onRing(game, 8, [1, 2, 3, 4]));
  await game.expectWin(4);
});

for (const size of [3, 4, 9, 13, 30]) {
  test(`a ring of ${size} plays by tap, drag, button and key`, async ({ game, page }) => {
    const said = (move) => expect(game.status).toContainText(`Reverse ${move}:`);
    await page.setViewportSize({ width: 320, height: 640 });
    await game.open(size === 3 ? '#numbers=1,3,2' : boardOf(size));
    await game.click('Ring');
    const gap = game.button(/^Exchange/);
    expect((await gap.boundingBox()).width).toBeGreaterThanOrEqual(24);
    const [before] = await onRing(game, size, [-0.5]);
    await page.touchscreen.tap(before.x, before.y);
    await said('left end');
    await game.click('Undo');
    await gap.tap();
    await said('center');
    await game.click('Undo', 'Walk anticlockwise');
    await said('left end');
    await game.click('Undo');
    await drag(game, await onRing(game, size, [0, -0.5, -1]));
    await said('left end');
    for (const [key, move] of [
      ['q', 'left end'],
      ['ArrowLeft', 'left end'],
      ['Enter', 'center'],
    ]) {
      await game.click('Undo');
      await gap.focus();
      await page.keyboard.press(key);
      await said(move);
    }
    await expect(game.score).toContainText('1 move ');
  });
}

test('a swipe across the tiles is not the browser’s to take, but a pinch is', async ({
  game,
  page,
}) => {
  await game.open(boardOf(8));
  await expect(page.locator('html')).toHaveCSS('overscroll-behavior-x', 'none');
  await expect(page.locator('#tiles')).toHaveCSS('touch-action', 'pan-y pinch-zoom');
  await drag(game, [await tile(game, 0), await tile(game, 7)]);
  await expect(game.score).toContainText('0 moves');

  await game.open('#word=tenalp:planet');
  const browser = await page.context().newCDPSession(page);
  const { x, y } = await tile(game, 3, 0);
  for (let apart = 25; apart <= 125; apart += 10) {
    const touchPoints = [-apart, apart].map((offset, id) => ({ id, x: x + offset, y }));
    await browser.send('Input.dispatchTouchEvent', {
      type: apart === 25 ? 'touchStart' : 'touchMove',
      touchPoints,
    });
  }
  await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect.poll(() => page.evaluate(() => visualViewport.scale)).toBeGreaterThan(1);
  await expect(game.score).toContainText('0 moves');
});
