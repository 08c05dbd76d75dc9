// Playing a word by hand.

import { boardOf, expect, test } from './game.js';
import { drag, HANDS, hold, pointIn } from './hands.js';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

const tile = (game, index, across) => pointIn(game.tiles.nth(index), across);
const rail = (game, index) => pointIn(game.page.locator('.rail').nth(index));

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
  await game.expectMoves(0);
  await expect(game.tiles.first()).toHaveAttribute('aria-pressed', 'false');
});

test('the wheel cannot move the row from under a drag', async ({ game, page }) => {
  await page.setViewportSize({ width: 390, height: 300 });
  await game.open('#word=xbcdefghijklmnopqrstuvwa:abcdefghijklmnopqrstuvwx');
  await game.tiles.first().scrollIntoViewIfNeeded();
  const last = await tile(game, 3);
  const held = await hold(game, [await tile(game, 0), last], 'mouse');
  const browser = await page.context().newCDPSession(page);
  await browser.send('Input.dispatchMouseEvent', {
    type: 'mouseWheel',
    ...last,
    deltaX: 0,
    deltaY: 70,
    buttons: 1,
  });
  await held.release();
  await expect(game.status).toContainText('Swap 1 4');
});

test('the numbers under the letters play the move that is chosen', async ({ game, page }) => {
  await game.open('#word=tenalp:planet');
  await game.click('Swap');
  for (const index of [0, 3]) await page.locator('.rail').nth(index).tap();
  await game.expectRow('a e n t l p');
});

test('where the page has to scroll, a letter is still dragged', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 380 });
  await game.open('#word=xbcdefghijklmnopqrstuvwa:abcdefghijklmnopqrstuvwx');
  await expect(page.locator('html')).toHaveClass(/scrolls/);
  await drag(game, [await tile(game, 8), await tile(game, 0)]);
  await game.expectMoves(1);
  await page.evaluate(() => scrollTo(0, 1000));
  await game.hint();
  await expect(game.status).toBeInViewport({ ratio: 0.9 });
});

test('a swipe across the tiles is not the browser’s to take, but a pinch is', async ({
  game,
  page,
}) => {
  await game.open(boardOf(8));
  await expect(page.locator('html')).toHaveCSS('overscroll-behavior-x', 'none');
  await expect(page.locator('#tiles')).toHaveCSS('touch-action', 'pan-y pinch-zoom');
  await drag(game, [await tile(game, 0), await tile(game, 7)]);
  await game.expectMoves(0);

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
  await game.expectMoves(0);
});
