// The board where room is short, and keys that must not play.

import { boardOf, expect, test } from './game.js';
import { atRest, drag, dragTile, pointIn } from './hands.js';

const LONG_WORD = '#word=xbcdefghijklmnopqrstuvwa:abcdefghijklmnopqrstuvwx';

async function useLargeText(page) {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Page.enable');
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
}

test.describe('by touch', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 375, height: 553 } });

  test('with large text the ring keeps its size, and each tile can be dragged', async ({
    game,
    page,
  }) => {
    const digits = () =>
      game.ringTile(1).evaluate((ringTile) => parseFloat(getComputedStyle(ringTile).fontSize));
    await game.open(boardOf(8));
    const usual = await digits();
    await useLargeText(page);
    await game.reload();
    await expect(page.locator('html')).toHaveClass(/scrolls/);
    expect(await digits()).toBeGreaterThanOrEqual(usual);
    const ring = (await game.ringAsDrawn()).split(' ');
    for (const [index, tile] of ring.entries()) {
      await game.ring.scrollIntoViewIfNeeded();
      await dragTile(game, tile, ring.at(index - 1));
      await expect(game.status).toContainText(`Moved the ${tile}`);
      await page.keyboard.press('Control+z');
    }
  });

  test('with large text a typed move has room, and tries do not overlap', async ({
    game,
    page,
  }) => {
    await useLargeText(page);
    await game.open('#numbers=5,3,2,6,1,8,7,4');
    await page.getByLabel('Type a move').focus();
    expect((await page.getByLabel('Type a move').boundingBox()).width).toBeGreaterThan(140);
    await game.putInOrder();
    await game.click('Try again');
    await game.putInOrder();
    const rows = page.getByRole('list', { name: 'Your tries' }).getByRole('listitem');
    await expect(rows).toHaveCount(2);
    const lastOfFirst = await rows.first().getByRole('img').last().boundingBox();
    const firstOfLast = await rows.last().getByRole('img').first().boundingBox();
    expect(lastOfFirst.y + lastOfFirst.height).toBeLessThanOrEqual(firstOfLast.y);
  });

  test('with large text a tapped letter stays under the finger', async ({ game, page }) => {
    await useLargeText(page);
    await game.open(LONG_WORD);
    await game.tiles.last().scrollIntoViewIfNeeded();
    const before = await pointIn(game.tiles.last());
    await page.touchscreen.tap(before.x, before.y);
    await expect(game.tiles.last()).toHaveAttribute('aria-pressed', 'true');
    await atRest(page);
    expect(Math.abs((await pointIn(game.tiles.last())).y - before.y)).toBeLessThan(12);
  });

  test('a drag that is let go outside leaves no prompt for a letter that was tapped', async ({
    game,
  }) => {
    await game.open('#word=tenalp:planet');
    await game.tiles.first().tap();
    const prompt = await game.status.textContent();
    await drag(game, [
      await pointIn(game.tiles.nth(2)),
      await pointIn(game.tiles.nth(4)),
      { x: 180, y: 5 },
    ]);
    await game.expectMoves(0);
    await expect(game.tiles.first()).not.toHaveAttribute('aria-pressed', 'true');
    await expect(game.status).not.toHaveText(prompt);
  });
});

test('a ring that is in order the wrong way says so after a reload', async ({ game, page }) => {
  await game.open('#numbers=4,3,2,1');
  await game.click('Reverse center', 'Undo');
  await game.reload();
  await expect(page.locator('.messages')).toContainText(/wrong way|other way/);
});

test('a word move that is typed on numbers gets its cause', async ({ game }) => {
  await game.open('#numbers=3,1,5,4,2');
  for (const [typed, cause] of [
    ['swap 3 5', /word/],
    ['3 after', /3 after 2/],
    ['3 after gap', /3 after 2/],
  ]) {
    await game.type(typed);
    await expect(game.status).toContainText(cause);
  }
});

test('Dismiss, a Dvorak full stop, Home and End play no move', async ({ game, page }) => {
  await game.open('#numbers=3,1,5,4,2&ring=off');
  await page.evaluate(() => (location.hash = 'numbers=1,1'));
  await game.button('Dismiss').focus();
  for (let press = 0; press < 2; press++) await page.keyboard.press('Enter');
  await game.expectMoves(0);

  await game.open('#numbers=3,1,5,4,2');
  await page.evaluate(() =>
    dispatchEvent(new KeyboardEvent('keydown', { key: '.', code: 'KeyE' })),
  );
  await game.ringTile(3).focus();
  await page.keyboard.press('Home');
  await expect(game.ringTile(1)).toBeFocused();
  await page.keyboard.press('End');
  await expect(game.ringTile(1)).not.toBeFocused();
  await expect(page.locator('#ring :focus')).toHaveCount(1);
  await game.expectMoves(0);
});

test('letter keys can be turned off in an embed', async ({ game, page }) => {
  await game.open('#numbers=3,1,5,4,2&embed');
  await game.click('Help');
  await page.getByLabel(/^Single-key shortcuts/).uncheck();
  await game.click('Close');
  await page.keyboard.press('s');
  await game.expectMoves(0);
});
