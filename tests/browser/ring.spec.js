// Playing on the ring: by drag, by two taps, by keys and by a typed command.

import { boardOf, expect, test } from './game.js';
import { atRest, drag, dragTile, HANDS, hold, pointIn } from './hands.js';

test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } });

const BOARD = '#numbers=5,3,2,6,1,8,7,4';
const START = '1 8 7 4 5 3 2 6';
const AFTER = '1 8 7 4 2 5 3 6';

const expectRing = (game, tiles) => expect.poll(() => game.ringAsDrawn()).toBe(tiles);
const pointsOf = (game, ...tiles) => Promise.all(tiles.map((tile) => pointIn(game.ringTile(tile))));

for (const hand of Object.keys(HANDS)) {
  test(`a drag by ${hand} shows its result and price, plays real moves, and is undone whole`, async ({
    game,
    page,
  }) => {
    await game.open(BOARD);
    const held = await hold(game, await pointsOf(game, 2, 3, 5), hand);
    await expect(page.locator('.price')).toHaveText('+5 moves');
    await expect(page.locator('.drag-preview')).toContainText('the 2 between the 4 and the 5');
    await game.expectRow('2 4 7 8 1 6 3 5');
    await game.expectMoves(0);
    await held.release();
    await expect(game.status).toContainText(
      'Moved the 2 in 5 moves: Ring, clockwise: 1, 8, 7, 4, 2, 5, 3, 6.',
    );
    await expectRing(game, AFTER);
    await game.click('Undo');
    await expectRing(game, START);
    await game.expectMoves(0);
    await game.click('Redo');
    await game.reload();
    await expectRing(game, AFTER);
    expect(await game.shared('Replay')).toContain('&moves=DASDS');
  });
}

test('a drop between two tiles goes between them, and every way of cancelling plays nothing', async ({
  game,
  page,
}) => {
  await game.open(BOARD);
  const [two, three, five, four] = await pointsOf(game, 2, 3, 5, 4);
  for (const cancel of [
    (held) => held.cancel(),
    (held) => held.addFinger().then(held.release),
    (held) => page.keyboard.press('Escape').then(held.release),
  ]) {
    await cancel(await hold(game, [two, three, five]));
    await game.expectRow('5 3 2 6 1 8 7 4');
    await atRest(page);
  }
  await drag(game, [two, five, { x: 385, y: 835 }]);
  await atRest(page);
  await drag(game, [two, five, two]);
  await expectRing(game, START);
  await game.expectMoves(0);
  await atRest(page);
  await drag(game, [two, { x: (five.x + four.x) / 2, y: five.y }]);
  await expectRing(game, AFTER);
});

test('two taps, the keys and a typed command make the same move', async ({ game, page }) => {
  await game.open(BOARD);
  const byKeys = async () => {
    await game.ringTile(3).focus();
    for (const key of ['ArrowRight', 'Enter', 'ArrowLeft', 'ArrowLeft'])
      await page.keyboard.press(key);
    await expect(game.status).toContainText('between the 4 and the 5. 2 moves for the gap');
    await page.keyboard.press('Enter');
    await expect(game.ringTile(2)).toBeFocused();
  };
  const byTaps = async () => {
    await game.ringTile(2).tap();
    await expect(game.ringTile(5)).toHaveAttribute('data-price', '+5');
    await game.ringTile(5).tap();
  };
  for (const make of [byTaps, byKeys, () => game.type('Move the 2 after the 4.')]) {
    await make();
    await game.expectMoves(5);
    await expectRing(game, AFTER);
    await game.click('Undo');
  }
  await game.ringTile(2).tap();
  await page.keyboard.press('Escape');
  await expect(game.status).toContainText('Put back');
  await game.type('2 after 9');
  await expect(game.status).toContainText('The tiles go from 1 to 8.');
});

test('the gap is dragged and nothing else is played, however slow the processor', async ({
  game,
  page,
}) => {
  await game.open('#numbers=5,6,7,8,1,2,3,4');
  const [five, six, seven] = await pointsOf(game, 5, 6, 7);
  const path = [
    await pointIn(game.button('gap')),
    five,
    six,
    { x: six.x + 10, y: (six.y + seven.y) / 2 },
  ];
  const browser = await page.context().newCDPSession(page);
  await browser.send('Emulation.setCPUThrottlingRate', { rate: 12 });
  await drag(game, path, 'mouse');
  await game.expectRow('7 8 1 2 3 4 5 6');
  await browser.send('Emulation.setCPUThrottlingRate', { rate: 1 });
  await expect(game.status).toContainText('Moved the gap in 2 moves');
  await expect(game.button('gap')).not.toHaveAttribute('aria-pressed');
  await expect(game.lesson).toHaveText('It is in order. Walk home takes 2 moves.');
  await expect(game.button('Walk home')).toHaveAccessibleDescription('2 moves');
  await game.click('Walk home');
  await game.expectWin(4);
});

test('on a small screen, a tap beside the gap picks up the tile that was aimed at', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await game.open('#numbers=5,6,7,8,1,2,3,4&level=n06');
  for (const [tile, across] of [
    [5, 0.15],
    [4, 0.85],
  ]) {
    const { x, y } = await pointIn(game.ringTile(tile), across);
    await page.touchscreen.tap(x, y);
    await expect(game.status).toContainText(`You picked up the ${tile}`);
    await page.keyboard.press('Escape');
  }
  await game.expectMoves(0);
});

for (const size of [4, 13, 30]) {
  test(`a ring of ${size} is put in order by touch on the smallest screen`, async ({
    game,
    page,
  }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await game.open(boardOf(size));
    expect((await game.ringTile(1).boundingBox()).width).toBeGreaterThanOrEqual(24);
    for (let tile = 2; tile < size; tile++) {
      const ring = (await game.ringAsDrawn()).split(' ').map(Number);
      const ahead = ring.indexOf(tile) - (tile - 1);
      if (ahead > 0) await dragTile(game, tile, ring[2 * ahead < size ? tile - 1 : tile - 2]);
    }
    if (await page.locator('#win').isHidden()) await game.click('Walk home');
    await expect(game.status).toContainText('You solved it');
  });
}

test('the ring and par need no solver, and a ring that is closed stays closed', async ({
  game,
  page,
  context,
}) => {
  await context.route('**/solver_bg*', (route) => route.abort());
  await page.clock.setFixedTime(new Date(2026, 11, 26, 12));
  await game.open(`${BOARD}&daily=356`);
  await expect(game.title).toHaveText('Daily numbers 356');
  await expect(game.score).toContainText('Par 18');
  await game.putInOrder();
  await game.click('Try again', 'Ring');
  await game.open('#numbers=4,3,1,2,5&daily=1');
  await expect(game.ring).toBeHidden();
  await game.open('#numbers=3,1,5,4,2&level=n08');
  await expect(game.ring).toBeVisible();
});
