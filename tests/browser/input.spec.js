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
  await game.expectMoves(0);
});

test('undo works on AZERTY, and moves on a Cyrillic keyboard', async ({ game, page }) => {
  await game.open(boardOf(8));
  await keydown(page, { key: 'ф', code: 'KeyA' });
  await game.expectMoves(1);
  await keydown(page, { key: 'z', code: 'KeyW', ctrlKey: true });
  await game.expectMoves(0);
});

test('a held key plays one move', async ({ game, page }) => {
  await game.open(boardOf(8));
  await game.tiles.last().focus();
  for (const key of ['a', 'Enter']) {
    for (let press = 0; press <= 20; press++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await game.expectMoves(2);
});

test('single-key shortcuts can be turned off, and stay off', async ({ game, page }) => {
  await game.open(boardOf(8));
  await expect(game.button('Reverse center')).toHaveAttribute('aria-keyshortcuts', 'S');
  await game.menu('Settings');
  await page.getByLabel('Single-key shortcuts').uncheck();
  await game.reload();
  await expect(page.locator('[aria-keyshortcuts]')).toHaveCount(0);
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
  await game.expectMoves(20);
  await game.more('Random board');
  await expect(game.tiles).toHaveCount(6);
  await game.more('Previous game');
  await game.expectMoves(20);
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
    await game.expectMoves(5);
    expect(await page.evaluate(() => visualViewport.scale)).toBe(1);
    await expect(game.button('Reverse center')).toHaveCSS('touch-action', 'manipulation');
    await expect(page.locator('meta[name=viewport]')).not.toHaveAttribute(
      'content',
      /maximum|scalable/,
    );
  });

  test.describe('with the guard against double taps', () => {
    test.use({ hasDoubleTapGuard: true });

    test('a second tap does not land on the screen that the first one opened', async ({
      game,
      page,
    }) => {
      const reachable = () =>
        page.evaluate(
          () =>
            [...document.querySelectorAll('button')].filter(
              (button) => getComputedStyle(button).pointerEvents !== 'none',
            ).length,
        );
      /** Clicks, and counts the buttons that a finger could reach as the screen changes. */
      async function clickAndCount(name) {
        await page.evaluate(() => {
          window.changed = new Promise((resolve) => {
            const observer = new MutationObserver(() => {
              const buttons = [...document.querySelectorAll('button')];
              resolve(
                buttons.filter((button) => getComputedStyle(button).pointerEvents !== 'none')
                  .length,
              );
              observer.disconnect();
            });
            observer.observe(document.querySelector('#status'), { childList: true, subtree: true });
          });
        });
        await game.click(name);
        return page.evaluate(() => window.changed);
      }
      await game.open();
      expect(await reachable()).toBeGreaterThan(0);
      expect(await clickAndCount('Reverse left end')).toBe(0);
      expect(await clickAndCount('Next level')).toBe(0);
      await game.menu('Levels');
      expect(await clickAndCount(/^Level 3,/)).toBe(0);
      await game.click('Reverse center');
      await game.expectWin(1);
    });
  });
});

test.describe('with the guard against double taps', () => {
  test.use({ hasDoubleTapGuard: true });

  test('Enter twice on the winning move stays on the win', async ({ game, page }) => {
    await page.clock.install();
    await game.open();
    game.waitsUntilIdle = false;
    await page.clock.pauseAt(Date.now() + 600000);
    await game.button('Reverse left end').focus();
    await page.keyboard.press('Enter');
    await expect(game.button('Next level')).toBeFocused();
    await page.keyboard.press('Enter');
    await page.clock.runFor(1000);
    await expect(game.title).toHaveText('Level 1');
    await page.keyboard.press('Enter');
    await expect(game.title).toHaveText('Level 2');
  });
});

test('shortcuts work on Hindi, Thai, Hebrew and Turkish keyboards', async ({ game, page }) => {
  await game.open(boardOf(8));
  for (const [key, code, said] of [
    ['ो', 'KeyA', 'Reverse left end'],
    ['्', 'KeyD', 'Reverse right end'],
    ['ี', 'KeyU', 'Undone'],
    ['ั', 'KeyY', 'Reverse right end'],
    ['े', 'KeyS', 'Reverse center'],
    ['้', 'KeyH', 'Hint:'],
  ]) {
    await keydown(page, { key, code });
    await expect(game.status).toContainText(said);
  }
  await game.open('#word=tenalp:planet');
  await keydown(page, { key: "'", code: 'KeyW' });
  await expect(game.status).toContainText('t, e, n, a, l, p. In place: none. Spell planet.');
  for (const [key, code] of [
    ['ı', 'KeyI'],
    ['i', 'Quote'],
    ['İ', 'Quote'],
  ]) {
    await game.click('Swap');
    await keydown(page, { key, code });
    await expect(game.button('Insert')).toHaveAttribute('aria-pressed', 'true');
  }
});

test('Arrow Down and Up move by a row where the tiles wrap', async ({ game, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await game.open(boardOf(30));
  await game.click('Ring');
  await game.tiles.nth(7).focus();
  for (const [key, index] of [
    ['Down', 15],
    ['Down', 23],
    ['Down', 29],
    ['Down', 29],
    ['Up', 21],
  ]) {
    await page.keyboard.press(`Arrow${key}`);
    await expect(game.tiles.nth(index)).toBeFocused();
  }
});

test('the typing box and Read row are one key away, and a setting keeps them on screen', async ({
  game,
  page,
}) => {
  const box = page.getByLabel('Type a move');
  const width = async () => (await box.boundingBox()).width;
  await game.open(boardOf(8));
  expect(await width()).toBe(1);
  await page.keyboard.press('Tab');
  await expect(box).toBeFocused();
  expect(await width()).toBeGreaterThan(100);
  await page.keyboard.press('Tab');
  await expect(game.button('Read row')).toBeFocused();
  await page.keyboard.press('Escape');
  await page.keyboard.press('t');
  await expect(box).toBeFocused();
  await expect(box).toHaveValue('');

  await game.menu('Settings');
  await page.getByLabel('Keep the typing box').check();
  await game.reload();
  expect(await width()).toBeGreaterThan(100);
});

test('Escape that ends an input method leaves the focus in the box', async ({ game, page }) => {
  const box = page.getByLabel('Type a move');
  await game.open(boardOf(8));
  await box.focus();
  await box.dispatchEvent('keydown', { key: 'Escape', isComposing: true, bubbles: true });
  await page.keyboard.press('h');
  await expect(box).toHaveValue('h');
});

test('a win from a tile takes the focus to the main button', async ({ game, page }) => {
  await game.open('#numbers=3,2,1,4');
  await game.tiles.first().focus();
  await page.keyboard.press('Enter');
  await expect(page.locator('#win .primary')).toBeFocused();
});

test('a second tap on Back, while the history is slow, leaves the menu whole', async ({
  game,
  page,
}) => {
  await game.open();
  await game.menu('Free play');
  await game.button('Back').evaluate((back) => [back.click(), back.click()]);
  await expect(page.locator('#sheet-title')).toHaveText('Reverse Puzzle');
  await game.click('Levels', 'Back', 'Close');
});
