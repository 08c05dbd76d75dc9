import AxeBuilder from '@axe-core/playwright';
import { boardOf, expect, LONG_WORD, test } from './game.js';

/** Calls `check` on every screen and dialog. */
async function tour(game, check) {
  const { page } = game;
  const inDialog = async (name, shown, ...path) => {
    await game.click(name, ...path);
    await expect(game.dialog).toContainText(shown);
    await game.settled();
    await check(`${name} ${path}`);
    await page.keyboard.press('Escape');
    await expect(game.button(name)).toBeFocused();
  };
  await game.open('#nonsense');
  await check('level 1 with a notice');
  await game.open('#numbers=3,1,2,4&level=n04');
  await game.click('Ring');
  await game.hint();
  await check('a hint and the ring');
  await game.click('More');
  await check('More');
  await game.type('asas');
  await check('a win');
  await inDialog('Review', 'Lost ground');
  await inDialog('Share', 'Replay');
  await game.open(boardOf(30));
  await game.type('a');
  await check('thirty tiles');
  await game.click('Ring');
  await game.open(LONG_WORD);
  await game.click('Stop search');
  await game.tiles.nth(2).click();
  await check('a long word with a tile picked');
  await game.openDaily('word');
  await check('a hidden word');
  await inDialog('Menu', 'Learn the trick');
  await inDialog('Menu', 'of 15 stars', 'Levels');
  await inDialog('Menu', 'Carry a tile', 'Levels', /^Practice/);
  await inDialog('Menu', 'streak', /^Calendar/);
  await inDialog('Menu', 'Your own', 'Free play');
  await inDialog('Menu', 'Average of 5', 'Against the clock');
  await inDialog('Menu', 'Discard', 'History');
  await inDialog('Menu', 'Wins', 'Statistics');
  await inDialog('Menu', 'Colours', 'Settings');
  await inDialog('Help', 'Scoring');
  await game.open('#word=tac:cat&moves=swap+1+3');
  await check('a replay');
  await game.open('#numbers=3,1,2,4&practice=move');
  await game.type('a');
  await game.button('Try another move').waitFor();
  await check('an exercise');
  for (const name of ['Accessibility', 'Why it works']) {
    await game.open();
    await game.menu();
    await page.getByRole('link', { name, exact: true }).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
    await check(name);
  }
  await page.route('**/*.wasm', (route) => route.abort());
  await page.goto(game.url);
  await page.getByText('could not load').waitFor();
  await check('a failed load');
}

for (const colorScheme of ['light', 'dark']) {
  for (const width of [320, 1280]) {
    test(`axe finds nothing, ${colorScheme} at ${width} px`, async ({ game, page }) => {
      test.slow();
      await page.setViewportSize({ width, height: 900 });
      await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
      await tour(game, async (screen) => {
        const axe = new AxeBuilder({ page }).options({
          preload: false,
          rules: { 'target-size': { enabled: true } },
        });
        const { violations } = await axe.analyze();
        expect
          .soft(
            violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
            screen,
          )
          .toEqual([]);
      });
    });
  }
}

test('at 400% zoom every screen works without scrolling sideways', async ({ game, page }) => {
  test.slow();
  await page.setViewportSize({ width: 1280 / 4, height: 1024 / 4 });
  await tour(game, async (screen) => {
    const overflow = await page
      .locator('html, dialog[open], dialog[open] .sheet-body')
      .evaluateAll((parts) =>
        Math.max(...parts.map((part) => part.scrollWidth - part.clientWidth)),
      );
    expect.soft(overflow, screen).toBe(0);
  });
});

test('with reduced motion nothing moves', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await game.open('#numbers=2,1,3');
  await game.click('Ring');
  const running = await game.button('Reverse left end').evaluate((button) => {
    button.click();
    return document.getAnimations().map((animation) => animation.animationName);
  });
  expect(running).toEqual([]);
});

test('in forced colours, selected, hinted and placed tiles all look different', async ({
  game,
  page,
}) => {
  await page.emulateMedia({ forcedColors: 'active', reducedMotion: 'reduce' });
  await game.open('#word=bac:abc');
  await expect(game.score).toContainText('Par 1');
  const slot = page.locator('.slot').first();
  // Only shapes are left: the text is made the same, and colour is taken away.
  const look = async () => {
    await page.mouse.move(0, 0);
    await slot.evaluate((slot) => {
      slot.querySelector('.face').textContent = 'x';
      slot.style.filter = 'grayscale(1)';
    });
    return (await slot.screenshot()).toString('base64');
  };
  const plain = await look();
  await game.hint();
  const hinted = await look();
  await game.type('swap 1 1');
  expect(await look()).toBe(plain);
  await game.tiles.first().click();
  const selected = await look();
  await game.type('insert 1 3');
  expect(new Set([plain, hinted, selected, await look()]).size).toBe(4);
});
