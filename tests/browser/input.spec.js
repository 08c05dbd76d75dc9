import { boardOf, expect, test } from './game.js';

const keydown = (page, init) =>
  page.evaluate(
    (init) =>
      document.body.dispatchEvent(
        new KeyboardEvent('keydown', { bubbles: true, cancelable: true, ...init }),
      ),
    init,
  );

test('shortcuts leave the browser’s own keys and text boxes alone', async ({ game, page }) => {
  await game.open(boardOf(8));
  for (const key of 'adsr') {
    for (const held of ['ctrlKey', 'metaKey', 'altKey'])
      expect(await keydown(page, { key, [held]: true })).toBe(true);
  }
  await page.getByLabel('Type a move').pressSequentially('asd');
  await expect(game.score).toContainText('0 moves');
});

test('undo works on AZERTY, and moves on a Cyrillic keyboard', async ({ game, page }) => {
  await game.open(boardOf(8));
  await keydown(page, { key: 'ф', code: 'KeyA' });
  await expect(game.score).toContainText('1 move ');
  await keydown(page, { key: 'z', code: 'KeyW', ctrlKey: true });
  await expect(game.score).toContainText('0 moves');
});

test('a held key plays one move', async ({ game, page }) => {
  await game.open(boardOf(8));
  await game.tiles.last().focus();
  for (const key of ['a', 'Enter']) {
    for (let press = 0; press <= 20; press++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await expect(game.score).toContainText('2 moves');
});

test('single-key shortcuts can be turned off, and stay off', async ({ game, page }) => {
  await game.open(boardOf(8));
  await game.click('Help');
  await page.getByLabel('Single-key shortcuts').uncheck();
  await game.reload();
  await page.keyboard.type('asdh');
  await game.type('d');
  await expect(game.score).toHaveText(/^1 move · Par \d+$/);
});

test('after Restart or New, a long game comes back in one step', async ({ game }) => {
  await game.open(boardOf(8));
  await game.type('ASDSA'.repeat(4));
  await game.click('Restart');
  await game.reload();
  await game.click('Undo');
  await expect(game.score).toContainText('20 moves');
  await game.click('Random board');
  await expect(game.tiles).toHaveCount(6);
  await game.click('Previous game');
  await expect(game.score).toContainText('20 moves');
});

test.describe('on a phone', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 664 } });

  async function tapQuickly(game, name, times) {
    const { x, y, width, height } = await game.button(name).boundingBox();
    for (let tap = 0; tap < times; tap++)
      await game.page.touchscreen.tap(x + width / 2, y + height / 2);
  }

  test('five quick taps are five moves, and pinching still zooms', async ({ game, page }) => {
    await game.open(boardOf(8));
    await tapQuickly(game, 'Reverse center', 5);
    await expect(game.score).toContainText('5 moves');
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await expect(game.button('Reverse center')).toHaveCSS('touch-action', 'manipulation');
    await expect(page.locator('meta[name=viewport]')).not.toHaveAttribute(
      'content',
      /maximum|scalable/,
    );
  });

  test('the win panel ignores taps as it arrives', async ({ game }) => {
    await game.open();
    const events = await game.button('Reverse left end').evaluate((button) => {
      button.click();
      return getComputedStyle(document.getElementById('next')).pointerEvents;
    });
    expect(events).toBe('none');
  });
});
